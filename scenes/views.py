from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import narrator_only
from campaigns.problems import Refusal
from campaigns.views.decorators import action, page
from campaigns.views.responses import go_to
from rules.store import rulebook
from scenes import forms
from scenes.melee.page import FightPage
from scenes.models import Blow, Participant, Side
from scenes.pages.scene import ScenePage
from scenes.pages.start import start_form
from scenes.services import defeats, dispositions, going_back, moves, sheets, taking_damage, turns
from scenes.services.rolling import rolls
from scenes.services.setup import scene_setup, side_setup


@page
def show(request: HttpRequest, seat: Seat) -> HttpResponse:
    given = valid(forms.ActingForm, request)
    scene = seat.campaign.scenes.filter(is_open=True).first()
    context = {"scene": scene, **(start_form(seat) if seat.is_narrator else {})}
    if not scene:
        return render(request, "scenes/none.html", context)
    acting = given["acting"] if given["turn"] in (None, scene.turns) else None
    if seat.campaign.game == "pendragon":
        context["page"] = FightPage(scene, seat, acting)
        return render(request, "scenes/melee/fight.html", context)
    context |= {"page": ScenePage(scene, seat, acting), "book": rulebook(seat.campaign)}
    return render(request, "scenes/scene.html", context)


@action
def begin(request: HttpRequest, seat: Seat) -> HttpResponse:
    narrator_only(seat)
    scene_setup.begin(**valid(forms.BeginForm, request, seat=seat), by=seat)
    return go_to(request, reverse("scene", args=[seat.campaign_id]))


@action
def join(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    scene_setup.join(**valid(forms.JoinForm, request, seat=seat), by=seat)


@action
def roll_the_rest(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    sheets.drop_the_fallen(seat)
    rolls.roll_the_rest(by=seat)


@action
def come_to_blows(request: HttpRequest, seat: Seat) -> None:
    scene_setup.come_to_blows(by=seat)


@action
def end_turn(request: HttpRequest, seat: Seat) -> None:
    turns.end_turn(valid(forms.TurnForm, request)["turn"], by=seat)
    sheets.drop_the_fallen(seat)


@action
def go_back(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    going_back.go_back(valid(forms.TurnForm, request)["turn"], by=seat)


@action
def move(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    participant = run_by(seat, taking_part(seat, pk))
    given = valid(forms.MoveForm, request, book=rulebook(seat.campaign))
    moves.make_move(participant, **given, by=seat)


@action
def stance(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    participant = run_by(seat, taking_part(seat, pk))
    given = valid(forms.StanceForm, request, book=rulebook(seat.campaign))
    scene_setup.set_stance(participant, **given, by=seat)


@action
def disposition(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    npc = taking_part(seat, pk)
    given = valid(forms.DispositionForm, request, book=rulebook(seat.campaign))
    chosen, lasts = given["disposition"]
    dispositions.set_in_scene(npc, given["toward"], chosen, lasts=lasts, by=seat)


@action
def outcome(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    loser = taking_part(seat, pk)
    if loser.victor:
        run_by(seat, loser.victor)
    else:
        narrator_only(seat)
    given = valid(forms.OutcomeForm, request, book=rulebook(seat.campaign))
    defeats.choose_outcome(loser, **given, by=seat)


@action
def target(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    participant = run_by(seat, taking_part(seat, pk))
    scene_setup.choose_target(participant, valid(forms.TargetForm, request)["opponent"], by=seat)


@action
def side(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    side_setup.move(taking_part(seat, pk), valid(forms.ChangeSidesForm, request)["side"], by=seat)


@action
def edit_side(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    side = get_object_or_404(Side, scene__campaign=seat.campaign_id, pk=pk)
    side_setup.change(side.pk, **valid(forms.SideForm, request), by=seat)


@action
def defeat(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    defeats.declare(taking_part(seat, pk), by=seat)


@action
def answer(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    if not Blow.objects.filter(pk=pk).exists():
        raise Refusal("That hit no longer counts: its roll was changed or undone.")
    blow = get_object_or_404(Blow, target__scene__campaign=seat.campaign_id, pk=pk)
    run_by(seat, blow.target)
    match valid(forms.AnswerForm, request)["answer"]:
        case "set-aside":
            narrator_only(seat)
            taking_damage.set_aside(blow, by=seat)
        case "suffer" | "destiny" as how:
            taking_damage.suffer_fumble(blow, with_destiny=how == "destiny", by=seat)
        case "wound":
            taking_damage.answer(blow, wound=True, by=seat)
        case softened:
            taking_damage.answer(blow, softened=int(softened), by=seat)


def taking_part(seat: Seat, pk: UUID) -> Participant:
    return get_object_or_404(Participant, scene__campaign=seat.campaign_id, pk=pk)


def run_by(seat: Seat, participant: Participant) -> Participant:
    if not participant.character.is_run_by(seat):
        raise PermissionDenied(f"{participant} is not your character.")
    return participant
