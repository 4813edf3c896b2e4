"""The banner that tells a Steward's player of a call for House Fortunes."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from campaigns.models import Seat
from campaigns.models.queries import built_once
from houses import people
from houses.models import House, Turn
from rules.store import rulebook


def banner(seat: Seat) -> dict[str, Any]:
    called = () if seat.is_narrator else _called(seat.campaign_id, seat.campaign.month)
    return {"fortunes_due": [each.house for each in called if _rolls_for(each.house, seat)]}


@built_once
def _called(campaign: UUID, month: int) -> QuerySet[Turn]:
    undecided = Turn.objects.filter(month=month, roll=None, fortune=None).order_by()
    return undecided.filter(house__campaign=campaign, called_with__isnull=False).only("house")


def _rolls_for(house: House, seat: Seat) -> bool:
    book = rulebook(seat.campaign)
    members = people.members(house, book)
    steward = people.steward(house, members, book)
    is_theirs = any(each.sheet is steward and each.subject.player_id == seat.pk for each in members)
    return is_theirs and house.is_active and house.in_play
