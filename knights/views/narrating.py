"""The Narrator's page of a knight, and what the Narrator does for several at once."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse

from campaigns.forms import valid
from campaigns.forms.adjustments import AdjustForm, LeaveForm
from campaigns.models import Seat
from campaigns.permissions import narrator_only, narrators_subject, seen_subject
from campaigns.text import by_name
from campaigns.views.decorators import action, page
from campaigns.views.responses import go_to
from campaigns.words import counted, listed
from knights.forms import play as forms
from knights.forms.cast import NpcForm, NumbersForm
from knights.models import Knight
from knights.pages.cast import editable
from knights.services import editing, narrating, passion_states, rewards
from knights.services.creation import cast
from knights.views.sheet import render_tab
from rules.pendragon import ideals
from rules.store import pendragon


@action
def award(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    among = rewards.in_play(seat) | rewards.out_of_play(seat)
    checks = [key for group in rewards.checkable(among, seat).values() for key in group]
    given = valid(forms.AwardForm, request, among=among, checks=checks)
    chosen = given.pop("knights")
    if given.pop("whole_party"):
        chosen |= rewards.in_play(seat).exclude(player=None)
    chosen = by_name(chosen)
    missed = rewards.award(chosen, **given, by=seat)
    messages.success(request, " ".join([f"Awarded to {listed(chosen)}.", *missed]))


@action
def begin_meeting(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    passion_states.begin_meeting(by=seat)


@page
def show(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    narrator_only(seat)
    sheet = seen_subject(Knight, seat, pk).sheet(pendragon(seat.campaign))
    context = {"numbers": narrating.adjustable(sheet), "editable": editable(sheet)}
    return render_tab(request, seat, pk, "knights/narrator.html", **context)


@action
def create_npc(request: HttpRequest, seat: Seat) -> HttpResponse:
    narrator_only(seat)
    book = pendragon(seat.campaign)
    given = valid(NpcForm, request, book=book)
    knight = cast.create_npc(**given, by=seat)
    said = f"{knight} is in play, hidden from the players."
    aim = book.ideals.get(given["wishes"].ideal)
    if aim and (short := ideals.shortfall(knight.sheet(book), aim)):
        said += f" {knight} is {counted(short, 'trait point')} short of {aim}."
    messages.success(request, said)
    return go_to(request, knight.get_absolute_url())


@action
def set_numbers(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    knight = narrators_subject(Knight, seat, pk)
    given = valid(NumbersForm, request, sheet=knight.sheet(pendragon(seat.campaign)))
    messages.success(request, editing.set_numbers(knight, given, by=seat).text)


@action
def adjust(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    event = narrating.adjust(
        narrators_subject(Knight, seat, pk), **valid(AdjustForm, request), by=seat
    )
    messages.success(request, event.text)


@action
def rub_out(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrating.rub_out(
        narrators_subject(Knight, seat, pk), valid(forms.StatForm, request)["stat"], by=seat
    )


@action
def restore(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrating.restore(narrators_subject(Knight, seat, pk), by=seat)


@action
def leave(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrating.leave(narrators_subject(Knight, seat, pk), **valid(LeaveForm, request), by=seat)


@action
def bring_back(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrating.bring_back(narrators_subject(Knight, seat, pk), by=seat)
