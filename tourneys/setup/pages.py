"""The list of tourneys, a tourney's page and an event's."""

from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import Prefetch
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.models import Seat, Subject
from campaigns.text import alphabetical, by_name
from campaigns.views.decorators import page
from tourneys import contests
from tourneys.access import contest_for, tourney_for, tourneys_for
from tourneys.games import book_for, game_of
from tourneys.kinds import kind_of
from tourneys.models import Contest, Stage, Tourney
from tourneys.rewards import ransoms, rows
from tourneys.setup import entering, filling, forms, holding
from tourneys.setup.cards import cards

ON_A_PAGE = 20


@page
def index(request: HttpRequest, seat: Seat) -> HttpResponse:
    events = Contest.objects.select_related("champion__subject", "champion__arms_of")
    every = tourneys_for(seat).reverse().select_related("start", "campaign")
    every = every.prefetch_related(Prefetch("contests", events))
    context = {
        "book": book_for(seat.campaign),
        "game": game_of(seat.campaign),
        **game_of(seat.campaign).index(seat),
        "current": list(every.exclude(stage=Stage.ENDED)),
        "past": Paginator(every.filter(stage=Stage.ENDED), ON_A_PAGE).get_page(
            request.GET.get("page")
        ),
        "hosts": by_name(forms.hosts(seat).values()) if seat.is_narrator else [],
    }
    return render(request, "tourneys/index.html", context)


@page
def tourney(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    shown, book = tourney_for(seat, pk), book_for(seat.campaign)
    events = cards(shown, seat)
    entrants = {each.entrant for card in events for each in card.everyone}
    context: dict[str, Any] = {
        "book": book,
        "game": game_of(seat.campaign),
        "tourney": shown,
        "host": _host(shown, seat),
        "cards": events,
        "entrants": sorted(entrants, key=lambda e: (not e.subject.player_id, alphabetical(e))),
        **_ransoms(rows.rows(ransoms.at(shown), seat)),
        **game_of(seat.campaign).page(shown, seat),
    }
    if seat.is_narrator and not shown.has_ended:
        context |= {
            "why_not_end": holding.why_not_end(shown),
            "is_over": all(each.contest.stage == Stage.ENDED for each in events),
            "takes_entries": any(each.contest.is_waiting for each in events),
        }
    return render(request, "tourneys/tourney.html", context)


@page
def contest(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    shown, book = contest_for(seat, pk), book_for(seat.campaign)
    kind, [card] = kind_of(shown), cards(shown.tourney, seat, only=shown)
    context: dict[str, Any] = {
        "book": book,
        "game": game_of(seat.campaign),
        "tourney": shown.tourney,
        "contest": shown,
        "card": card,
        "contestants": card.everyone,
        "part": kind.template,
        **_ransoms(rows.rows(shown.ransoms.all(), seat)),
    }
    if seat.is_narrator:
        context["prize"] = game_of(seat.campaign).prize_fields(shown.prize)
    if seat.is_narrator and shown.is_waiting:
        cast = entering.could_enter(seat).filter(player=None).defer("entry")
        context |= {
            "why_not_begin": contests.why_not_begin(shown, card.everyone),
            "cast": by_name(cast.exclude(pk__in=[each.subject.pk for each in card.everyone])),
            "usual_field": filling.usual_field(shown, book),
            "most_entrants": contests.MOST_ENTRANTS,
            "is_for_archers": filling.is_for_archers(shown, book),
        }
    if kind.has_rounds and shown.is_under_way:
        context["could_withdraw"] = [
            each for each in card.everyone if not each.is_out and each.subject.is_run_by(seat)
        ]
    context |= kind.context(request, seat, shown)
    return render(request, "tourneys/contest.html", context)


def _host(tourney: Tourney, seat: Seat) -> Subject | None:
    host = tourney.host
    return host.in_full() if host and host.is_known_to(seat) else None


def _ransoms(every: list[rows.RansomRow]) -> dict[str, list[rows.RansomRow]]:
    return {"ransoms": every, "to_settle": [e for e in every if e.choices and e.ransom.is_owed]}
