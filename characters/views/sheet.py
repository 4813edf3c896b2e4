"""The sheet."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from campaigns.models import Seat
from campaigns.permissions import seen_subject
from campaigns.views.decorators import page
from campaigns.views.responses import go_to
from campaigns.waiting import waiting_for
from characters.models import Character
from characters.pages.builder import STEPS
from characters.pages.cohorts import bonds
from characters.pages.sheet import SheetPage
from characters.services.household import gifts
from characters.validation import CharacterValidation
from rules.store import rulebook


@page
def show(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    character = seen_subject(Character.with_sheets(), seat, pk)
    validation, is_mine = (
        CharacterValidation(character, rulebook(seat.campaign)),
        character.is_run_by(seat),
    )
    if character.is_draft and is_mine:
        unfinished = {problem.step for problem in validation.problems}
        step = next((each for each in STEPS if each.slug in unfinished), STEPS[-1])
        return go_to(request, reverse("character-builder", args=[seat.campaign_id, pk, step.slug]))
    shown, can_act = SheetPage(validation), is_mine and character.in_play
    context = {
        "character": character,
        "subject": character,
        "page": shown,
        "book": validation.book,
        "is_mine": is_mine,
        "can_act": can_act,
        "switches": shown.condition.switches_shown(can_act=can_act, is_narrator=seat.is_narrator),
        "waiting": waiting_for(character) if is_mine else (),
        "problems": validation.problems if can_act else (),
    }
    if (house := character.house) and character.is_head and character.player == seat:
        context["asked_of_the_head"] = gifts.asked_of(house, gifts.INFLUENCE)
    return render(request, "characters/sheet.html", context | bonds(character, seat))
