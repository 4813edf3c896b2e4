"""A character's horses: a line each on the sheet, and a page for each."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from django.db.models import Q

from campaigns.models import Seat, State
from campaigns.models.subjects import PARTY
from campaigns.text import by_name
from characters.models import SHEET_ROWS, Character
from characters.pages.condition import Condition, Track
from characters.services.horses import harm, recovery
from dice.core.pools import Pool
from rules.sifrp.catalog.goods import Armor
from rules.sifrp.catalog.special_tests import SpecialTest
from rules.sifrp.character.derived import Derived
from rules.sifrp.character.horses import Horse, horses_of
from rules.sifrp.character.sheet import Possession, Sheet
from rules.sifrp.combat import riding
from rules.sifrp.rolling import special_tests
from rules.sifrp.rolling.pools import Forbidden


@dataclass(frozen=True)
class HorseRow:
    horse: Horse
    derived: Derived
    condition: Condition
    why_not_mount: str

    @classmethod
    def of(cls, owner: Sheet, horse: Horse) -> "HorseRow":
        derived = Derived(horse.sheet)
        return cls(horse, derived, Condition(derived), riding.why_not_mount(owner, horse))

    @property
    def troubles(self) -> list[Track]:
        return [each for each in self.condition.conditions if each.key in harm.TRACKS]


@dataclass(frozen=True)
class Care:
    """One way to make a recovery roll. With no healer, it is the horse's own Endurance."""

    healer: Character | None
    pool: Pool
    chance: Fraction  # At rest.


def horse_rows(owner: Sheet) -> list[HorseRow]:
    return [HorseRow.of(owner, each) for each in horses_of(owner)]


def healers(owner: Character) -> Q:
    """Those whose Healing a roll for this owner's horse may show."""
    return (PARTY | Q(pk=owner.pk)) & Q(campaign=owner.campaign_id, state=State.APPROVED, beast="")


class HorsePage:
    def __init__(self, character: Character, owner: Sheet, horse: Horse, seat: Seat) -> None:
        self.character, self.owner, self.horse, self.seat = character, owner, horse, seat
        self.book, self.row = owner.book, HorseRow.of(owner, horse)
        self.derived, self.condition = self.row.derived, self.row.condition
        self.why_no_barding = riding.why_no_barding(horse)
        self.times = riding.barding_times(owner)

    @property
    def endurance(self) -> int:
        return self.horse.sheet.rank("endurance")

    @property
    def own_barding(self) -> list[Possession]:
        return [each for each in self.owner.possessions if each.barding]

    @property
    def for_sale(self) -> list[tuple[Armor, int]]:
        sold = (each for each in self.book.armor.values() if each.price and not each.is_hidden)
        return [
            (each, riding.barding_price(each, self.owner)) for each in sold if not each.is_clothing
        ]

    @cached_property
    def recoveries(self) -> list[tuple[SpecialTest, str, list[Care]]]:
        """Each with why it cannot be rolled now. The likeliest care comes first."""
        horse = self.horse
        due = [
            each
            for each in self.book.special_tests.values()
            if each.tended_with and special_tests.is_called_for(horse.sheet, each)
        ]
        if not due or self.condition.is_dead:
            return []
        people = Character.objects.filter(healers(self.character)).prefetch_related(*SHEET_ROWS)
        carers = [None, *by_name(people)]
        return [
            (
                each,
                recovery.why_not(self.character, horse, each, self.seat),
                sorted(
                    filter(None, (self._care(each, healer) for healer in carers)),
                    key=lambda care: -care.chance,
                ),
            )
            for each in due
        ]

    def _care(self, special_test: SpecialTest, healer: Character | None) -> Care | None:
        sheet = healer.sheet(self.book) if healer else None
        try:
            prepared = recovery.prepared_for(self.horse, special_test, None, sheet)
        except Forbidden:
            return None
        return Care(healer, prepared.test.pool, prepared.test.success(prepared.difficulty or 0))
