from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.access import action, go_to, narrator_only, page, seen_subject
from campaigns.forms import valid
from campaigns.models import Seat
from houses import people
from houses.forms import HouseForm, SettleForm, StoryForm
from houses.models import House
from houses.services import story as services
from rules.sifrp.houses import fortunes
from rules.store import rulebook

TOP_OF_THE_SCALE = 70


def roster(seat: Seat) -> dict[str, Any]:
    book = rulebook()
    return {
        "houses": [
            (each, each.estate(book)) for each in House.objects.filter(campaign=seat.campaign)
        ]
    }


@page
def new(request: HttpRequest, seat: Seat) -> HttpResponse:
    narrator_only(seat)
    return render(request, "houses/new.html", {"book": rulebook()})


@action
def enter(request: HttpRequest, seat: Seat) -> HttpResponse:
    narrator_only(seat)
    house = services.enter_house(**valid(HouseForm, request, book=rulebook()), by=seat)
    return go_to(request, house.get_absolute_url())


@page
def show(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    house, book = seen_subject(House, seat, pk), rulebook()
    estate, members = house.estate(book), people.members(house, book)
    steward = people.steward(house, members, book)
    context = {
        "house": house,
        "book": book,
        "estate": estate,
        "members": members,
        "steward": steward,
        "test": steward and fortunes.fortunes_test(estate, steward),
        "resources": [
            (book.resources[slug], score, estate.band(slug), score / TOP_OF_THE_SCALE)
            for slug, score in estate.resources.items()
        ],
    }
    if house.unsettled:
        fortune = book.fortunes[house.unsettled.details["roll"]["fortune"]]
        context |= {"fortune": fortune, "range": fortunes.describe_range(fortune)}
    return render(request, "houses/house.html", context)


@action
def move(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    house, given = seen_subject(House, seat, pk), valid(StoryForm, request, book=rulebook())
    services.move_resources(house, given["resources"], given["reason"], by=seat)


@action
def roll_fortunes(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    services.roll_fortunes(seen_subject(House, seat, pk), by=seat)


@action
def settle(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    house, given = seen_subject(House, seat, pk), valid(SettleForm, request, book=rulebook())
    services.settle_fortune(house, given.pop("resources"), **given, by=seat)
