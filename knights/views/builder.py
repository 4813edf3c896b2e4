"""The builder."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from campaigns.builder import builder_frame
from campaigns.forms import NameForm, VersionedTextForm, valid
from campaigns.models import Seat
from campaigns.permissions import own_subject
from campaigns.views.campaign import name_and_player
from campaigns.views.cast import is_begun_hidden
from campaigns.views.decorators import action, page
from campaigns.views.responses import go_to
from dice.real import dice_for
from knights.forms.builder import ChoiceForm, FeatureForm, PointsForm, TableForm
from knights.forms.play import IdealForm
from knights.models import Knight
from knights.pages.builder import STEPS, BuilderPage
from knights.services import builder
from rules.pendragon.creation import checks


@action
def begin(request: HttpRequest, seat: Seat) -> HttpResponse:
    name, player = name_and_player(request, seat)
    knight = builder.begin(name, player, is_hidden=is_begun_hidden(request, player), by=seat)
    return _to_the_builder(request, knight)


@action
def begin_heir(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    father, name = own_subject(Knight, seat, pk), valid(NameForm, request)["name"]
    return _to_the_builder(request, builder.begin_heir(father, name, by=seat))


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
    }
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


def _to_the_builder(request: HttpRequest, knight: Knight) -> HttpResponse:
    first = reverse("knight-builder", args=[knight.campaign_id, knight.pk, STEPS[0].slug])
    return go_to(request, first)
