"""Making someone on the tree playable, a bastard's surname, and a dowry after the wedding."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse

from campaigns.forms import NameForm, valid
from campaigns.forms.campaign import PlayerForm
from campaigns.models import Seat
from campaigns.permissions import narrator_only, seat_at
from campaigns.problems import Refusal
from campaigns.views.decorators import action, page
from campaigns.views.responses import go_to
from characters import alliances
from characters.forms.family import LaterDowryForm, PlayableForm
from characters.pages.alliances import payments
from characters.services.family import dowries, playable, surnames
from families.kin import Kin, Relative
from families.services import people
from families.views.finding import kept_person, known_person, row_of
from houses.lists import houses_to_choose
from rules.sifrp.character.aging import band_of
from rules.store import rulebook


@page
def make_playable(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    kin, person = _playable(seat, pk)
    book, years = rulebook(seat.campaign), kin.age(person.id)
    houses, usual = houses_to_choose(seat), playable.usual_house(person, kin)
    house = next((each for each in houses if each.pk == usual), None)
    context = {
        "person": person,
        "why_not": playable.why_not(person),
        "years": years,
        "band": None if years is None else band_of(years, book),
        "houses": houses,
        "usual_house": usual,
        "usual_player": _usual_player(person, seat),
        "station": house and playable.station_of(person.id, house, seat),
        "drawbacks": playable.fitting_drawbacks(person, kin, book),
    }
    return render(request, "characters/family/playable.html", context)


@action
def begin(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    kin, person = _playable(seat, pk)
    drawbacks = playable.fitting_drawbacks(person, kin, rulebook(seat.campaign))
    given = valid(PlayableForm, request, houses=houses_to_choose(seat), drawbacks=drawbacks)
    chosen = valid(PlayerForm, request)["player"]
    owner = seat_at(seat, chosen) if chosen and seat.is_narrator else seat
    player = None if owner.is_narrator else owner
    character = playable.begin(row_of(person, seat), player, **given, by=seat)
    step = reverse("character-builder", args=[seat.campaign_id, character.pk, "concept"])
    return go_to(request, step)


@action
def take_surname(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    kin, person = kept_person(seat, pk)
    if person.sheet:
        narrator_only(seat)
    name, suggested = valid(NameForm, request)["name"], surnames.suggested(person, kin, seat)
    if not (suggested and suggested[0] == name):
        raise Refusal(f"{person} has changed since you opened this page.")
    people.edit(row_of(person, seat), {"name": name}, by=seat)


@action
def pay_dowry(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    marriage = get_object_or_404(alliances.marriages_known_to(seat), pk=pk)
    couple = {str(each.pk): each for each in (marriage.first, marriage.second)}
    payers = {key: each.name for key, each in couple.items()}
    given = valid(LaterDowryForm, request, book=rulebook(seat.campaign), payers=payers)
    if not given["dowry"]:
        raise Refusal("Enter the amount of the dowry.")
    if given["seen"] != len(payments(seat, [marriage])[marriage]):
        raise Refusal("The dowry of this marriage has changed since you opened this page.")
    dowries.pay(marriage, given["dowry"], payer=couple[given["payer"]], by=seat)


def _playable(seat: Seat, pk: UUID) -> tuple[Kin, Relative]:
    """One of the seat's own family, or the Head who followed their character."""
    kin, person = known_person(seat, pk)
    return (kin, person) if _usual_player(person, seat) == seat.pk else kept_person(seat, pk)


def _usual_player(person: Relative, seat: Seat) -> UUID | None:
    heads = playable.heads_to_play(seat)
    return next((player for head, player in heads if head.person_id == person.id), None)
