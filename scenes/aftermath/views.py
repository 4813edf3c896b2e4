from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import narrator_only
from campaigns.problems import Refusal
from campaigns.views.decorators import action, page
from campaigns.views.responses import go_to
from knights.services.rewards import in_play
from scenes.aftermath.ending import end_fight
from scenes.aftermath.forms import EndingForm, SeenForm
from scenes.aftermath.proposal import Proposal
from scenes.melee import rounds
from scenes.melee.field import Field


@page
def ending(request: HttpRequest, seat: Seat) -> HttpResponse:
    narrator_only(seat)
    scene = seat.campaign.scenes.filter(is_open=True).first()
    context = {"scene": scene, "proposal": scene and Proposal(Field(scene, seat.campaign))}
    return render(request, "scenes/aftermath/ending.html", context)


@action
def end(request: HttpRequest, seat: Seat) -> HttpResponse:
    narrator_only(seat)
    proposal = Proposal(rounds.current(seat))
    if valid(SeenForm, request)["seen"] != proposal.version:
        raise Refusal("The fight has changed. Check the Glory again, and then end the fight.")
    end_fight(**valid(EndingForm, request, proposal=proposal), by=seat)
    messages.success(request, "The fight is over.")
    is_anyone_hurt = in_play(seat).exclude(player=None).filter(wounds__isnull=False).exists()
    next_page = "healing" if is_anyone_hurt else "narrator"
    return go_to(request, reverse(next_page, args=[seat.campaign_id]))
