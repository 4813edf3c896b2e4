"""Rolling for a character, from their sheet or from the scene's page."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns.forms import valid
from campaigns.models import Audience, Event, Seat, State, Subject, Visibility, is_listed, known_to
from campaigns.permissions import own_subject, seen_subject
from campaigns.problems import Refusal
from campaigns.text import alphabetical
from campaigns.views.decorators import action, page
from characters.forms.play import AmendForm, PlanForm
from characters.models import Character
from characters.pages.panel import Panel
from characters.services.play import change_roll
from characters.services.play.preparing import NOBODY, Others
from characters.views.rolling import new_result, result
from dice.real import dice_for
from rules.store import rulebook
from scenes.services.rolling import before_roll, rolls
from scenes.services.rolling.acts import characters_in_scene, parties_to


@page
def panel(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    character, given, others = asked_for(request, seat, pk)
    plan, book = given["plan"], rulebook(seat.campaign)
    in_scene = characters_in_scene(seat.campaign_id)
    parties = parties_to(character, others) if character.pk in in_scene else None
    bare = before_roll.prepare(character, plan, others, parties, book)
    plan = replace(bare.plan, roll_options=plan.roll_options)
    shown = Panel(bare, plan, sees_all=seat.is_narrator)
    nameable = Subject.objects.filter(others_in_play(character, seat, in_scene), kind="character")
    names = nameable.values_list("pk", "name", named=True)
    context = {
        "character": character,
        "book": book,
        "given": given,
        "plan": plan,
        "panel": shown,
        "prepared": shown.prepared,
        "problem": shown.problem or before_roll.why_not(character, shown.prepared, parties, seat),
        "others": sorted(names, key=lambda each: alphabetical(each.name)),
        "is_as_healer": not character.is_run_by(seat),
    }
    return render(request, "characters/panel/panel.html", context)


@action
def roll(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    character, given, others = asked_for(request, seat, pk)
    with dice_for(request, seat) as dice:
        shots = rolls.roll_test(
            character, given["plan"], others, audience=given["audience"], by=seat, dice=dice
        )
    return new_result(request, character, shots)


@action
def amend(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    character, given = own_subject(Character, seat, pk), valid(AmendForm, request)
    event = get_object_or_404(Event.objects.seen_by(seat), subject=character, pk=given["event"])
    with dice_for(request, seat) as dice:
        rolls.amend_roll(character, event, given["amendment"], by=seat, dice=dice)
    return result(request, seat, character, change_roll.open_rolls(character, seat))


def asked_for(
    request: HttpRequest, seat: Seat, pk: UUID
) -> tuple[Character, dict[str, Any], Others]:
    """A test is rolled by its character's player, or by the player of the healer who tends them."""
    character, book = seen_subject(Character, seat, pk), rulebook(seat.campaign)
    sent = request.POST if request.method == "POST" else request.GET
    if not (sent.get("healer") or character.is_run_by(seat)):
        raise PermissionDenied(f"{character} is not your character.")
    given = valid(PlanForm, request, book=book)
    others = named_others(character, seat, given)
    if not character.is_run_by(seat):
        if not (others.healer and others.healer.is_run_by(seat)):
            raise PermissionDenied(f"{character} is not your character.")
        given["audience"] = Audience.PUBLIC  # The patient's player must see it.
    elif "opponent" not in sent and (target := before_roll.target(character, given["test"], book)):
        given["opponent"], others = target.pk, replace(others, opponent=target)
    return character, given, others


def named_others(character: Character, seat: Seat, given: dict[str, Any]) -> Others:
    if not (given["opponent"] or given["healer"]):
        return NOBODY
    in_scene = characters_in_scene(seat.campaign_id)
    among = Character.objects.filter(others_in_play(character, seat, in_scene))
    opponent, healer = (
        given[role] and get_object_or_404(among, pk=given[role]) for role in ("opponent", "healer")
    )
    if healer and not healer.is_open and character.is_open:
        raise Refusal(f"{healer} is not Open, and this roll would show their Healing rank.")
    return Others(opponent, healer)


def others_in_play(character: Character, seat: Seat, in_scene: list[UUID]) -> Q:
    # Even the Narrator's roll for an open character is read by the players.
    nameable = known_to(seat) & is_listed()
    if character.is_open:
        nameable &= ~Q(visibility=Visibility.HIDDEN)
    return (nameable | Q(pk__in=in_scene)) & Q(state=State.APPROVED) & ~Q(pk=character.pk)
