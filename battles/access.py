"""Who may see a battle."""

from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from battles.models import Battle, Step
from campaigns.models import Seat


def battles_for(seat: Seat) -> QuerySet[Battle]:
    battles = Battle.objects.filter(campaign=seat.campaign_id)
    return battles if seat.is_narrator else battles.exclude(step=Step.SETUP)


def battle_for(seat: Seat, pk: UUID) -> Battle:
    return get_object_or_404(battles_for(seat), pk=pk)
