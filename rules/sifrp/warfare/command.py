"""What a leader rolls in a battle, how many orders they give, and when they have lost."""

from collections.abc import Mapping

from rules.sifrp.catalog.effects import EffectTarget
from rules.sifrp.character.derived import Derived
from rules.sifrp.rolling.plans import Plan
from rules.sifrp.warfare.field import Field, State

BATTLE = "battle"
COMMAND = "warfare.command"
STRATEGY = "warfare.strategy"
ORDER_GIVEN_UP = "order-given-up"  # The change to a roll that is paid for with an order.


def initiative_plan(roll_options: Mapping[str, int]) -> Plan:
    return Plan(STRATEGY, roll_options=roll_options, granted={"initiative": 1}, within=BATTLE)


def order_plan(difficulty: int | None, roll_options: Mapping[str, int], modifier: int = 0) -> Plan:
    return Plan(
        COMMAND, difficulty=difficulty, roll_options=roll_options, modifier=modifier, within=BATTLE
    )


def precedence(own: Derived, initiative: int, lot: int) -> list[int]:
    """The highest goes first. A tie is broken by the ability, the specialty, and then the lot."""
    return [initiative, own.sheet.rank("warfare"), own.sheet.rank(STRATEGY), lot]


def orders(own: Derived, *, is_commander: bool) -> int:
    """In each round."""
    usual = own.sheet.rank("warfare") if is_commander else 1
    return max(usual + own.base_context.total(EffectTarget.ORDERS), 0)


def rallies(own: Derived) -> int:
    """In each round, with neither a test nor an order."""
    return own.base_context.total(EffectTarget.RALLIES)


def beaten(field: Field) -> list[str]:
    """The sides that have no unit left. A Routed unit counts, since it can still be rallied."""
    holding = {each.side for each in field.units.values() if each.is_on_the_field}
    return sorted({each.side for each in field.units.values()} - holding)


def holds_the_field(field: Field) -> str:
    """The side that alone still has a unit which is willing to fight, if one does."""
    sides = {e.side for e in field.units.values() if e.is_on_the_field and e.state != State.ROUTED}
    return sides.pop() if len(sides) == 1 else ""
