from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.views.decorators import action
from campaigns.views.responses import go_to
from tourneys.access import narrators_contest
from tourneys.forms import RoundForm, StepForm
from tourneys.melee import as_a_scene, quick


class SceneForm(StepForm):
    teams = forms.IntegerField(min_value=1, max_value=as_a_scene.MOST_TEAMS)


@action
def start_scene(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    contest = narrators_contest(seat, pk, "melee")
    if not as_a_scene.start(contest, **valid(SceneForm, request), by=seat):
        return go_to(request, contest.get_absolute_url())
    return go_to(request, reverse("scene", args=[seat.campaign_id]))


@action
def draw(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    quick.draw(narrators_contest(seat, pk, "melee"), **valid(RoundForm, request), by=seat)


@action
def end_round(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    quick.end_round(narrators_contest(seat, pk, "melee"), **valid(StepForm, request), by=seat)
