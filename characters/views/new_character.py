"""A new draft: quick, from an archetype, or blank."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from campaigns.builder import new_draft, show_report
from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.views.campaign import name_and_player
from campaigns.views.cast import is_begun_hidden
from campaigns.views.decorators import action, page
from campaigns.views.responses import go_to
from characters.forms.builder import ArchetypeForm, WhoForm
from characters.pages.builder import STEPS
from characters.services.builder import editing, quick
from characters.services.builder.limits import Birth
from characters.services.household import posts
from houses.lists import houses_to_choose
from houses.models import House
from rules.store import rulebook


@page
def show(request: HttpRequest, seat: Seat) -> HttpResponse:
    context = new_draft(request, "character", "character-begin")
    if not context["is_blank"]:
        book, houses = rulebook(seat.campaign), houses_to_choose(seat)
        who = _who(request, seat, houses)
        birth = Birth(seat, who["house"], book)
        offered = (each for each in book.archetypes.values() if not each.is_hidden)
        archetypes = [(each, birth.why_not(each, who["age"], who["sex"])) for each in offered]
        context |= who | {"book": book, "houses": houses, "awaited_house": birth.awaited_house}
        context["archetypes"] = sorted(archetypes, key=lambda each: bool(each[1]))
    return render(request, "characters/builder/new.html", context)


@action
def begin(request: HttpRequest, seat: Seat) -> HttpResponse:
    name, player = name_and_player(request, seat)
    is_hidden = is_begun_hidden(request, player)
    if request.POST.get("quick") or request.POST.get("archetype"):
        given = valid(ArchetypeForm, request, book=rulebook(seat.campaign))
        given |= _who(request, seat, houses_to_choose(seat))
        character, report = quick.create(name, player, **given, is_hidden=is_hidden, by=seat)
        return show_report(request, character, STEPS[-1].slug, report)
    character = editing.begin_character(name, player, is_hidden=is_hidden, by=seat)
    return go_to(
        request, reverse("character-builder", args=[seat.campaign_id, character.pk, "house"])
    )


def _who(request: HttpRequest, seat: Seat, houses: list[House]) -> dict[str, Any]:
    """Age, sex and house. A form drawn before any house was in play gets the players' house too."""
    given = valid(WhoForm, request, book=rulebook(seat.campaign), houses=houses)
    if not (request.POST or request.GET).get("house"):
        given["house"] = posts.players_house(seat.campaign_id)
    return given | {"sex": given["sex"] or ""}
