"""The banner that leads every page to the battle under way."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from battles.models import Battle
from battles.models.battle import NOT_UNDER_WAY
from battles.orders.due import due
from campaigns.models import Seat
from campaigns.models.queries import built_once, one_or_none


def under_way(seat: Seat) -> Battle | None:
    return one_or_none(_under_way(seat.campaign_id))


@built_once
def _under_way(campaign: UUID) -> QuerySet[Battle]:
    return Battle.objects.filter(campaign=campaign).exclude(step__in=NOT_UNDER_WAY)


def banner(seat: Seat) -> dict[str, Any]:
    """What is due is read only if the page asks, since the battle's own page does not."""
    if not (battle := under_way(seat)):
        return {}
    return {"open_battle": battle, "battle_due": lambda: due(battle, seat)}
