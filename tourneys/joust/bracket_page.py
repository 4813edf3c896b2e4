"""The joust's part of its event's page."""

from typing import Any

from django.http import HttpRequest

from campaigns.models import Seat
from rules.store import rulebook
from tourneys.bracket.picture import picture_of
from tourneys.joust import standing
from tourneys.models import Contest, Joust


def context(request: HttpRequest, seat: Seat, contest: Contest) -> dict[str, Any]:
    found: dict[str, Any] = {"pass_limit": rulebook(seat.campaign).figures["joust-passes"]}
    if seat.is_narrator:
        # Before the draw, those of the campaign's latest joust.
        jousts = Joust.objects.filter(contest__tourney__campaign=seat.campaign_id)
        jousts = jousts if contest.is_waiting else jousts.filter(contest=contest)
        found["joust"] = jousts.order_by("contest__tourney__created_at").last() or Joust()
    if not (picture := picture_of(contest, seat, request.GET.get("round"))):
        return found
    ready = standing.under_way(contest) if contest.is_under_way else []
    together = standing.next_together(ready) if seat.is_narrator else []
    listed = [
        (each, due) for each in ready if (due := standing.due_in(each, seat)) or each.has_a_player
    ]
    return found | {
        "bracket": picture,
        "bouts_now": sorted(listed, key=lambda pair: not pair[1]),
        "together": together,
    }
