from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from battles.access import narrators_battle
from battles.ending import forms, pages, recording, result, survivors
from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.problems import Refusal
from campaigns.views.decorators import action, page
from campaigns.views.responses import go_to
from rules.store import rulebook


@action
def stop(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    battle = narrators_battle(seat, pk)
    survivors.stop(battle, valid(forms.WinnerForm, request)["winner"], by=seat)
    return go_to(request, battle.get_absolute_url())


@action
def set_winner(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    battle = narrators_battle(seat, pk)
    survivors.set_winner(battle, valid(forms.WinnerForm, request)["winner"], by=seat)


@page
def foresee(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    """What the form would write as it stands."""
    found = result.Result(narrators_battle(seat, pk), rulebook(seat.campaign))
    try:
        given = valid(forms.ResultForm, request, result=found)
    except Refusal as refusal:
        return render(request, "battles/ending/preview.html", {"why": str(refusal)})
    preview = pages.preview(found, given["spoils"], given["glory"])
    return render(request, "battles/ending/preview.html", {"preview": preview})


@action
def write(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    battle = narrators_battle(seat, pk)
    found = result.Result(battle, rulebook(seat.campaign))
    recording.write(battle, **valid(forms.ResultForm, request, result=found), by=seat)
    return go_to(request, battle.get_absolute_url())
