"""A character against the rules, with what only the campaign knows: house, rolls and waivers."""

from functools import cached_property

from campaigns.models import State
from campaigns.problems import Problem, worsened
from campaigns.services.waivers import unwaived
from characters.models import Character, CreationRoll, Item
from characters.services.household import posts
from houses.models import House, Position
from rules.sifrp.character import callouts, checks, cohorts, costs, growth
from rules.sifrp.character.sheet import Held, Sheet
from rules.sifrp.economy import purse, shop
from rules.sifrp.rulebook import Rulebook


class CharacterValidation:
    """A snapshot: make a new one after a change."""

    def __init__(
        self,
        character: Character,
        book: Rulebook,
        sheet: Sheet | None = None,
        *,
        checks_coin: bool = True,
    ) -> None:
        """`sheet` is for trying a change without making it."""
        self.character = character
        self.book = book
        self.checks_coin = checks_coin
        self.sheet = sheet or character.sheet(book)

    @cached_property
    def problems(self) -> list[Problem]:
        """What an existing character came with is no fault, though it may not get worse."""
        spared = ("status-cap", "drawback-limit") if self.character.was_brought_in else ()
        return [each for each in self.limits_passed if each.rule not in spared]

    @cached_property
    def limits_passed(self) -> list[Problem]:
        if self.sheet.at_creation and self.character.was_brought_in:
            found = checks.without_budgets(self.sheet)
        else:
            found = checks.problems(self.sheet, self.highest_status)
        if self.sheet.at_creation:
            found += self.purse.problems() if self.checks_coin else ()
        else:
            found += checks.status_cap(self.sheet, self.highest_status)
            found += checks.drawback_limit(self.sheet)
        if self._is_being_created:
            found += checks.missing_concept(self.character.concept)
        if not self.sheet.beast and (serves := self.character.serves):
            leaders = serves.character.rank("status")
            found += cohorts.status_limit(self.sheet, leaders)
        if self.sheet.has_station("head") and (sitting := self._sitting_head):
            who = "" if self.head and not self.head.is_known else f", {sitting}"
            message = f"{self.character.house} already has its Head{who}."
            found.append(Problem("head-of-house", message, step="benefits", waivable=False))
        return unwaived(self.character, found)

    @property
    def _is_being_created(self) -> bool:
        """A draft that the Narrator has not yet been sent, of someone who has never played."""
        character = self.character
        is_new = not (character.was_reopened or character.was_brought_in or character.entry)
        return character.is_draft and is_new

    @property
    def _sitting_head(self) -> Character | Position | None:
        return self.head or posts.named_successor(self.character)

    def passed_by(self, changed: Sheet) -> list[Problem]:
        """The limits that the change would pass."""
        after = CharacterValidation(self.character, self.book, changed)
        return worsened(self.limits_passed, after.limits_passed)

    def problem_with(self, held: Held) -> str:
        """A rule that the quality breaks as things stand, if it does."""
        about = (held.quality.slug, f"{held.quality.slug}:{held.choice}")
        return next((each.message for each in self.problems if each.about in about), "")

    @cached_property
    def is_at_drawback_limit(self) -> bool:
        passed = self.passed_by(growth.one_drawback_more(self.sheet))
        return any(problem.rule == "drawback-limit" for problem in passed)

    @cached_property
    def callouts(self) -> list[str]:
        found = callouts.callouts(self.sheet, self.heads_sheet)
        if self.sheet.has_station("head"):
            found += self.unseating
        if self.sheet.at_creation and (born := self.character.born) is not None:
            found += callouts.of_years(self.sheet, self.character.campaign.year - born)
        if house := self.house_to_join:
            found.append(f"{self.character} has no house. The party’s house is {house}.")
        return found

    @property
    def unseating(self) -> list[str]:
        """What taking Head of House would mean for a Head who is only a name."""
        if self.character.is_head or not (lord := posts.named_head(self.character)):
            return []
        return [f"The Head of {lord.house} is {lord}. {self.character} would replace {lord}."]

    @cached_property
    def house_to_join(self) -> House | None:
        """For a player's new character who has none."""
        character = self.character
        if character.house_id or not (character.player_id and self.sheet.at_creation):
            return None
        return None if character.was_reopened else posts.players_house(character.campaign_id)

    @property
    def heads_sheet(self) -> Sheet | None:
        return self.head.sheet(self.book) if self.head else None

    @cached_property
    def highest_status(self) -> int:
        house = (
            self.character.birth_house if self.sheet.has_station("ward") else self.character.house
        )
        return house.highest_status(self.book) if house else checks.STATUS_WITHOUT_A_HOUSE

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
        made = self.character.creation_rolls.all()
        return {each.table: each for each in made if not each.set_aside}

    @cached_property
    def price_factor(self) -> int:
        return costs.price_factor(self.sheet)

    @cached_property
    def home(self) -> shop.Home:
        house = self.character.house
        return shop.Home.of(house.estate(self.book)) if house and house.in_play else shop.Home()

    def terms(self, *, making: bool = False, at_home: bool = False) -> shop.Terms:
        return shop.Terms(self.price_factor, making, self.home if at_home else shop.Home())

    @cached_property
    def unpaid(self) -> list[Item]:
        """A draft's purchases. Approval pays for them, so it never matters when Debt was taken."""
        items = self.character.items.all()
        if self.character.was_reopened:
            return [item for item in items if item.origin == Item.UNPAID]
        return list(items)

    def price_of(self, item: Item) -> int:
        """For one of a draft's possessions."""
        return item.price * self.price_factor if item in self.unpaid else item.price

    @cached_property
    def purse(self) -> purse.Purse:
        spent = sum(item.price * self.price_factor * item.quantity for item in self.unpaid)
        if self.character.was_reopened:
            return purse.KeptPurse(0, spent, coin=self.character.coin)
        if not (roll := self.rolls.get("coin")):
            return purse.Purse(None, spent)
        return purse.Purse(roll.total, spent, roll.fingerprint != purse.fingerprint(self.sheet))
