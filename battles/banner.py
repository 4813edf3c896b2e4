"""The banner that leads every page to the battle under way."""

from typing import Any

from battles.models import Battle, Step
from battles.orders.due import due
from campaigns.models import Seat


def under_way(seat: Seat) -> Battle | None:
    battles = Battle.objects.filter(campaign=seat.campaign_id)
    return battles.exclude(step__in=(Step.SETUP, Step.ENDED)).first()


def banner(seat: Seat) -> dict[str, Any]:
    """What is due is read only if the page asks, since the battle's own page does not."""
    if not (battle := under_way(seat)):
        return {}
    return {"open_battle": battle, "battle_due": lambda: due(battle, seat)}
