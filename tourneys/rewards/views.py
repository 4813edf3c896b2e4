from uuid import UUID

from django import forms
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from campaigns.forms import Pick, valid, words
from campaigns.models import Seat
from campaigns.views.decorators import action
from tourneys.access import narrators_contest, tourneys_for
from tourneys.models import Contest, Ransom
from tourneys.rewards import champions, ransoms


class ChampionForm(forms.Form):
    def __init__(self, data: object, contest: Contest) -> None:
        super().__init__(data)  # type: ignore[arg-type]
        self.fields["champion"] = Pick({str(e.pk): e for e in contest.everyone()}, label="Champion")


class OutcomeForm(forms.Form):
    outcome = Pick(words(*ransoms.SETTLEMENTS))


@action
def name_champion(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    contest = narrators_contest(seat, pk)
    champions.name(valid(ChampionForm, request, contest=contest)["champion"], by=seat)


@action
def settle(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    ransom = get_object_or_404(Ransom, contest__tourney__in=tourneys_for(seat), pk=pk)
    if not (allowed := ransoms.choices(ransom, seat)):
        raise PermissionDenied("That ransom is between other people.")
    if (outcome := valid(OutcomeForm, request)["outcome"]) not in allowed:
        raise PermissionDenied("That choice belongs to the other side.")
    ransoms.settle(ransom, outcome, by=seat)
