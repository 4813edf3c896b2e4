"""One character's Winter Phase: each step once, and in its turn."""

from collections.abc import Iterable, Mapping
from typing import Any
from uuid import UUID

from campaigns.actions import lock
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from campaigns.undo.services import undo
from campaigns.words import counted, listed
from dice.core.plain import throw
from dice.core.source import Dice, fair
from dice.core.typed import are_real
from knights.events import WinterStep
from knights.ledger import KnightLedger
from knights.models import Knight
from knights.services import aging, throws, year
from rules.pendragon import stats
from rules.pendragon.table_rolls import TableRoll
from rules.pendragon.winter import phase, training


class Step:
    """The step that is due, under the lock. The caller is in a transaction."""

    def __init__(
        self,
        knight: Knight,
        seen: UUID,
        step: str,
        by: Seat,
        dice: Dice = fair,
        *,
        as_note: bool = False,
    ) -> None:
        self.winter = year.hold(seen, by)
        self.ledger = KnightLedger.in_play(knight, by)
        self.knight, self.step, self.dice = knight, step, dice
        (self.progress,) = year.progress(self.winter, [knight])
        if year.newcomers(by).filter(pk=knight.pk).exists():
            raise Refusal(f"{knight} entered play after this winter, and skips it.")
        if not self.progress.due:
            raise Refusal(f"{knight} has finished this winter.")
        if self.progress.due != step:
            raise Refusal(f"Take the steps in order. Next for {knight}: {self.progress.due_name}.")
        if as_note != phase.is_a_note(step, self.ledger.book):
            raise Refusal("The Narrator has changed how this step is played. Reload the page.")

    def record(
        self, text: str, rolls: Iterable[TableRoll] = (), note: str = "", **more: Any
    ) -> Event:
        payload = WinterStep(
            step=self.step, rolls=throws.logged(rolls), real_dice=are_real(self.dice), **more
        )
        self.knight.winter_steps += 1
        return self.ledger.record(payload, text, note=note, follows=self.winter)

    def write_note(self, note: str, standard: str = "", income: int = 0) -> Event:
        """Nothing is rolled or paid. Economy's `income` still counts for Glory."""
        text = f"{self.progress.due_name}: {'a note' if note else 'no news'}."
        if self.step != "economy":
            return self.record(text, note=note)
        text = f"Standard of living: {standard}." if standard else text
        land = f" Income from land: £{income:,}." if income else ""
        other_land = 0 if self.knight.manors.exists() else income
        return self.record(
            text + land, note=note, standard=standard, income=income, other_land=other_land
        )

    def experience(self) -> Event:
        rolls = phase.experience(self.ledger.sheet, self.knight.checks, self.dice)
        gains = [each.moves for each in rolls if each.moves]
        for key in gains:
            self.ledger.shift(key, 1)
        self.ledger.alter("Checks", "cleared", self.knight, checks=[])
        said = f"{counted(len(gains), 'gain')} from {counted(len(rolls), 'check')}"
        return self.record(f"Experience: {said if rolls else 'no checks this year'}.", rolls)

    def aging(self) -> Event:
        rolls = phase.aging(self.ledger.sheet, self.dice)
        aging.have_birthday(self.ledger)
        fate = aging.suffer(self.ledger, rolls)
        event = self.record(f"{self.knight} turns {self.knight.age}{fate}.", rolls)
        aging.withdraw_if_dead(self.ledger)
        return event

    def roll_skill_points(self) -> Event:
        self._training_is_open()
        thrown = throw(phase.SKILL_POINTS, self.dice)
        rolled = TableRoll("Skill points", thrown, str(thrown.total))
        return self.record(
            f"Training: {thrown.total} skill points to spend.", [rolled], to_place=thrown.total
        )

    def place_skill_points(self, points: Mapping[str, int]) -> Event:
        if not self.progress.skill_points:
            raise Refusal("Roll for skill points first.")
        spread = {
            stats.find(self.ledger.sheet, key): amount for key, amount in points.items() if amount
        }
        training.check_points(self.ledger.sheet, self.progress.skill_points, spread)
        for skill, amount in spread.items():
            self.ledger.shift(skill.key, amount)
        return self.record(f"Training raises {listed(each.name for each in spread) or 'no skill'}.")

    def train(self, key: str, *, lower: bool) -> Event:
        self._training_is_open()
        statistic = stats.find(self.ledger.sheet, key)
        bars = training.bars_lowering if lower else training.bars_raising
        if why := bars(self.ledger.sheet, statistic):
            raise Refusal(f"{statistic.name} {statistic.value}: {why}.")
        self.ledger.shift(key, -1 if lower else 1)
        return self.record(f"Training {'lowers' if lower else 'raises'} {statistic.name}.")

    def glory(self) -> Event:
        sources = phase.yearly_glory(self.ledger.sheet, self.progress.income, self.progress.living)
        total = sum(amount for _, amount in sources)
        self.ledger.add("glory", total)
        note = ", ".join(f"{name} {amount:,}" for name, amount in sources)
        return self.record(f"Yearly Glory: {total:,}.", note=note)

    def bonus(self, key: str) -> Event:
        statistic = stats.find(self.ledger.sheet, key)
        if why := training.bars_bonus(self.ledger.sheet, statistic):
            raise Refusal(f"{statistic.name} {statistic.value}: {why}.")
        self.ledger.shift(key, 1)
        self.knight.bonus_spent += 1
        return self.record(f"A bonus point raises {statistic.name}.")

    def _training_is_open(self) -> None:
        if self.progress.skill_points:
            raise Refusal("You have rolled skill points. Spend those as this winter’s training.")


def take_back(knight: Knight, seen: UUID, event: UUID, *, by: Seat) -> None:
    """The Narrator's. Only the latest, since each step builds on those before it."""
    opening = year.hold(seen, by)
    lock(by, knight)
    (progress,) = year.progress(opening, [knight])
    if not progress.events or progress.events[-1].pk != event:
        raise Refusal("That is no longer the latest step. Reload the page.")
    undo(progress.events[-1], by=by)
