"""What the battle under way needs from a seat, in either game."""

from battles import banner
from battles.orders import due as sifrp
from battles.pendragon import due as pendragon
from campaigns.models import Seat


def due_from(seat: Seat) -> str:
    if seat.campaign.game == "pendragon":
        return pendragon.due(fought, seat) if (fought := pendragon.under_way(seat)) else ""
    return sifrp.due(battle, seat) if (battle := banner.under_way(seat)) else ""


def banner_values(seat: Seat) -> list[object]:
    found = (pendragon if seat.campaign.game == "pendragon" else banner).banner(seat)
    battle = found.get("open_battle")
    return [battle.pk, battle, found["battle_due"]()] if battle else []
