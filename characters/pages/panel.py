"""The roll panel: a test before it is rolled, and what each box would do to it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from campaigns.problems import Refusal
from dice.core.outcomes import DEGREES, Outcome
from rules.sifrp import blows, ticks
from rules.sifrp.derived import Number
from rules.sifrp.destiny import before_the_faces
from rules.sifrp.plans import Plan, Prepared


@dataclass(frozen=True)
class Box:
    tick: ticks.Tick
    count: int
    barred: str
    chance: Fraction | None = None  # With it ticked.

    @property
    def counts(self) -> range:
        return range(self.tick.most + 1)


@dataclass(frozen=True)
class Chance:
    label: str
    chance: Fraction
    is_success: bool
    blow: blows.Blow | None


class Panel:
    def __init__(self, bare: Prepared, plan: Plan, *, sees_all: bool) -> None:
        """`bare` is the plan prepared without ticks. Those that no longer apply are left out."""
        self.asked, self.problem = plan.ticks, ""
        try:
            self.prepared = bare.but(plan)
            offered = ticks.offered(self.prepared) if plan.ticks else []
            if stale := plan.ticks.keys() - {each.key for each in offered}:
                kept = {key: count for key, count in plan.ticks.items() if key not in stale}
                self.prepared = bare.but(replace(plan, ticks=kept))
        except Refusal as refusal:
            self.prepared, self.problem = bare, str(refusal)
        # Without a difficulty there are no odds, which would give it away.
        self.is_veiled = self.prepared.is_veiled and not sees_all
        self.test = self.prepared.test
        self.difficulty = None if self.is_veiled else self.prepared.difficulty

    @cached_property
    def success(self) -> Fraction | None:
        return None if self.difficulty is None else self.test.success(self.difficulty)

    @cached_property
    def strength(self) -> Number | None:
        return blows.strength(self.prepared)

    def chances(self) -> Iterator[Chance]:
        if self.difficulty is None:
            return
        found = self.test.chances(self.difficulty)
        for degrees in range(len(DEGREES), 0, -1):
            blow = blows.blow(self.prepared, degrees)
            label = f"{degrees} {DEGREES[degrees - 1]}"
            yield Chance(label, found.get(Outcome(degrees), Fraction(0)), True, blow)
        for label, outcome in (("Failure", Outcome(0)), ("Critical", Outcome(0, critical=True))):
            yield Chance(label, found.get(outcome, Fraction(0)), False, None)

    def usable(self) -> list[tuple[str, str]]:
        book = self.prepared.sheet.book
        return [(key, book.test_name(key)) for key in self.prepared.usable]

    def helpers(self) -> list[int]:
        """With an empty place for one more."""
        return [*self.prepared.plan.helpers, 0]

    @cached_property
    def own_boxes(self) -> list[Box]:
        return [self._box(each) for each in self._offered if each.sources]

    @cached_property
    def fate_boxes(self) -> list[Box]:
        """Glory, Destiny and Influence, where there is any and it would change the roll."""
        paid_for = (each for each in self._offered if each.situation.costs and not each.barred)
        return [self._box(each) for each in paid_for]

    @cached_property
    def common_boxes(self) -> list[Box]:
        common = (each for each in self._offered if not each.sources and not each.situation.costs)
        return [Box(each, self.asked.get(each.key, 0), self._rival(each)) for each in common]

    @cached_property
    def _offered(self) -> list[ticks.Tick]:
        return ticks.offered(self.prepared)

    def _box(self, tick: ticks.Tick) -> Box:
        if count := self.asked.get(tick.key, 0):
            return Box(tick, count, "")
        if barred := tick.barred or self._rival(tick):
            return Box(tick, 0, barred)
        try:
            there = self.prepared.but(self.prepared.plan.ticking(tick.key, 1))
        except Refusal as refusal:
            return Box(tick, 0, str(refusal))
        chance = None if self.difficulty is None else there.test.success(self.difficulty)
        return Box(tick, 0, "", None if chance == self.success else chance)

    def _rival(self, tick: ticks.Tick) -> str:
        group = tick.situation.group
        ticked = (each for each in self._offered if each.key in self.asked and each != tick)
        has_rival = group and any(each.situation.group == group for each in ticked)
        return "One of these at a time" if has_rival else ""

    @property
    def before_the_faces(self) -> str:
        return before_the_faces(self.prepared.own.standing)

    @property
    def after_the_faces(self) -> str:
        return ", for each shot in turn" if self.prepared.shots > 1 else ""
