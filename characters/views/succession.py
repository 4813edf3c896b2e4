"""The succession: one form, then what it would do, then doing it."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from campaigns.forms import use_own_messages, valid
from campaigns.models import Seat
from campaigns.problems import Refusal
from campaigns.views.decorators import action, page
from campaigns.views.responses import go_to
from characters.forms.succession import SeenForm, SuccessionForm
from characters.household import Household
from characters.pages.succession import SuccessionPage
from characters.services.household import succession
from characters.services.household.succession_plan import Succession
from houses.refusals import BadChoice
from houses.views.access import narrators_house
from rules.store import rulebook


@page
def show(request: HttpRequest, seat: Seat, pk: UUID, who: UUID) -> HttpResponse:
    house = narrators_house(seat, pk)
    people = Household(house, seat, rulebook(seat.campaign))
    shown = SuccessionPage(people, people.find(who))
    given = {name: request.GET.get(name, "") for name in SuccessionForm.base_fields}
    if not given["state"]:
        given = shown.suggested
    use_own_messages(form := SuccessionForm(given))
    questions = list(form.questions(shown))
    context: dict[str, Any] = {"house": house, "page": shown, "given": given}
    if "preview" in request.GET and form.is_valid():
        try:
            plan = Succession(**form.cleaned_data)
            events = succession.preview(house, who, plan, by=seat)
            context |= {"events": events, "seen": succession.fingerprint(events)}
        except BadChoice as refusal:
            form.add_error(refusal.part, str(refusal))
        except Refusal as refusal:
            form.add_error(None, str(refusal))
    if faulty := next((each for each in questions if each.errors), None):
        faulty.field.widget.attrs["autofocus"] = True  # It may be below the first screen.
    asked = {each.name for each in questions}
    problems = [errors[0] for name, errors in form.errors.items() if name not in asked]
    context |= {"questions": questions, "problems": problems}
    return render(request, "characters/household/succession.html", context)


@action
def confirm(request: HttpRequest, seat: Seat, pk: UUID, who: UUID) -> HttpResponse:
    house = narrators_house(seat, pk)
    plan = Succession(**valid(SuccessionForm, request))
    succession.succeed(house, who, plan, valid(SeenForm, request)["seen"], by=seat)
    messages.success(request, "The succession is done.")
    return go_to(request, reverse("house-household", args=[seat.campaign_id, pk]))
