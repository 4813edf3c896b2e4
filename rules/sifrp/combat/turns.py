"""The order of turns, and the actions that each has."""

from rules.sifrp.catalog.effects import EffectTarget
from rules.sifrp.catalog.scenes import Move
from rules.sifrp.character.derived import Derived
from rules.sifrp.character.states import situation_of
from rules.sifrp.rolling.plans import PreparedRoll

WHOLE_TURN = 2  # Lesser Actions.
STATES = {"fight": "combat", "intrigue": "intrigue"}
INITIATIVE = {"fight": "combat-initiative", "intrigue": "intrigue-initiative"}
TIE_BREAKS = {
    "fight": ("agility", "agility.quickness"),
    "intrigue": ("status", "status.reputation"),
}


def precedence(own: Derived, kind: str, initiative: int) -> list[int]:
    """The highest goes first."""
    is_first = kind == "intrigue" and bool(
        own.base_context.source_of(EffectTarget.ALLOW, "speaking-first")
    )
    return [is_first, initiative, *map(own.sheet.rank, TIE_BREAKS[kind])]


def actions_in_a_turn(own: Derived) -> int:
    return max(WHOLE_TURN + own.base_context.total(EffectTarget.ACTIONS), 0)


def bars_greater_actions(own: Derived) -> bool:
    return bool(own.base_context.source_of(EffectTarget.BAR, "greater-actions"))


def cost_of_move(own: Derived, move: Move) -> int:
    is_heavy = move.heavy_armor and own.armor_rating.value >= move.heavy_armor
    is_unruly = move.travels and own.mount and own.mount.is_unruly
    return WHOLE_TURN if is_heavy or is_unruly else move.actions


def cost_of_blow(prepared: PreparedRoll) -> int:
    """A technique takes the whole exchange. An attack is Lesser unless its kind says otherwise."""
    if prepared.setup.technique:
        return WHOLE_TURN
    ticked = (situation_of(key, prepared.sheet.book).actions for key in prepared.plan.roll_options)
    named = [actions for actions in ticked if actions is not None]
    return min(named, default=1)
