"""What a bout's page offers to someone whose rider is due."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from characters.pages.panel import Box
from dice.core.tests import Test
from rules.sifrp.rolling.destiny import dice_before_the_test
from rules.sifrp.rolling.roll_changes import rolls_again
from rules.sifrp.rolling.roll_options import RollOption
from rules.sifrp.tourneys.joust.meeting import Meeting
from rules.sifrp.tourneys.joust.odds import Odds, odds, ordinary_knight
from rules.sifrp.tourneys.joust.passes import Pass, Run, Step
from rules.sifrp.tourneys.joust.riders import Choice, Rider, Roll, choices
from tourneys.joust.open_bout import Riders
from tourneys.joust.standing import DUE
from tourneys.joust.steps import ROLLS


@dataclass(frozen=True)
class Acting:
    riders: Riders
    so_far: Pass
    step: Step
    side: int
    sees_foe: bool  # If not, no chance may depend on the foe's numbers.
    is_folded: bool  # For the Narrator, who seldom acts in a player's place.
    sees_choice: bool
    earlier: Run  # The pass before, for how its rider likes to roll.

    @property
    def name(self) -> str:
        return self.riders.characters[self.side].name

    @property
    def title(self) -> str:
        return DUE[self.step]

    @property
    def rider(self) -> Rider:
        return self.riders[self.side]

    @cached_property
    def why_not(self) -> str:
        return self.riders.why_not(self.side) if self.step == Step.STANCE else self.rider.why_never

    @property
    def chosen(self) -> Run | None:
        run = self.so_far.runs[self.side]
        return run if run.choice and self.sees_choice else None

    @property
    def by_hand(self) -> bool:
        return (self.chosen or self.earlier).by_hand

    @cached_property
    def has_true_odds(self) -> bool:
        return self.sees_foe and not self.riders[1 - self.side].why_never

    @property
    def stances(self) -> list[tuple[str, Choice, Odds]]:
        foe = self.riders[1 - self.side]
        found = odds(self.rider, foe if self.has_true_odds else ordinary_knight(self.riders.book))
        return [(key, each, found[key]) for key, each in choices(self.riders.book).items()]

    @property
    def usual_tests(self) -> list[Test]:
        """To hit, and to stay on."""
        return [self.rider.prepared(roll).test for roll in (Roll.LANCE, Roll.RIDE)]

    @cached_property
    def meeting(self) -> Meeting:
        return self.riders.meeting(self.so_far, self.side)

    @property
    def roll(self) -> Roll:
        """The one to make, or to change."""
        return ROLLS.get(self.step, Roll.RIDE if self.step == Step.HARM else Roll.LANCE)

    @cached_property
    def test(self) -> Test:
        return self.meeting.test(self.roll)

    @cached_property
    def difficulty(self) -> int | None:
        is_shown = self.sees_foe or self.roll != Roll.LANCE
        return self.meeting.difficulty(self.roll) if is_shown else None

    @property
    def chance(self) -> Fraction | None:
        return self._chance(self.test)

    @property
    def boxes(self) -> list[Box]:
        return [
            Box(each, 0, "", self._chance(self.meeting.test(self.roll, {each.key: 1})))
            for each in self.rider.options(self.roll)
            if not each.barred
        ]

    @property
    def dice_before(self) -> str:
        return dice_before_the_test(self.rider.own.base_context)

    @cached_property
    def changes(self) -> list[RollOption]:
        return self.meeting.changes(self.roll)

    @property
    def takes_faces(self) -> bool:
        run, prepared = self.meeting.run, self.rider.prepared(self.roll)
        thrown = run.lance if self.roll == Roll.LANCE else run.ride
        return bool(thrown and thrown.is_real) and any(
            rolls_again(prepared, each) for each in self.changes
        )

    def _chance(self, test: Test) -> Fraction | None:
        return test.success(self.difficulty) if self.difficulty else None
