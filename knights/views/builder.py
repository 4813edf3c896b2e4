"""The builder."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from campaigns.builder import builder_frame, new_draft, report_for, show_report
from campaigns.forms import VersionedTextForm, valid
from campaigns.models import Seat
from campaigns.permissions import own_subject
from campaigns.views.campaign import name_and_player
from campaigns.views.cast import is_begun_hidden
from campaigns.views.decorators import action, page
from campaigns.views.responses import go_to
from dice.real import dice_for
from knights.forms.builder import (
    AimForm,
    ChoiceForm,
    FeatureForm,
    FinishForm,
    KeepGloryForm,
    PointsForm,
    TableForm,
    WishesForm,
)
from knights.forms.play import IdealForm
from knights.models import Knight
from knights.pages.builder import STEPS, BuilderPage
from knights.pages.family import inheritance_of
from knights.pages.report import report
from knights.services.creation import builder, finishing
from rules.pendragon.creation import checks
from rules.pendragon.generator.finishing import Finished
from rules.store import pendragon


@page
def new(request: HttpRequest, seat: Seat) -> HttpResponse:
    context = new_draft(request, "knight", "knight-begin") | {"book": pendragon(seat.campaign)}
    return render(request, "knights/builder/new.html", context)


@action
def begin(request: HttpRequest, seat: Seat) -> HttpResponse:
    """With a role, a quick knight; with only a name, a blank draft."""
    name, player = name_and_player(request, seat)
    is_hidden = is_begun_hidden(request, player)
    if "role" not in request.POST:
        return to_the_builder(request, builder.begin(name, player, is_hidden=is_hidden, by=seat))
    wishes = valid(WishesForm, request, book=pendragon(seat.campaign))["wishes"]
    knight, done = finishing.create_quickly(name, player, wishes, is_hidden=is_hidden, by=seat)
    return _with_report(request, knight, "", done, is_new=True)


@action
def finish(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    knight, given = own_subject(Knight, seat, pk), valid(FinishForm, request)
    return _with_report(request, knight, given["step"], finishing.finish(knight, **given, by=seat))


@page
def step(request: HttpRequest, seat: Seat, pk: UUID, slug: str) -> HttpResponse:
    knight = own_subject(Knight, seat, pk)
    if not knight.is_draft:
        return go_to(request, knight.get_absolute_url())
    draft = builder.draft_of(knight)
    context = builder_frame(knight, STEPS, slug, builder.problems(knight, draft))
    context |= {
        "knight": knight,
        "draft": draft,
        "page": BuilderPage(draft),
        "callouts": list(checks.callouts(draft)),
        "finish": "knight-draft-finish",
        "report": report_for(request, knight, slug),
    }
    if slug in ("glory", "finish"):
        context |= inheritance_of(knight)
    return render(request, f"knights/builder/{slug}.html", context)


@action
def text(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    builder.write(own_subject(Knight, seat, pk), **valid(VersionedTextForm, request), by=seat)


@action
def choose(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    knight, given = own_subject(Knight, seat, pk), valid(ChoiceForm, request)
    builder.choose(knight, given["part"], given["choice"], by=seat)


@action
def place(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    knight, given = own_subject(Knight, seat, pk), valid(PointsForm, request)
    builder.place(knight, given["pool"], given["offer"], given["points"], by=seat)


@action
def prefer(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    builder.prefer(own_subject(Knight, seat, pk), valid(IdealForm, request)["ideal"], by=seat)


@action
def aim(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    builder.aim(own_subject(Knight, seat, pk), valid(AimForm, request)["ideal"], by=seat)


@action
def keep_glory(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    knight = own_subject(Knight, seat, pk)
    builder.keep_glory(knight, valid(KeepGloryForm, request)["keeps"], by=seat)


@action
def add_feature(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    knight = own_subject(Knight, seat, pk)
    builder.add_feature(knight, valid(FeatureForm, request)["feature"], by=seat)


@action
def remove_feature(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    knight = own_subject(Knight, seat, pk)
    builder.remove_feature(knight, valid(FeatureForm, request)["feature"], by=seat)


@action
def roll(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    knight, table = own_subject(Knight, seat, pk), valid(TableForm, request)["table"]
    with dice_for(request, seat) as dice:
        builder.roll(knight, table, by=seat, dice=dice)


@action
def another_roll(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    builder.another_roll(own_subject(Knight, seat, pk), valid(TableForm, request)["table"], by=seat)


def _with_report(
    request: HttpRequest, knight: Knight, step: str, done: Finished, *, is_new: bool = False
) -> HttpResponse:
    told = report(done, builder.problems(knight, done.draft), is_new=is_new)
    return show_report(request, knight, step or STEPS[-1].slug, told)


def to_the_builder(request: HttpRequest, knight: Knight) -> HttpResponse:
    first = reverse("knight-builder", args=[knight.campaign_id, knight.pk, STEPS[0].slug])
    return go_to(request, first)
