"""Adding a spouse, a child or another relative. The year says whether it is news or the past."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render

from campaigns.forms import refusal_of, use_own_messages, valid
from campaigns.models import Seat
from campaigns.permissions import narrator_only
from campaigns.problems import Refusal
from campaigns.views.decorators import action, page
from families import kinds
from families.forms.relatives import RELATIONS, RelativeForm
from families.kin import Kin, Relative
from families.models import Person
from families.services import descent, marriages, secrets, wards
from families.services.common import is_new
from families.views.finding import go_back, kept_person, known_person, row_of, way_back


@dataclass(frozen=True)
class Asked:
    """A valid form, about `person` and their `relative`, who may be new."""

    person: Person
    relative: Person
    given: dict[str, Any]
    kin: Kin
    extra: Form | None
    by: Seat

    @property
    def is_news(self) -> bool:
        is_over = self.given.get("is_ended") or self.person.is_dead or self.relative.is_dead
        return self.given["year"] == self.kin.year and not is_over


@page
def show(request: HttpRequest, seat: Seat, pk: UUID, relation: str) -> HttpResponse:
    kin, person = _allowed(seat, pk, relation)
    context = {
        "person": person,
        "relation": relation,
        "title": RELATIONS[relation].title,
        "form": RelativeForm(seat=seat, kin=kin, person=person, relation=relation),
        "extra": _extra_form(person, relation, seat, None),
        "spouse": kin.spouse(person.id) if relation == "spouse" else None,
        "parents": kin.parents(person.id),
        "back": way_back(request, seat, pk),
    }
    return render(request, "families/person/relative.html", context)


@action
def add(request: HttpRequest, seat: Seat, pk: UUID, relation: str) -> HttpResponse:
    kin, person = _allowed(seat, pk, relation)
    given = valid(RelativeForm, request, seat=seat, kin=kin, person=person, relation=relation)
    extra = _extra_form(person, relation, seat, request.POST)
    if extra and not extra.is_valid():
        raise refusal_of(extra)
    row = row_of(person, seat)
    relative = row_of(given["who"], seat) if given["who"] else given["person"]
    with secrets.telling_what_shows(seat, row, relative):
        ADDS[relation](Asked(row, relative, given, kin, extra, seat))
    return go_back(request, seat, pk)


@action
def remove_parent(request: HttpRequest, seat: Seat, pk: UUID, parent: UUID) -> None:
    child = row_of(kept_person(seat, pk)[1], seat)
    descent.remove_parent(child, row_of(known_person(seat, parent)[1], seat), by=seat)


def _allowed(seat: Seat, pk: UUID, relation: str) -> tuple[Kin, Relative]:
    if relation not in RELATIONS:
        raise Http404
    if RELATIONS[relation].is_secret:
        narrator_only(seat)
    return kept_person(seat, pk)


def _extra_form(person: Relative, relation: str, seat: Seat, data: QueryDict | None) -> Form | None:
    extra = kinds.WEDDING_EXTRAS.get(seat.campaign.game) if relation == "spouse" else None
    if form := extra.form(person, seat, data) if extra and not person.is_dead else None:
        use_own_messages(form)
    return form


def _spouse(asked: Asked) -> None:
    couple, by = (asked.person, asked.relative), asked.by
    is_plural = bool(asked.given.get("is_plural"))
    for each in couple if asked.given.get("reveals") else ():
        if is_new(each):
            each.is_hidden = False
        elif each.is_hidden:
            secrets.reveal(each, by=by)
    if asked.is_news:
        marriage, event = marriages.marry(*couple, is_plural=is_plural, by=by)
        if asked.extra:
            kinds.WEDDING_EXTRAS[by.campaign.game].apply(asked.extra, marriage, event, by)
        return
    if asked.extra and any(asked.extra[each].data for each in asked.extra.changed_data):
        raise Refusal(f"A dowry is paid only at a wedding of this year, {asked.kin.year}.")
    year, is_ended = asked.given["year"], asked.given["is_ended"]
    marriages.add_marriage(*couple, year, is_ended=is_ended, is_plural=is_plural, by=by)


def _child(asked: Asked) -> None:
    child, other = asked.relative, asked.given["other"]
    parents = [asked.person, row_of(other, asked.by)] if other else [asked.person]
    if is_new(child) and child.born == asked.kin.year and not child.is_dead:
        descent.give_birth(child, parents, by=asked.by)
    else:
        descent.add_child(child, parents, by=asked.by)


def _parent(asked: Asked) -> None:
    kin, parent = asked.kin, asked.relative
    descent.add_parent(asked.person, parent, by=asked.by)
    if asked.given.get("is_married"):
        [first] = kin.parents(asked.person.pk)
        if parent.pk not in [each.id for each in kin.spouses(first.id)]:
            marriages.add_marriage(row_of(first, asked.by), parent, by=asked.by)


def _wardship(ward: Person, guardian: Person, asked: Asked) -> None:
    if asked.is_news:
        wards.take_ward(ward, guardian, by=asked.by)
    else:
        wards.add_ward(ward, guardian, asked.given["year"], by=asked.by)


ADDS: dict[str, Callable[[Asked], object]] = {
    "spouse": _spouse,
    "child": _child,
    "parent": _parent,
    "sibling": lambda it: descent.add_sibling(it.person, it.relative, by=it.by),
    "ward": lambda it: _wardship(it.relative, it.person, it),
    "guardian": lambda it: _wardship(it.person, it.relative, it),
    "true-father": lambda it: secrets.set_true_parent(it.person, "father", it.relative, by=it.by),
    "true-mother": lambda it: secrets.set_true_parent(it.person, "mother", it.relative, by=it.by),
}
