"""The action of each order, and who can be given it. Ready is here, since it holds the others."""

from rules.sifrp.catalog import warfare as catalog
from rules.sifrp.catalog.warfare import UnitOrder
from rules.sifrp.character.derived import Parts
from rules.sifrp.warfare import numbers, sides
from rules.sifrp.warfare.actions import (
    attacking,
    charging,
    holding,
    marching,
    pushing,
    together,
    walls,
)
from rules.sifrp.warfare.actions.base import Action, Choices
from rules.sifrp.warfare.field import Field, Order, State, Troops
from rules.sifrp.warfare.happenings import Noted
from rules.sifrp.warfare.paths import Position
from rules.sifrp.warfare.play import Play


class Ready(Action):
    def choices(self, position: Position) -> Choices:
        field, unit = position.field, position.unit
        found = {
            each.slug: each.name
            for each in field.book.orders.values()
            if action_of(each).can_be_held and not why_never(field, unit, each)
        }
        return Choices(needs="option", options=found)

    def modifier(self, position: Position, order: Order) -> Parts:
        """The held order's counts too, or Ready would be an easy way to give any order."""
        own = super().modifier(position, order)
        held = position.field.book.orders.get(order.option)
        return [*own, (held.name, held.modifier)] if held else own

    def act(self, play: Play, order: Order) -> None:
        held = play.field.book.orders[order.option]
        until = f", until: {order.event}" if order.event else ""
        if not until and held.does in ("move", "run-through"):
            until = ", until a leader releases it"
        play.tell(Noted(order.unit, f"stands Ready with the order {held}{until}"))


ACTIONS: dict[catalog.Action, type[Action]] = {
    "attack": attacking.Strike,
    "ambush": attacking.Ambush,
    "split": attacking.Split,
    "charge": charging.Charge,
    "run-through": charging.RunThrough,
    "push": pushing.Push,
    "hammer": pushing.Hammer,
    "pincer": together.Pincer,
    "reform": together.Reform,
    "surrender": together.Surrender,
    "move": marching.Move,
    "withdraw": marching.Withdraw,
    "retreat": marching.Retreat,
    "reverse": marching.Reverse,
    "wheel": marching.Wheel,
    "form": marching.Form,
    "defend": holding.Defend,
    "brace": holding.Brace,
    "regroup": holding.Regroup,
    "recover": holding.Recover,
    "burn": holding.Burn,
    "sap": walls.Sap,
    "scale": walls.Scale,
    "ready": Ready,
}


def action_of(entry: UnitOrder, degrees: int = 1) -> Action:
    return ACTIONS[entry.does](entry, degrees)


def is_played(field: Field, entry: UnitOrder) -> bool:
    """Whether the campaign uses the rules that it belongs to."""
    return not entry.setting or getattr(field.options, entry.setting)


def why_never(field: Field, unit: Troops, entry: UnitOrder) -> str:
    """Why this unit cannot be given the order, wherever its foes may stand."""
    action = action_of(entry)
    if not is_played(field, entry):
        return f"This campaign plays without {entry.setting}."
    if not sides.is_in_play(field, unit):
        return "It is not on the field."
    if entry.state and unit.state != entry.state:
        return f"It is not {entry.state.title()}."
    if unit.state == State.ROUTED and not (entry.state or entry.does == "surrender"):
        return "It is Routed, and must be rallied first."
    if entry.unit_type and not unit.is_of_type(entry.unit_type):
        return f"Only {field.book.unit_types[entry.unit_type]} can do this."
    if entry.arm == "marksmanship" and unit.profile.marksmanship_damage is None:
        return "It has no missiles."
    if action.attacks and (why := numbers.why_it_cannot_attack(field, unit)):
        return why
    return numbers.why_it_cannot_move(field, unit) if action.moves else ""
