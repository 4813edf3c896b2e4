"""A character in the saddle: the stance, the tests and what the lance deals."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property, lru_cache

from campaigns.problems import Refusal
from dice.core.tests import Line, Test
from rules.sifrp.catalog.effects import Effect
from rules.sifrp.character.active_effects import ActiveEffect
from rules.sifrp.character.derived import Derived
from rules.sifrp.character.sheet import Place, Possession, Sheet
from rules.sifrp.combat import damage, harm
from rules.sifrp.rolling import roll_options
from rules.sifrp.rolling.plans import SPECIAL_TEST, Plan, PreparedRoll, prepare
from rules.sifrp.rulebook import Rulebook

TOURNEY_LANCE, RIDE = "tourney-lance", "animal-handling.ride"


class Roll(StrEnum):
    LANCE = auto()
    RIDE = auto()
    BREATH = auto()


PLANS = {
    Roll.LANCE: Plan(f"attack:{TOURNEY_LANCE}/0", granted={"charge": 1}, hides_target=True),
    Roll.RIDE: Plan(RIDE),
    Roll.BREATH: Plan(f"{SPECIAL_TEST}catch-breath"),
}


@dataclass(frozen=True)
class Choice:
    """A stance, with the number that its rider picked."""

    name: str
    lance: int = 0
    passive: int = 0
    ride: int = 0
    exposure: int = 0
    changes: tuple[str, ...] = ()  # The same, in words.

    def applied_to(self, test: Test, roll: Roll) -> Test:
        amount = {Roll.LANCE: self.lance, Roll.RIDE: self.ride}.get(roll, 0)
        return test.plus(amount, Line(f"{amount:+}", self.name)) if amount else test


@lru_cache(maxsize=16)
def choices(book: Rulebook) -> Mapping[str, Choice]:
    """By a key such as `aggressive:2`."""
    return {
        f"{stance.slug}:{times}": Choice(
            f"{stance} {times}" if stance.most > 1 else stance.name,
            stance.lance * times,
            stance.passive * times,
            stance.ride * times,
            stance.exposure * times,
            tuple(stance.changes(times)),
        )
        for stance in book.stances.values()
        for times in range(1, stance.most + 1)
    }


class Rider:
    """Mounted, with one of the host's lances, whatever the sheet owns."""

    def __init__(self, sheet: Sheet, foe: Sheet | None = None) -> None:
        lance = sheet.book.weapons[TOURNEY_LANCE]
        lent = Possession(lance.name, lance, place=Place.READY, key=TOURNEY_LANCE)
        self.sheet, self.foe = sheet, foe
        armed = replace(sheet, possessions=(*sheet.possessions, lent))
        self.own = Derived(armed, ("jousting", "mounted"))
        self._bare: dict[Roll, PreparedRoll] = {}

    def prepared(self, roll: Roll, options: Mapping[str, int] | None = None) -> PreparedRoll:
        if roll not in self._bare:
            foe = self.foe if roll == Roll.LANCE else None
            self._bare[roll] = prepare(self.own, PLANS[roll], opponent=foe)
        bare = self._bare[roll]
        return bare.but(replace(bare.plan, roll_options=options)) if options else bare

    def options(self, roll: Roll) -> list[roll_options.RollOption]:
        """What is paid for, and the rider's own benefits. A joust settles everything else."""
        held = {each.quality.name for each in self.sheet.qualities}
        return [
            each
            for each in roll_options.offered(self.prepared(roll))
            if each.situation.costs or not held.isdisjoint(each.sources)
        ]

    @cached_property
    def passive(self) -> int:
        return self.own.passive(RIDE).value

    @property
    def health_left(self) -> int:
        return max(self.own.health.value - self.sheet.damage, 0)

    @property
    def why_not(self) -> str:
        """Why the character cannot ride a pass now."""
        spent = "" if self.health_left else f"{self.sheet.name} has no Health left."
        return harm.why_dead(self.sheet) or spent or self.why_never

    @property
    def why_never(self) -> str:
        """A drawback can forbid one of the tests."""
        try:
            for roll in (Roll.LANCE, Roll.RIDE):
                self.prepared(roll)
        except Refusal as refusal:
            return str(refusal)
        return ""

    def deals(
        self, degrees: int, armor: int, exposure: int, options: Mapping[str, int]
    ) -> tuple[int, int]:
        """What gets through the armor, and the base damage, which is what a fall deals."""
        prepared = self.prepared(Roll.LANCE, options)
        exposed = ActiveEffect("the foe’s stance", Effect.model_validate({"damage": exposure}))
        prepared = replace(
            prepared,
            plan=replace(prepared.plan, their_armor=armor),
            built=replace(prepared.built, context=prepared.built.context.under([exposed])),
            opponent=None,
        )
        blow, base = damage.blow(prepared, degrees), damage.strength(prepared)
        return blow.amount if blow else 0, base.value if base else 0


def ride_difficulty(degrees: int, book: Rulebook) -> int:
    """To stay mounted after a hit of one degree or more."""
    return book.figure("joust-ride") + book.figure("joust-ride-step") * (degrees - 1)
