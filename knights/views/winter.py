from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render

from campaigns.forms import valid
from campaigns.forms.narrator_page import MonthForm
from campaigns.models import Seat
from campaigns.permissions import narrator_only, own_subject, seen_subject
from campaigns.services.leaving import ENDS
from campaigns.views.decorators import action, page
from dice.core.source import Dice, fair
from dice.real import dice_for
from knights.forms import winter as forms
from knights.models import Knight
from knights.pages.winter import course
from knights.services import year
from knights.services.winter import step as winter
from knights.services.winter.economy import roll_harvest, settle
from knights.services.winter.stable import roll as roll_stable
from rules.pendragon.winter.phase import AGING_FACES
from rules.store import pendragon


def due_step(
    request: HttpRequest, seat: Seat, pk: UUID, step: str, dice: Dice = fair
) -> winter.Step:
    knight = own_subject(Knight, seat, pk)
    return winter.Step(knight, valid(forms.WinterForm, request)["winter"], step, seat, dice)


@page
def show(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    knight = seen_subject(Knight, seat, pk)
    if not knight.attributes:
        return HttpResponseRedirect(knight.get_absolute_url())
    frame = {"subject": knight, "has_left": knight.state in ENDS}
    return render(request, "knights/winter/page.html", course(knight, seat) | frame)


@action
def experience(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    with dice_for(request, seat) as dice:
        due_step(request, seat, pk, "experience", dice).experience()


@action
def aging(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    with dice_for(request, seat, first_throw=AGING_FACES) as dice:
        due_step(request, seat, pk, "aging", dice).aging()


@action
def harvest(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    with dice_for(request, seat) as dice:
        step = due_step(request, seat, pk, "economy", dice)
        roll_harvest(step, **valid(forms.HarvestForm, request))


@action
def economy(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    with dice_for(request, seat) as dice:
        step = due_step(request, seat, pk, "economy", dice)
        settle(step, **valid(forms.EconomyForm, request, book=step.ledger.book))


@action
def stable(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    with dice_for(request, seat) as dice:
        roll_stable(due_step(request, seat, pk, "stable", dice), **valid(forms.StableForm, request))


@action
def note(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    knight = own_subject(Knight, seat, pk)
    given = valid(forms.PlainNoteForm, request, book=pendragon(seat.campaign))
    step = winter.Step(knight, given["winter"], given["step"], seat, as_note=True)
    step.write_note(given["note"], given["standard"] or "", given["income"] or 0)


@action
def roll_points(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    with dice_for(request, seat) as dice:
        due_step(request, seat, pk, "training", dice).roll_skill_points()


@action
def place_points(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    step = due_step(request, seat, pk, "training")
    step.place_skill_points(valid(forms.PointsForm, request, book=step.ledger.book))


@action
def train(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    step, given = due_step(request, seat, pk, "training"), valid(forms.StatisticForm, request)
    step.train(given["statistic"], lower=given["lower"])


@action
def glory(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    due_step(request, seat, pk, "glory").glory()


@action
def bonus(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    due_step(request, seat, pk, "bonus").bonus(valid(forms.StatisticForm, request)["statistic"])


@action
def take_back(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    knight, given = seen_subject(Knight, seat, pk), valid(forms.TakeBackForm, request)
    winter.take_back(knight, given["winter"], given["event"], by=seat)


@action
def open_winter(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    messages.success(request, year.open_winter(valid(MonthForm, request)["month"], by=seat).text)


@action
def turn_year(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    given = valid(forms.TurnForm, request)
    messages.success(request, year.turn_year(given["winter"], anyway=given["anyway"], by=seat).text)


@action
def undo_opening(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    seen = valid(forms.WinterForm, request)["winter"]
    messages.success(request, year.undo_opening(seen, by=seat))


@action
def undo_turning(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    seen = valid(forms.TurningForm, request)["turning"]
    messages.success(request, year.undo_turning(seen, by=seat))


@action
def set_year(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    messages.success(request, year.set_year(valid(forms.YearForm, request)["year"], by=seat).text)
