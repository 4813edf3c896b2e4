"""The roll panel: a test before it is rolled, and what each box would do to it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from campaigns.problems import Refusal
from dice.core.outcomes import DEGREES, Outcome
from rules.sifrp.character.derived import Number
from rules.sifrp.combat import damage
from rules.sifrp.rolling import roll_options
from rules.sifrp.rolling.destiny import dice_before_the_test
from rules.sifrp.rolling.plans import Plan, PreparedRoll


@dataclass(frozen=True)
class Box:
    roll_option: roll_options.RollOption
    count: int
    barred: str
    chance: Fraction | None = None  # With it ticked.

    @property
    def counts(self) -> range:
        return range(self.roll_option.most + 1)


@dataclass(frozen=True)
class Chance:
    label: str
    chance: Fraction
    is_success: bool
    blow: damage.Blow | None


class Panel:
    def __init__(self, bare: PreparedRoll, plan: Plan, *, sees_all: bool) -> None:
        """`bare` is the plan prepared without options. Those that no longer apply are left out."""
        self.asked, self.problem = plan.roll_options, ""
        try:
            self.prepared = bare.but(plan)
            offered = roll_options.offered(self.prepared) if plan.roll_options else []
            if stale := plan.roll_options.keys() - {each.key for each in offered}:
                kept = {key: count for key, count in plan.roll_options.items() if key not in stale}
                self.prepared = bare.but(replace(plan, roll_options=kept))
        except Refusal as refusal:
            self.prepared, self.problem = bare, str(refusal)
        # Without a difficulty there are no odds, which would give it away.
        self.hides_number = self.prepared.hides_number and not sees_all
        self.test = self.prepared.test
        self.difficulty = None if self.hides_number else self.prepared.difficulty

    @cached_property
    def success(self) -> Fraction | None:
        return None if self.difficulty is None else self.test.success(self.difficulty)

    @cached_property
    def strength(self) -> Number | None:
        return damage.strength(self.prepared)

    def chances(self) -> Iterator[Chance]:
        if self.difficulty is None:
            return
        found = self.test.chances(self.difficulty)
        for degrees in range(len(DEGREES), 0, -1):
            blow = damage.blow(self.prepared, degrees)
            label = f"{DEGREES[degrees - 1]} ({degrees})"
            yield Chance(label, found.get(Outcome(degrees), Fraction(0)), True, blow)
        for label, outcome in (
            ("Failure", Outcome(0)),
            ("Critical failure", Outcome(0, critical=True)),
        ):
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
        return [
            Box(each, self.asked.get(each.key, 0), each.barred or self._rival(each))
            for each in common
        ]

    @cached_property
    def _offered(self) -> list[roll_options.RollOption]:
        return roll_options.offered(self.prepared)

    def _box(self, roll_option: roll_options.RollOption) -> Box:
        if count := self.asked.get(roll_option.key, 0):
            return Box(roll_option, count, "")
        if barred := roll_option.barred or self._rival(roll_option):
            return Box(roll_option, 0, barred)
        try:
            there = self.prepared.but(self.prepared.plan.ticking(roll_option.key, 1))
        except Refusal as refusal:
            return Box(roll_option, 0, str(refusal))
        chance = None if self.difficulty is None else there.test.success(self.difficulty)
        return Box(roll_option, 0, "", None if chance == self.success else chance)

    def _rival(self, roll_option: roll_options.RollOption) -> str:
        group = roll_option.situation.group
        ticked = (each for each in self._offered if each.key in self.asked and each != roll_option)
        has_rival = group and any(each.situation.group == group for each in ticked)
        return "Cannot be combined with an option that you ticked" if has_rival else ""

    @property
    def dice_before_the_test(self) -> str:
        return dice_before_the_test(self.prepared.own.base_context)

    @property
    def after_the_faces(self) -> str:
        return ". Repeat this for each shot" if self.prepared.shots > 1 else ""
