"""How a character's numbers, ranks and belongings change in play."""

from collections.abc import Iterator

from django.db.models import Model

from campaigns import ledger
from campaigns.ledger.subject import SubjectLedger
from campaigns.models import Seat, Subject
from campaigns.payloads import ChangeLine
from campaigns.problems import Problem, Refusal
from characters.models import Character, HeldQuality, Item
from characters.services.household import posts
from characters.validation import CharacterValidation
from rules.sifrp.catalog.goods import Armor
from rules.sifrp.character import growth
from rules.sifrp.character.derived import Derived
from rules.sifrp.character.sheet import Place, Sheet
from rules.sifrp.combat import harm
from rules.sifrp.combat.weapons_and_armor import HANDS
from rules.sifrp.rulebook import Rulebook
from rules.store import rulebook

NUMBERS = {
    "xp": "XP",
    "glory": "Glory",
    "coin": "Coin",
    "intrigue_dice": "Intrigue bonus dice",
    "destiny": "Available Destiny",
    "destiny_reserved": "Reserved Destiny",
    "destiny_spent": "Spent Destiny",
    "destiny_burned": "Burned Destiny",
    "damage": "Damage",
    "influence": "Composure lost",
    "injuries": "Injuries",
    "wounds": "Wounds",
    "fatigue": "Fatigue",
    "frustration": "Frustration",
}
RESERVES = {"damage": "Health", "influence": "Composure"}  # What each of these numbers uses up.
OF_BEASTS = ("damage", "injuries", "wounds", "fatigue")
RANK, STATE = "rank:", "situation:"  # Before a rank's or a state's key, in the ledger.


class Ledger(SubjectLedger[Character]):
    NUMBERS = NUMBERS

    def __init__(self, character: Character, by: Seat, book: Rulebook | None = None) -> None:
        super().__init__(character, by)
        self.character = character
        self.book = book or rulebook(by.campaign)

    @classmethod
    def of(cls, subject: Subject, by: Seat) -> "Ledger":
        return cls(Character.objects.get(pk=subject.pk), by)

    def add(self, number: str, amount: int) -> None:
        if amount > 0 and number not in OF_BEASTS:
            self.check_is_person(f"has no {RESERVES.get(number, NUMBERS[number])}")
        super().add(number, amount)
        if number in RESERVES:
            counted = self.lines.pop()
            self.show(number, counted.before, counted.after)
        if amount > 0 and number in ("injuries", "wounds"):
            self.begin_wait(number)

    def gain(self, name: str, row: Model, quantity: int = 1) -> None:
        if isinstance(row, Item | HeldQuality):
            self.check_is_person(f"cannot have {name}")
        super().gain(name, row, quantity)

    def lose(self, name: str, row: Model, quantity: int = 1) -> None:
        """A horse leaves its barding behind."""
        if isinstance(row, Item) and row.good.startswith("gear/"):
            for barding in Item.objects.filter(worn_by=row):
                ledger.put(barding, "worn_by", None, by=self.by)
        super().lose(name, row, quantity)

    def check_is_person(self, lack: str) -> None:
        if self.character.beast:
            raise Refusal(f"{self.character} is a beast, and {lack}.")

    def show(self, number: str, before: int, after: int) -> None:
        """Adds a line. Damage is shown as the Health that is left, as on the sheet."""
        if number in RESERVES:
            own = Derived(self.character.sheet(self.book))
            full = (own.health if number == "damage" else own.composure).value
            self.lines.append(ChangeLine.of_loss(RESERVES[number], number, before, after, full))
        else:
            self.lines.append(ChangeLine.of_number(NUMBERS[number], number, before, after))

    def begin_wait(self, number: str, horse: Item | None = None) -> None:
        """Recovery from injuries, or from wounds, is waited for from today."""
        ledger.put(horse or self.character, f"wait:{number}", self.by.campaign.day, by=self.by)
        if self.by.campaign.day:  # Were the days undone, the wait would begin in the future.
            ledger.relies_on(self.by.campaign, "day", by=self.by)

    def add_ranks(self, key: str, amount: int) -> None:
        """An ability, a specialty, or `language:<tongue>`. The caller checks the caps."""
        character = self.character
        if not self.by.is_narrator and (dead := harm.why_dead(character.sheet(self.book))):
            raise Refusal(dead)  # More Endurance would otherwise bring them back to life.
        self.put(growth.rank_name(self.book, key), RANK + key, character.rank(key) + amount)

    def problems(self) -> list[Problem]:
        validation = CharacterValidation(self.character, self.book)
        # A second claim to be Head is only flagged: a constraint keeps it to one who sits.
        broken = [each for each in validation.problems if each.rule != "head-of-house"]
        return [*broken, *_too_much_ready(validation.sheet)]

    def give_up_posts(self) -> None:
        # Or undoing an earlier stepping-down would seat someone who has left play.
        ledger.relies_on(self.character, "is_head", "is_steward", by=self.by)
        self.alter("Role in the house", "given up", self.character, is_head=False, is_steward=False)
        if benefit := self.character.serves_id:  # Nobody rides a horse that has left play.
            for horse in Item.objects.filter(granted_by=benefit, is_cohort=True):
                ledger.put(horse, "place", Place.CARRIED.value, by=self.by)

    def fill_posts(self) -> None:
        posts.settle_head(self.character.house_id, self.by)


def _too_much_ready(sheet: Sheet) -> Iterator[Problem]:
    """Only an undo can come to this, by bringing a thing back to a place that has been filled."""
    ready = (each.good for each in sheet.possessions if each.place == Place.READY)
    suits = sum(isinstance(good, Armor) for good in ready)
    ridden = sum(each.is_horse and each.place == Place.READY for each in sheet.possessions)
    for rule, excess, what in (
        ("armor-worn", suits - 1, "Only one suit of armor can be worn."),
        ("in-hand", len(sheet.in_hand) - HANDS, "Both hands are full."),
        ("horses-ridden", ridden - 1, "Only one horse can be ridden."),
    ):
        if excess > 0:
            yield Problem(rule, f"{what} Put something away first.", excess=excess, waivable=False)
