"""The Gear page, and its actions."""

from uuid import UUID

from django.contrib import messages
from django.db.models import prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns.forms import valid
from campaigns.models import Event, Request, Seat, is_listed, known_to
from campaigns.permissions import own_subject
from campaigns.services.sent_back import sent_back
from campaigns.text import alphabetical
from campaigns.views.decorators import action, page
from campaigns.views.responses import go_to
from characters.forms import gear as forms
from characters.models import SHEET_ROWS, Character
from characters.pages.gear import GearPage
from characters.services.gear import items, narrator_grants, trading
from characters.services.narrator import rewards
from characters.validation import CharacterValidation
from rules.store import rulebook


@page
def show(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    character = own_subject(Character, seat, pk)
    if character.beast or not character.in_play:
        return go_to(request, character.get_absolute_url())
    prefetch_related_objects([character], *SHEET_ROWS)
    validation = CharacterValidation(character, rulebook(seat.campaign))
    waiting = character.requests.filter(answer=Request.Answer.WAITING)
    others = rewards.in_play(seat).filter(known_to(seat), is_listed()).exclude(pk=pk)
    names = sorted(others.values_list("pk", "name"), key=lambda each: alphabetical(each[1]))
    context = {
        "character": character,
        "subject": character,
        "page": GearPage(validation, making="making" in request.GET, at_home="home" in request.GET),
        "book": validation.book,
        "others": names,
        "size": len(names) + len(validation.sheet.possessions),
        "sent_back": sent_back(character.requests.filter(kind__in=narrator_grants.REQUESTS), seat),
        "waiting": waiting.filter(kind__in=narrator_grants.REQUESTS),
    }
    return render(request, "characters/gear.html", context)


@action
def buy(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character = own_subject(Character, seat, pk)
    given = valid(forms.PurchaseForm, request, book=rulebook(seat.campaign))
    tell(request, trading.buy(character, **given, by=seat))


@action
def part_with(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character, given = own_subject(Character, seat, pk), valid(forms.PartingForm, request)
    lot = character, given["row"], given["quantity"]
    match given["way"]:
        case "sell":
            done: Event | Request = trading.sell(*lot, by=seat)
        case "sell-at":
            done = narrator_grants.sell_at(*lot, valid(forms.SumForm, request)["pennies"], by=seat)
        case "hand":
            done = trading.hand_gear(*lot, _recipient(request, seat), by=seat)
        case _:
            done = trading.discard(*lot, by=seat)
    tell(request, done)


@action
def pay(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character, given = own_subject(Character, seat, pk), valid(forms.PaymentForm, request)
    payment = character, given["pennies"], given["reason"]
    match given["way"]:
        case "out":
            done: Event | Request = trading.pay_out(*payment, by=seat)
        case "in":
            done = narrator_grants.take_payment(*payment, by=seat)
        case _:
            done = trading.hand_coin(*payment, _recipient(request, seat), by=seat)
    tell(request, done)


@action
def loot(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character = own_subject(Character, seat, pk)
    given = valid(forms.LootForm, request, book=rulebook(seat.campaign))
    tell(request, narrator_grants.take_loot(character, **given, by=seat))


@action
def rename(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character, given = own_subject(Character, seat, pk), valid(forms.RenameForm, request)
    items.rename(character, given["row"], given["name"], was=given["was"], by=seat)


def _recipient(request: HttpRequest, seat: Seat) -> Character:
    return get_object_or_404(
        Character, known_to(seat), pk=valid(forms.RecipientForm, request)["to"]
    )


def tell(request: HttpRequest, done: Event | Request) -> None:
    """The page is long, and what changed may be out of sight."""
    said = done.text if isinstance(done, Event) else "Your request is sent to the Narrator."
    messages.success(request, said)
