"""A character while the generator works on it, and the one test of whether a change is allowed."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from random import Random

from campaigns.problems import Problem, worsened
from rules.entries import Entry
from rules.sifrp.character import checks, growth
from rules.sifrp.character.sheet import Held, Sheet
from rules.sifrp.economy import shop
from rules.sifrp.economy.purse import fingerprint

STEPS = ("concept", "abilities", "specialties", "benefits", "drawbacks")
Seed = int | str


@dataclass(frozen=True)
class Limits:
    """What only the campaign knows."""

    highest_status: int = checks.STATUS_WITHOUT_A_HOUSE
    head_status: int | None = None  # If someone else is the Head of the house.
    has_heir: bool = False  # Whether someone else is its Heir.
    realm: str = ""
    kept: frozenset[str] = frozenset()  # Ranks that must not move, such as a rolled Status.
    coin_is_rolled: bool = False  # Then nothing is chosen that would void the roll.


def chance(seed: Seed, purpose: str) -> Random:
    """Seeded by text, which Python hashes alike in every process."""
    return Random(f"{seed}/{purpose}")


def is_offered(entry: Entry) -> bool:
    return not (entry.is_hidden or entry.is_secret)


def with_ranks(sheet: Sheet, least: Mapping[str, int]) -> Sheet:
    """Raised to at least these."""
    gaps = {key: rank - sheet.rank(key) for key, rank in least.items()}
    return sheet.raised({key: gap for key, gap in gaps.items() if gap > 0})


def with_quality(sheet: Sheet, held: Held) -> Sheet:
    sheet = growth.holding(sheet, held)
    return replace(sheet, possessions=(*sheet.possessions, *shop.granted_with(sheet, held)))


@dataclass
class Draft:
    sheet: Sheet
    limits: Limits
    seed: Seed
    steps: Collection[str] = STEPS
    notes: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.given = self.sheet  # The player's own choices.
        self.problems = self._problems(self.sheet)

    def accept(self, sheet: Sheet) -> None:
        self.sheet, self.problems = sheet, self._problems(sheet)

    def attempt(self, changed: Sheet, spared: str = "") -> str:
        """Makes the change if it passes no limit but `spared`. Otherwise, says why not."""
        for key in sorted(self.limits.kept):
            if changed.rank(key) != self.sheet.rank(key):
                name = growth.rank_name(changed.book, key)
                return f"{name} has to stay at {self.sheet.rank(key)}."
        if self.limits.coin_is_rolled and fingerprint(changed) != fingerprint(self.sheet):
            return "It would change the roll for starting coin, which is already made."
        found = self._problems(changed)
        for problem in worsened(self.problems, found):
            if problem.rule != spared:
                return problem.message
        self.sheet, self.problems = changed, found
        return ""

    def raise_toward(self, key: str, rank: int) -> None:
        """As far as the limits allow."""
        while self.sheet.rank(key) < rank and not self.attempt(self.sheet.raised({key: 1})):
            pass

    def _problems(self, sheet: Sheet) -> list[Problem]:
        return checks.problems(sheet, self.limits.highest_status)
