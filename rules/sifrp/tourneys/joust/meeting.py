"""What happens when two riders meet: each step of a pass, from the pass so far."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from dice.core.pools import Pool
from dice.core.source import Dice
from dice.core.tests import Result, Test
from rules.sifrp.combat import damage_responses
from rules.sifrp.combat.damage_responses import Answer, Hit
from rules.sifrp.rolling import roll_changes
from rules.sifrp.rolling.roll_effects import roll_effects
from rules.sifrp.rolling.roll_options import RollOption
from rules.sifrp.tourneys.joust.passes import Aim, Impact, Pass, Run, Thrown
from rules.sifrp.tourneys.joust.riders import Choice, Rider, Roll, ride_difficulty

FIRST_DAMAGING_DEGREE = 2


@dataclass(frozen=True)
class Horse:
    armor: int
    health_left: int


@dataclass(frozen=True)
class Meeting:
    """A pass from one side, once both have chosen a stance."""

    so_far: Pass
    side: int
    rider: Rider
    foe: Rider

    @property
    def run(self) -> Run:
        return self.so_far.runs[self.side]

    @property
    def theirs(self) -> Run:
        return self.so_far.runs[1 - self.side]

    def test(self, roll: Roll, options: Mapping[str, int] | None = None) -> Test:
        return _stance(self.run).applied_to(self.rider.prepared(roll, options).test, roll)

    def difficulty(self, roll: Roll) -> int:
        if roll == Roll.LANCE:
            return self.foe.passive + _stance(self.theirs).passive
        if roll == Roll.RIDE:
            assert self.run.impact
            return self.run.impact.difficulty or 0
        return self.rider.prepared(roll).difficulty or 0

    def throw(self, roll: Roll, dice: Dice, options: Mapping[str, int] | None = None) -> Thrown:
        return Thrown(self.test(roll, options).roll(dice, self.difficulty(roll)), options or {})

    def changes(self, roll: Roll) -> list[RollOption]:
        """What can still change the lance's roll, or a Ride test that has failed."""
        thrown = self._thrown(roll)
        if not thrown or (roll == Roll.RIDE and thrown.result.degrees):
            return []
        prepared = self.rider.prepared(roll, thrown.options)
        return roll_changes.offered(prepared, thrown.result, list(thrown.changes))

    def changed(self, roll: Roll, option: RollOption, dice: Dice) -> Thrown:
        thrown = self._thrown(roll)
        assert thrown
        prepared = self.rider.prepared(roll, thrown.options)
        result = roll_changes.amend(prepared, thrown.result, option, dice)
        return replace(thrown, result=result, changes=(*thrown.changes, option.key))

    def impact(self, *, shield_hurts: bool, horse: Horse | None = None) -> Impact:
        """Of the foe's lance on this rider. `horse` is the rider's own, if it is aimed at."""
        theirs = self.theirs
        if not (theirs.lance and (degrees := theirs.degrees)):
            return Impact()
        armor = self.rider.own.armor_rating.value
        if theirs.aim == Aim.HORSE:
            armor = horse.armor if horse else 0
        hit, fall = self.foe.deals(degrees, armor, _stance(self.run).exposure, theirs.lance.options)
        difficulty = ride_difficulty(degrees, self.rider.sheet.book)
        if theirs.aim == Aim.HORSE:
            fells = bool(horse and hit >= horse.health_left)
            return Impact(0, fall, None if fells else difficulty, hit, fells)
        hurts = shield_hurts or theirs.cheats or degrees >= FIRST_DAMAGING_DEGREE
        return Impact(hit * hurts, fall, difficulty, is_deadly=theirs.cheats)

    @property
    def hit(self) -> Hit:
        """The lance and the fall, which are answered together."""
        is_deadly = bool(self.run.impact and self.run.impact.is_deadly)
        return Hit("fight", self.run.damage, {}, is_deadly)

    @property
    def answers(self) -> list[tuple[Answer, int]]:
        return damage_responses.offered(self.rider.own, self.hit)

    @property
    def usual_answer(self) -> Answer:
        """The fewest injuries that keep the rider in the bout, and a wound only to stay alive."""
        plain = damage_responses.answer(self.rider.own, self.hit)
        has_lost = self.run.falls and not self.theirs.falls
        if not plain.defeats or (has_lost and not plain.is_fatal):
            return plain
        standing = (each for each, _ in self.answers if not each.defeats)
        return next((each for each in standing if plain.is_fatal or not each.wound), plain)

    def answered(self, answer: Answer) -> Pass:
        return self.so_far.but(
            self.side,
            taken={what: amount for what, amount in answer.taken.items() if amount},
            is_defeated=answer.defeats,
            is_slain=answer.is_fatal,
            is_hurt=answer.left < self.rider.own.health.value,
        )

    def onlookers(self, dice: Dice) -> Result:
        test = Test("Awareness", Pool(self.rider.sheet.book.figure("joust-onlookers")))
        return test.roll(dice, self.rider.own.passive("deception").value)

    def regained(self, breath: Thrown, dice: Dice) -> int:
        prepared = self.rider.prepared(Roll.BREATH, breath.options)
        return -roll_effects(prepared, breath.result, dice).harm.get("damage", 0)

    def _thrown(self, roll: Roll) -> Thrown | None:
        return self.run.lance if roll == Roll.LANCE else self.run.ride


def _stance(run: Run) -> Choice:
    assert run.choice
    return run.choice
