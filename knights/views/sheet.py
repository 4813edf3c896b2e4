"""The sheet, and what a player keeps up on it and its tabs."""

from functools import cache, partial
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from campaigns.forms import VersionedTextForm, valid
from campaigns.models import Seat, State, known_to
from campaigns.models.subjects import HAS_PLAYED
from campaigns.permissions import own_subject, seen_subject
from campaigns.services.leaving import ENDS
from campaigns.views.decorators import action, page
from campaigns.views.ledger import entries
from campaigns.views.responses import go_to
from campaigns.waiting import waiting_for
from knights.forms import play as forms
from knights.ledger import money
from knights.models import Knight, Manor
from knights.pages.builder import STEPS, BuilderPage
from knights.pages.economy import manor_section
from knights.pages.family import close_family, inheritance_of
from knights.pages.rolling import after_a_blow
from knights.pages.sheet import SheetPage
from knights.services import directed_traits, rewards, sheet_edits
from knights.services.creation import builder
from knights.services.health import harm
from rules.pendragon.sheet import DirectedTrait
from rules.store import pendragon

SENT = "Your request is sent to the Narrator."
TOPICS = {"glory": ("Glory", ("glory",)), "money": ("Money", ("money",))}


def render_tab(
    request: HttpRequest, seat: Seat, pk: UUID, template: str, **more: Any
) -> HttpResponse:
    """Until the Narrator has approved it, a knight has no numbers to show."""
    loaded = Knight.objects.select_related("player__account", "heir_of", "person")
    manors = Manor.objects.filter(knight=OuterRef("pk")).values("name")
    loaded = loaded.annotate(manor_names=ArraySubquery(manors))
    knight = seen_subject(loaded.prefetch_related("belongings", "wounds"), seat, pk)
    is_mine = knight.is_run_by(seat)
    if knight.is_draft and is_mine:
        unfinished = {each.step for each in builder.problems(knight, builder.draft_of(knight))}
        step = next((each for each in STEPS if each.slug in unfinished), STEPS[-1])
        return go_to(request, reverse("knight-builder", args=[seat.campaign_id, pk, step.slug]))
    family = cache(partial(close_family, knight, seat))
    context = {
        "knight": knight,
        "subject": knight,
        "is_mine": is_mine,
        "can_act": is_mine and knight.in_play,
        "has_left": knight.state in ENDS,
        "heirs": knight.heirs.filter(known_to(seat)).exclude(state=State.ABANDONED),
        "family": family,
        "is_married": lambda: any(each.is_spouse for each in family()),
        "waiting": waiting_for(knight) if is_mine else (),
    }
    if is_mine and knight.state == State.SUBMITTED and not knight.entry:
        context |= {"page": BuilderPage(builder.draft_of(knight)), **inheritance_of(knight)}
    if knight.state not in (*HAS_PLAYED, State.ARCHIVED):
        return render(request, "knights/sheet/unmade.html", context)
    shown = SheetPage(knight, pendragon(seat.campaign), is_mine=is_mine, day=seat.campaign.day)
    return render(request, template, context | more | {"page": shown})


@page
def show(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    return render_tab(request, seat, pk, "knights/sheet/page.html")


@page
def belongings(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    manors = manor_section(own_subject(Knight, seat, pk), seat)
    return render_tab(request, seat, pk, "knights/belongings.html", **manors)


@page
def ledger(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    found = entries(request, seat, own_subject(Knight, seat, pk), TOPICS, {"money": money})
    return render_tab(request, seat, pk, "knights/ledger.html", **found)


@action
def text(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    sheet_edits.write(own_subject(Knight, seat, pk), **valid(VersionedTextForm, request), by=seat)


@action
def blow(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    """Shown like a roll, until dismissed: it may call for one."""
    knight, given = own_subject(Knight, seat, pk), valid(forms.BlowForm, request)
    event = harm.take_blow(knight, **given, by=seat)
    context = after_a_blow(knight, seat, given["blow"], given["behind"]) | {"event": event}
    return render(request, "knights/sheet/blow.html", context)


@action
def check(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    knight, given = own_subject(Knight, seat, pk), valid(forms.CheckForm, request)
    rewards.seek_check(knight, given["stat"], given["note"], by=seat)
    messages.success(request, "Experience check granted." if seat.is_narrator else SENT)


@action
def passion(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    knight = own_subject(Knight, seat, pk)
    rewards.seek_passion(knight, **valid(forms.PassionForm, request), by=seat)
    messages.success(request, "Passion added." if seat.is_narrator else SENT)


@action
def directed_trait(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    knight = own_subject(Knight, seat, pk)
    directed_traits.seek(knight, DirectedTrait(**valid(forms.DirectedTraitForm, request)), by=seat)
    messages.success(request, "Saved." if seat.is_narrator else SENT)


@action
def features(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    knight = own_subject(Knight, seat, pk)
    sheet_edits.set_features(knight, **valid(forms.FeaturesForm, request), by=seat)


@action
def ideal(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    knight = own_subject(Knight, seat, pk)
    sheet_edits.pick_ideal(knight, valid(forms.IdealForm, request)["ideal"], by=seat)


@action
def gain(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    sheet_edits.gain(own_subject(Knight, seat, pk), **_belonging(request, seat), by=seat)


@action
def amend(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    knight, row = own_subject(Knight, seat, pk), valid(forms.RowForm, request)["row"]
    sheet_edits.amend(knight, row, **_belonging(request, seat), by=seat)


@action
def lose(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    sheet_edits.lose(own_subject(Knight, seat, pk), valid(forms.RowForm, request)["row"], by=seat)


@action
def purse(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    knight, given = own_subject(Knight, seat, pk), valid(forms.PurseForm, request)
    sheet_edits.count_money(knight, given["way"] * given["pence"], given["reason"], by=seat)


def _belonging(request: HttpRequest, seat: Seat) -> dict[str, Any]:
    return valid(forms.TypedBelongingForm, request, book=pendragon(seat.campaign))
