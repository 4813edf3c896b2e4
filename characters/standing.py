"""A character against the rules, with what only the campaign knows: house, rolls and waivers."""

from functools import cached_property

from campaigns.models import State
from campaigns.problems import Problem
from campaigns.services.waivers import unwaived
from characters.models import Character, CreationRoll, Item
from rules.sifrp import callouts, checks, costs, purse
from rules.sifrp.rulebook import Rulebook


class Standing:
    """A snapshot: make a new one after a change."""

    def __init__(self, character: Character, book: Rulebook) -> None:
        self.character = character
        self.book = book
        self.sheet = character.sheet(book)

    @cached_property
    def problems(self) -> list[Problem]:
        found = checks.problems(self.sheet, self.highest_status)
        if self.sheet.at_creation:
            found += self.purse.problems()
        if self.sheet.has_station("head") and self.head:
            message = f"{self.character.house} already has its Head, {self.head}."
            found.append(Problem("head-of-house", message, step="benefits", waivable=False))
        return unwaived(self.character, found)

    @cached_property
    def callouts(self) -> list[str]:
        head_status = self.head.sheet(self.book).rank("status") if self.head else None
        return callouts.callouts(self.sheet, head_status)

    @cached_property
    def highest_status(self) -> int:
        character = self.character
        house = character.birth_house if self.sheet.has_station("ward") else character.house
        return house.estate(self.book).highest_status if house else checks.STATUS_WITHOUT_A_HOUSE

    @cached_property
    def head(self) -> Character | None:
        """The Head of this character's house, if that is someone else."""
        if not self.character.house_id:
            return None
        members = Character.objects.filter(house_id=self.character.house_id, is_head=True)
        return members.exclude(pk=self.character.pk).exclude(state=State.ABANDONED).first()

    @cached_property
    def rolls(self) -> dict[str, CreationRoll]:
        """The creation rolls that stand, by table."""
        return {
            each.table: each for each in self.character.creation_rolls.all() if not each.set_aside
        }

    @cached_property
    def price_factor(self) -> int:
        return costs.price_factor(self.sheet)

    def cost_of(self, item: Item) -> int:
        return item.price * item.quantity * self.price_factor

    @cached_property
    def purse(self) -> purse.Purse:
        spent = sum(self.cost_of(item) for item in self.character.items.all())
        if not (roll := self.rolls.get("coin")):
            return purse.Purse(None, spent)
        return purse.Purse(roll.total, spent, roll.fingerprint != purse.fingerprint(self.sheet))
