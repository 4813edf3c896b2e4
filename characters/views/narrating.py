"""The Narrator's page of a character."""

from uuid import UUID

from django.db.models import prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import narrator_only, narrators_subject, seen_subject
from campaigns.services.leaving import ENDS
from campaigns.views.decorators import action, page
from characters.forms import growth as forms
from characters.forms.npcs import NpcRankForm
from characters.models import SHEET_ROWS, Character
from characters.pages.growth import GrowthPage
from characters.services.growth import cohorts
from characters.services.narrator import adjustments, leaving_play, npc_ranks
from characters.validation import CharacterValidation
from houses.lists import houses_to_choose
from rules.store import rulebook


@page
def show(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    narrator_only(seat)
    character = seen_subject(Character, seat, pk)
    prefetch_related_objects([character], *SHEET_ROWS, "waivers")
    validation = CharacterValidation(character, rulebook(seat.campaign))
    context = {
        "character": character,
        "subject": character,
        "page": GrowthPage(validation),
        "numbers": adjustments.adjustable(validation.sheet),
        "adjustments": [(row, adjustments.label_of(row)) for row in character.adjustments.all()],
        "has_left": character.state in ENDS,
        "houses": houses_to_choose(seat),
    }
    return render(request, "characters/narrator.html", context)


@action
def link_cohort(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    leader, given = narrators_subject(Character, seat, pk), valid(forms.CohortForm, request)
    cohort = given["cohort"] and seen_subject(Character, seat, given["cohort"])
    cohorts.link(leader, given["row"], cohort, by=seat)


@action
def set_rank(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character = narrators_subject(Character, seat, pk)
    npc_ranks.set_rank(character, **valid(NpcRankForm, request), by=seat)


@action
def bring_back(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    leaving_play.bring_back(narrators_subject(Character, seat, pk), by=seat)
