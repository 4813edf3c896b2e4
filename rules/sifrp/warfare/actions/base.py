"""What all kinds of order have in common."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from dice.core.outcomes import Outcome
from rules.sifrp.catalog.warfare import UnitOrder
from rules.sifrp.character.derived import Parts
from rules.sifrp.warfare import marks, strikes
from rules.sifrp.warfare.attacks import AttackChance, plain
from rules.sifrp.warfare.field import Order, Square, State, Troops
from rules.sifrp.warfare.happenings import Noted
from rules.sifrp.warfare.paths import Position
from rules.sifrp.warfare.play import Play


@dataclass(frozen=True, kw_only=True)
class Choices:
    """One choice of what it `needs` makes an order whole. The rest have defaults."""

    why_not: str = ""
    needs: Literal["", "target", "square", "option"] = ""
    targets: tuple[str, ...] = ()
    squares: frozenset[Square] = frozenset()
    partners: tuple[str, ...] = ()
    options: Mapping[str, str] = field(default_factory=dict)  # Each with its label.
    takes_several: bool = False  # Targets.


def keys(units: Iterable[Troops]) -> tuple[str, ...]:
    return tuple(each.key for each in units)


def a_target(units: Iterable[Troops], otherwise: str) -> Choices:
    found = keys(units)
    return Choices(needs="target", targets=found) if found else Choices(why_not=otherwise)


def a_square(squares: Iterable[Square], otherwise: str) -> Choices:
    found = frozenset(squares)
    return Choices(needs="square", squares=found) if found else Choices(why_not=otherwise)


@dataclass(frozen=True)
class Action:
    entry: UnitOrder
    degrees: int = 1  # Of the leader's test.

    attacks: ClassVar[bool] = False
    moves: ClassVar[bool] = False
    can_be_held: ClassVar[bool] = False  # By Ready.
    splits_dice: ClassVar[bool] = False  # The leader's, among the units commanded.

    def choices(self, position: Position) -> Choices:
        return Choices()

    def complete(self, position: Position, order: Order, choices: Choices) -> Order:
        """With its defaults filled in. What was chosen is already known to be on offer."""
        return order

    def commanded(self, position: Position, order: Order) -> list[Troops]:
        """The leader makes a test for each."""
        return [position.unit]

    def modifier(self, position: Position, order: Order) -> Parts:
        return [(self.entry.name, self.entry.modifier)]

    def chance(self, position: Position, order: Order) -> AttackChance | None:
        return None

    def as_obeyed(self, order: Order, obeying: Sequence[str]) -> Order:
        """What is left of an order to several units, when only these obey."""
        return order

    def fail(self, play: Play, order: Order, key: str, outcome: Outcome) -> None:
        play.tell(Noted(key, "does not obey"))
        worst = self.entry.on_critical_failure if outcome.critical else ""
        if state := worst or self.entry.on_failure:
            play.mark(key, marks.ACTED)
            strikes.fall_to(play, key, State(state))

    def take_up(self, play: Play, order: Order) -> None:
        """The unit drops what it was doing, and has a new standing order."""
        unit, entry = marks.marked(play[order.unit], marks.ACTED), self.entry
        if entry.then != "same":
            waiting = marks.ambush(play.field, unit)
            unit = marks.unmarked(marks.used_up(play.field, unit), marks.DEFENDING)
            if waiting and self.attacks and entry.does not in ("push", "hammer", "brace"):
                unit = marks.marked(unit, waiting.slug, marks.UNTIL_USED)  # For this blow.
            unit = unit.but(standing=self.standing(order))
        if entry.defense:
            unit = marks.marked(unit, entry.slug, play.field.round)
        play.put(unit)

    def standing(self, order: Order) -> Order | None:
        if self.entry.then == "attack":
            return plain(order.but(yards=0) if self.entry.arm == "fighting" else order)
        return None if self.entry.then == "nothing" else order

    def approach(self, play: Play, order: Order) -> None:
        """A move before it acts, which a Ready foe can answer in between."""

    def act(self, play: Play, order: Order) -> None:
        raise NotImplementedError
