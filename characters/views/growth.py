"""A character grows in play."""

from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.forms import valid
from campaigns.models import Request, Seat
from campaigns.permissions import own_subject
from campaigns.services.own_requests import grant_own
from campaigns.services.sent_back import sent_back
from campaigns.views.decorators import action, page
from campaigns.views.responses import go_to
from characters.forms import growth as forms
from characters.forms.builder import QualityForm, RowForm
from characters.models import Character
from characters.pages.growth import PARTS, GrowthPage
from characters.services.growth import advancement, quality_requests
from characters.validation import CharacterValidation
from rules.sifrp.ranks import TONGUE
from rules.store import rulebook


@page
def show(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    character = own_subject(Character.with_sheets(), seat, pk)
    if character.beast or not character.in_play:
        return go_to(request, character.get_absolute_url())
    if (part := request.GET.get("part", PARTS[0])) not in PARTS:
        raise Http404
    book = rulebook(seat.campaign)
    context = {
        "character": character,
        "subject": character,
        "book": book,
        "page": GrowthPage(CharacterValidation(character, book)),
        "sent_back": sent_back(
            character.requests.filter(kind__in=(quality_requests.TAKE, quality_requests.BUY_OFF)),
            seat,
        ),
        "parts": PARTS,
        "part": part,
    }
    return render(request, f"characters/growth/{part}.html", context)


@action
def rank(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character = own_subject(Character, seat, pk)
    given = valid(forms.NextRankForm, request, book=rulebook(seat.campaign))
    advancement.buy_rank(character, given["test"], given["rank"], given["price"], by=seat)


@action
def tongue(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character, given = own_subject(Character, seat, pk), valid(forms.NextTongueForm, request)
    advancement.buy_rank(character, TONGUE + given["name"], given["rank"], given["price"], by=seat)


@action
def destiny(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    advancement.buy_destiny(
        own_subject(Character, seat, pk), **valid(forms.PriceForm, request), by=seat
    )


@action
def take(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse | None:
    character = own_subject(Character, seat, pk)
    given = valid(QualityForm, request, book=rulebook(seat.campaign))
    return _asked(request, seat, quality_requests.ask_to_take(character, **given, by=seat))


@action
def buy_off(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse | None:
    character, given = own_subject(Character, seat, pk), valid(RowForm, request)
    return _asked(request, seat, quality_requests.ask_to_buy_off(character, given["row"], by=seat))


@action
def give_up(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    advancement.give_up(own_subject(Character, seat, pk), valid(RowForm, request)["row"], by=seat)


@action
def name_companion(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character, given = own_subject(Character, seat, pk), valid(forms.CompanionForm, request)
    advancement.name_companion(character, given["row"], given["name"], by=seat)


def _asked(request: HttpRequest, seat: Seat, asked: Request) -> HttpResponse | None:
    """A Narrator's own request is granted at once, unless the party must consent."""
    grant_own(asked, by=seat)
    if seat.is_narrator and asked.is_waiting:
        return go_to(request, asked.get_absolute_url())
    said = f"Done: {asked.title}." if seat.is_narrator else "Your request is sent to the Narrator."
    messages.success(request, said)
    return None
