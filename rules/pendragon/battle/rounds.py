"""What the commanders' rolls, the events and the unit leader's roll do to a battle."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass
from enum import StrEnum
from operator import add

from dice.core.d20 import SIDES
from dice.core.plain import Sum, Thrown, throw
from dice.core.source import Dice
from rules.pendragon.battle.tables import (
    BattleEvent,
    FollowersFate,
    LeaderResult,
    Outcome,
    Retreat,
    Tables,
    row_for,
)
from rules.pendragon.derived import divided

BATTLE = "skill:battle"
MOST_ROUNDS = 12
EVENT_DICE = Sum(((3, 6),))


class Order(StrEnum):
    CHARGE = "charge"
    FIGHT = "fight"
    WITHDRAW = "withdraw"


@dataclass(frozen=True)
class Losses:
    dead: int = 0
    wounded: int = 0
    captured: int = 0
    captives: int = 0  # Enemies whom the followers take.

    def __add__(self, other: "Losses") -> "Losses":
        return Losses(*map(add, astuple(self), astuple(other)))

    @property
    def total(self) -> int:
        return self.dead + self.wounded + self.captured


def length(ours: int, theirs: int) -> int:
    """Of the two army commanders' secret numbers of rounds."""
    return min(ours, theirs)


def roll_event(tables: Tables, dice: Dice) -> tuple[Thrown, BattleEvent, Retreat | None]:
    thrown = throw(EVENT_DICE, dice)
    faces = {each.face for each in thrown.dice}
    retreat = next((each for each in tables.retreats.values() if faces == {each.face}), None)
    return thrown, row_for(thrown.total, tables.events.values()), retreat


def orders(result: LeaderResult) -> list[Order]:
    """A charge includes fighting, since each knight may still choose another tactic."""
    attack = Order.CHARGE if result.may_charge else Order.FIGHT
    return [attack, Order.WITHDRAW] if result.may_withdraw else [attack]


def losses(men: int, fate: FollowersFate) -> Losses:
    """Each share is of those who began the round, and nobody is lost twice."""
    left, counts = men, []
    for percent in (fate.dead, fate.wounded, fate.captured):
        counts.append(min(divided(men * percent, 100), left))
        left -= counts[-1]
    dead, wounded, captured = counts
    captives = men // fate.men_per_captive if fate.men_per_captive else 0
    return Losses(dead, wounded, captured, captives)


def outcome_modifier(retreats: Iterable[Retreat]) -> int:
    """Only the worst that befell each battalion counts."""
    modifiers = [0, *(each.modifier for each in retreats)]
    return min(modifiers) + max(modifiers)


def roll_outcome(tables: Tables, modifier: int, dice: Dice) -> tuple[Thrown, Outcome]:
    thrown = throw(Sum(((1, SIDES),), modifier), dice)
    return thrown, row_for(thrown.total, tables.outcomes.values())
