from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import own_subject
from campaigns.views.decorators import action
from dice.real import dice_for
from knights.forms import winter_family as forms
from knights.forms.winter import WinterForm
from knights.models import Knight
from knights.services.winter import family
from knights.services.winter.family import consent, courting, naming, weddings
from knights.views.winter import due_step


@action
def finish(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    with dice_for(request, seat) as dice:
        step = due_step(request, seat, pk, "family", dice)
        family.finish(step, **valid(forms.FamilyForm, request))


@action
def court(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    with dice_for(request, seat) as dice:
        step = due_step(request, seat, pk, "family", dice)
        courting.court(step, **valid(forms.CourtshipForm, request))


@action
def marry(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    with dice_for(request, seat) as dice:
        step = due_step(request, seat, pk, "family", dice)
        courting.marry(step, **valid(forms.WeddingForm, request, book=step.ledger.book))


@action
def propose(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    step = due_step(request, seat, pk, "family")
    messages.success(request, weddings.propose(step, **valid(forms.ProposalForm, request)))


@action
def rename(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    knight = own_subject(Knight, seat, pk)
    given = valid(WinterForm, request) | valid(forms.NamingForm, request)
    messages.success(request, naming.rename(knight, **given, by=seat).text)


@action
def answer(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    knight = own_subject(Knight, seat, pk)
    event = consent.answer(knight, **valid(forms.ConsentForm, request), by=seat)
    messages.success(request, event.text)
