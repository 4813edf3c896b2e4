from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import narrator_only, seen_subject
from campaigns.problems import Refusal
from campaigns.services import calendar
from campaigns.views.decorators import action, page
from houses.forms import holdings as forms
from houses.forms.actions import MonthSeenForm
from houses.models import House
from houses.pages import holdings as pages
from houses.pages.offers import Offers
from houses.proposals import BeginProject
from houses.services import actions, holding_edits, narrator_changes, projects
from houses.views.access import narrators_house
from rules.store import rulebook


@page
def show(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    house = seen_subject(House, seat, pk)
    context = pages.context(house, seat, rulebook(seat.campaign), request.GET.get("way", ""))
    return render(request, "houses/holdings/page.html", context)


@page
def preview_unit(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    """What the unit in the form would cost and be."""
    house = seen_subject(House.objects.prefetch_related("waivers"), seat, pk)
    book = rulebook(seat.campaign)
    offers = Offers(house, house.estate(book), is_gift="with_points" in request.GET)
    details = BeginProject(**valid(forms.ProjectForm, request, book=book))
    try:
        context = {"offer": offers.of(projects.project_of(offers.estate, details))}
    except Refusal as refusal:
        return render(request, "houses/holdings/unit.html#preview", {"why_not": refusal})
    return render(request, "houses/holdings/unit.html#preview", context)


@action
def build(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    house = seen_subject(House, seat, pk)
    details = BeginProject(**valid(forms.ProjectForm, request, book=rulebook(seat.campaign)))
    if "for_draft" in request.POST or not house.in_play:
        projects.add_to_draft(house, details, by=seat)
        return
    calendar.hold(seat, valid(MonthSeenForm, request)["month"])
    actions.act(house, details, by=seat)
    said = (
        "Done. This was the house's action for this month."
        if seat.is_narrator
        else "Sent to the Narrator for approval."
    )
    messages.success(request, said)


@action
def remove(request: HttpRequest, seat: Seat, pk: UUID, key: UUID) -> None:
    projects.remove_from_draft(seen_subject(House, seat, pk), key, by=seat)


@action
def rename(request: HttpRequest, seat: Seat, pk: UUID, key: UUID) -> None:
    house = seen_subject(House, seat, pk)
    if not house.is_draft:
        narrator_only(seat)
    holding_edits.rename(house, key, **valid(forms.RenameForm, request), by=seat)


@action
def drill(request: HttpRequest, seat: Seat, pk: UUID, key: UUID) -> None:
    house = seen_subject(House, seat, pk)
    if house.in_play and not holding_edits.may_drill(house, seat):
        raise PermissionDenied(
            "Only the players of the Head of House and the Steward can train units."
        )
    given = valid(forms.DrillForm, request, book=rulebook(seat.campaign))
    holding_edits.drill(house, key, **given, by=seat)


@action
def grant(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    house = narrators_house(seat, pk)
    details = BeginProject(**valid(forms.ProjectForm, request, book=rulebook(seat.campaign)))
    projects.grant(house, details, **valid(forms.GrantForm, request), by=seat)


@action
def move(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    house = narrators_house(seat, pk)
    given = valid(forms.NarratorChangeForm, request, book=rulebook(seat.campaign))
    narrator_changes.move_resources(house, **given, by=seat)


@action
def equip(request: HttpRequest, seat: Seat, pk: UUID, key: UUID) -> None:
    holding_edits.equip(narrators_house(seat, pk), key, **valid(forms.ReasonForm, request), by=seat)


@action
def destroy(request: HttpRequest, seat: Seat, pk: UUID, key: UUID) -> None:
    narrator_changes.destroy(
        narrators_house(seat, pk), key, **valid(forms.ReasonForm, request), by=seat
    )


@action
def give_up(request: HttpRequest, seat: Seat, pk: UUID, key: UUID) -> None:
    narrator_changes.give_up(
        narrators_house(seat, pk), key, **valid(forms.ReasonForm, request), by=seat
    )


@action
def shrink(request: HttpRequest, seat: Seat, pk: UUID, key: UUID) -> None:
    house, given = narrators_house(seat, pk), valid(forms.ShrinkForm, request)
    narrator_changes.shrink(house, key, given["smaller"], given["reason"], by=seat)


@action
def dispose(request: HttpRequest, seat: Seat, pk: UUID, key: UUID) -> None:
    house = narrators_house(seat, pk)
    given = valid(forms.DispositionForm, request, book=rulebook(seat.campaign))
    narrator_changes.set_disposition(house, key, given["disposition"], given["reason"], by=seat)


@action
def transfer(request: HttpRequest, seat: Seat, pk: UUID, key: UUID) -> None:
    house, given = narrators_house(seat, pk), valid(forms.TransferForm, request)
    receiver = seen_subject(House, seat, given.pop("receiver"))
    narrator_changes.transfer(house, key, receiver, **given, by=seat)
