"""Who may see a battle, and who may change it."""

from uuid import UUID

from django.db.models import QuerySet
from django.http import Http404

from battles.models import Battle, Step
from campaigns.models import Seat
from campaigns.models.queries import built_once, one_or_none
from campaigns.permissions import narrator_only

MOVED_ON = "The battle has moved on since you saw this. Check the page, then try again."


def battles_for(seat: Seat) -> QuerySet[Battle]:
    battles = Battle.objects.filter(campaign=seat.campaign_id)
    return battles if seat.is_narrator else battles.exclude(step=Step.SETUP)


def battle_for(seat: Seat, pk: UUID) -> Battle:
    if not (battle := one_or_none(_battle(pk, seat.campaign_id, seat.role))):
        raise Http404
    return battle


@built_once
def _battle(pk: UUID, campaign: UUID, role: str) -> QuerySet[Battle]:
    return battles_for(Seat(campaign_id=campaign, role=role)).filter(pk=pk)


def narrators_battle(seat: Seat, pk: UUID) -> Battle:
    narrator_only(seat)
    return battle_for(seat, pk)
