"""A house's front page, and what the Narrator decides about a house."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from campaigns.forms import valid
from campaigns.models import Seat, Visibility
from campaigns.permissions import own_subject, seen_subject
from campaigns.services import cast
from campaigns.views.decorators import action, page
from campaigns.views.responses import go_to
from campaigns.waiting import waiting_for
from houses.duplicate_names import namesakes
from houses.forms import house as forms
from houses.models import House
from houses.pages import chronicle, heraldry
from houses.pages.house import in_play, overview
from houses.services import story
from houses.views.access import narrators_house
from rules.heraldry import Arms
from rules.store import rulebook


@page
def show(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    house = seen_subject(House.objects.prefetch_related("holdings"), seat, pk)
    book = rulebook(seat.campaign)
    if house.is_draft:
        return go_to(request, reverse("house-builder", args=[seat.campaign_id, pk, "realm"]))
    context = overview(house, book)
    if not house.in_play:
        context["waiting"] = waiting_for(house)
        return render(request, "houses/founding/closed.html", context)
    context |= in_play(house, context["estate"], seat)
    context |= chronicle.chronicle(house, seat, request.GET.get("page"))
    return render(request, "houses/house.html", context)


@page
def edit_details(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    house = narrators_house(seat, pk)
    if not house.in_play:
        return go_to(request, house.get_absolute_url())
    context = heraldry.context(house, request.GET)
    context |= {"house": house}
    context["namesakes"] = namesakes(house, for_narrator=True)
    return render(request, "houses/details.html", context)


@action
def text(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    story.write(own_subject(House, seat, pk), **valid(forms.HouseTextForm, request), by=seat)


@action
def arms(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    story.bear_arms(own_subject(House, seat, pk), Arms(**valid(forms.ArmsForm, request)), by=seat)


@action
def active(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    story.set_active(narrators_house(seat, pk), valid(forms.SwitchForm, request)["on"], by=seat)


@action
def hidden(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    house = narrators_house(seat, pk)
    if valid(forms.SwitchForm, request)["on"]:
        cast.set_visibility(house, Visibility.HIDDEN, by=seat)
    elif not house.is_known:
        cast.reveal(house, by=seat)
