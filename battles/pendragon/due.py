"""What a seat must do in the battle under way, and the banner that says so."""

from typing import Any

from battles.models import KnightBattle
from battles.models.pendragon import UNDER_WAY
from battles.pendragon import commanders
from battles.pendragon.state import State, Step
from campaigns.models import Seat
from campaigns.models.queries import one_or_none
from rules.store import pendragon


def under_way(seat: Seat) -> KnightBattle | None:
    return one_or_none(KnightBattle.objects.filter(UNDER_WAY, campaign=seat.campaign_id))


def banner(seat: Seat) -> dict[str, Any]:
    """What is due is read only if the page asks, since the battle's own page does not."""
    if not (battle := under_way(seat)):
        return {}
    return {"open_battle": battle, "battle_due": lambda: due(battle, seat)}


def moment(battle: KnightBattle) -> str:
    """Tells apart two waits that read the same."""
    return State(battle, pendragon(battle.campaign)).moment


def due(battle: KnightBattle, seat: Seat) -> str:
    """A few words that name nobody, or none."""
    state = State(battle, pendragon(seat.campaign))
    own = (seat, None) if seat.is_narrator else (seat,)  # The Narrator runs the NPCs.
    if who := commanders.acting(state):
        what = "Give the unit’s order" if state.step == Step.ORDER else "Roll Battle"
        return what if who.player in own else ""
    if state.step == Step.MELEE:
        is_due = any(each.must_fight and each.knight.player in own for each in state.unit)
        return "Fight your foe" if is_due else ""
    if not seat.is_narrator:
        return ""
    if state.step == Step.GLORY:
        return "Award the Glory"
    return "Start the next round" if state.has_rounds_left else f"End the {battle.kind}"
