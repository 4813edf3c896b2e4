"""The list of tourneys, a tourney's page and an event's."""

from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import Prefetch
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.models import Seat, Subject
from campaigns.models.subjects import houses_in_full
from campaigns.text import alphabetical, by_name
from campaigns.views.decorators import page
from characters.models import Character
from rules.sifrp.economy.money import DRAGON, STAG
from rules.store import rulebook
from tourneys import contests
from tourneys.access import contest_for, tourney_for, tourneys_for
from tourneys.kinds import kind_of
from tourneys.models import Contest, Stage, Tourney
from tourneys.rewards import ransoms, rows
from tourneys.setup import attracting, entering, filling, forms, holding
from tourneys.setup.cards import cards

ON_A_PAGE = 20


@page
def index(request: HttpRequest, seat: Seat) -> HttpResponse:
    events = Contest.objects.select_related("champion__subject", "champion__arms_of")
    every = tourneys_for(seat).reverse().select_related("start", "campaign")
    every = every.prefetch_related(Prefetch("contests", events))
    context = {
        "book": rulebook(seat.campaign),
        "current": list(every.exclude(stage=Stage.ENDED)),
        "past": Paginator(every.filter(stage=Stage.ENDED), ON_A_PAGE).get_page(
            request.GET.get("page")
        ),
        "hosts": by_name(forms.hosts(seat).values()) if seat.is_narrator else [],
    }
    return render(request, "tourneys/index.html", context)


@page
def tourney(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    shown, book = tourney_for(seat, pk), rulebook(seat.campaign)
    events = cards(shown, seat)
    entrants = {each.entrant for card in events for each in card.everyone}
    context: dict[str, Any] = {
        "book": book,
        "tourney": shown,
        "host": _host(shown, seat),
        "cards": events,
        "entrants": sorted(entrants, key=lambda e: (not e.subject.player_id, alphabetical(e))),
        **_ransoms(rows.rows(ransoms.at(shown), seat)),
    }
    if seat.is_narrator and not shown.has_ended:
        answer = attracting.answer_of(shown)
        context |= {
            "why_not_end": holding.why_not_end(shown),
            "is_over": all(each.contest.stage == Stage.ENDED for each in events),
            "takes_entries": any(each.contest.is_waiting for each in events),
            "invitation": answer,
            "attracted": attracting.attracted(answer, book),
            "inviters": [] if answer else _inviters(shown, seat),
        }
    return render(request, "tourneys/tourney.html", context)


@page
def contest(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    shown, book = contest_for(seat, pk), rulebook(seat.campaign)
    kind, [card] = kind_of(shown), cards(shown.tourney, seat, only=shown)
    context: dict[str, Any] = {
        "book": book,
        "tourney": shown.tourney,
        "contest": shown,
        "card": card,
        "contestants": card.everyone,
        "part": kind.template,
        **_ransoms(rows.rows(shown.ransoms.all(), seat)),
    }
    if seat.is_narrator:
        dragons, rest = divmod(shown.prize, DRAGON)
        context["prize"] = dict(
            zip(("gd", "ss", "cp"), (dragons, *divmod(rest, STAG)), strict=True)
        )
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
    return houses_in_full([host])[0] if host and host.is_known_to(seat) else None


def _inviters(tourney: Tourney, seat: Seat) -> list[Character]:
    """The host's own people first, and then the party."""
    people = by_name(entering.could_enter(seat).defer("entry"))
    return sorted(
        people, key=lambda e: (not (e.house_id and e.house_id == tourney.host_id), not e.player_id)
    )


def _ransoms(every: list[rows.RansomRow]) -> dict[str, list[rows.RansomRow]]:
    return {"ransoms": every, "to_settle": [e for e in every if e.choices and e.ransom.is_owed]}
