"""A person's page, and adding, correcting and removing people."""

from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import narrator_only
from campaigns.pictures import uploads
from campaigns.pictures.services import PORTRAIT
from campaigns.views.decorators import action, page, prepared_action
from campaigns.views.responses import go_to
from families import kinds
from families.forms.people import EditPersonForm, MergeForm, NewPersonForm, SheetForm
from families.kin import Kin, Relative
from families.links import edit_link, links_for, may_end_life
from families.services import linking, mistakes, people
from families.views.finding import (
    go_back,
    kept_person,
    kept_row,
    known_person,
    page_of,
    row_of,
    way_back,
)


@page
def show(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    kin, person = known_person(seat, pk)
    kept, sections = kin.kept_by(seat), kinds.SECTIONS[seat.campaign.game]
    context: dict[str, Any] = {}
    for each in sections:
        context |= each.context(person, kin, seat)
    links = links_for(person, kin, seat, kept)
    context |= _ties(kin, person) | {
        "about": _about(kin, person),
        "relatives": [(each, kin.relation(person.id, each.id)) for each in _close(kin, person)],
        "true_children": kin.true_children(person.id),
        "true_parents": {
            role: kin[parent] if (parent := getattr(person, f"true_{role}")) else None
            for role in ("father", "mother")
        },
        "may_change": person.id in kept and not seat.campaign.is_archived,
        "edit": edit_link(person, seat, kept),
        "common_links": [each for each in links if each.is_common],
        "other_links": [each for each in links if not each.is_common],
        "person_sections": [each.template for each in sections],
    }
    return render(request, "families/person/page.html", context)


@page
def show_new(request: HttpRequest, seat: Seat) -> HttpResponse:
    narrator_only(seat)
    context = {"form": NewPersonForm(seat=seat), "back": way_back(request, seat, None)}
    return render(request, "families/person/new.html", context)


@action
def add(request: HttpRequest, seat: Seat) -> HttpResponse:
    narrator_only(seat)
    person = valid(NewPersonForm, request, seat=seat)["person"]
    people.add(person, by=seat)
    return go_to(request, page_of(seat, person.pk))


@page
def show_edit(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    kin, person = kept_person(seat, pk)
    context = _ties(kin, person) | {
        "form": EditPersonForm(seat=seat, person=person),
        "back": way_back(request, seat, pk),
        "parents": kin.parents(person.id),
        "may_remove": may_end_life(person, seat),
    }
    if seat.is_narrator:
        context["merge_form"] = MergeForm(kin=kin, person=person)
        context["sheet_form"] = None if person.sheet else SheetForm(seat=seat)
    return render(request, "families/person/edit.html", context)


@action
def edit(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    _, person = kept_person(seat, pk)
    given = valid(EditPersonForm, request, seat=seat, person=person)["columns"]
    now = vars(person) | {"house_id": person.house and person.house.pk}
    if columns := {key: value for key, value in given.items() if value != now[key]}:
        people.edit(row_of(person, seat), columns, by=seat)
    return go_back(request, seat, pk)


def _resize(request: HttpRequest, seat: Seat, pk: UUID, slot: str) -> dict[str, bytes]:
    kept_person(seat, pk)
    if slot != PORTRAIT.name:
        raise Http404
    return uploads.files_from(request.FILES.get("file"), PORTRAIT.sizes)


@prepared_action(_resize)
def upload(request: HttpRequest, seat: Seat, files: dict[str, bytes], pk: UUID, slot: str) -> None:
    people.set_portrait(kept_row(seat, pk), files, by=seat)


@action
def remove_portrait(request: HttpRequest, seat: Seat, pk: UUID, slot: str) -> None:
    if slot != PORTRAIT.name:
        raise Http404
    people.set_portrait(kept_row(seat, pk), None, by=seat)


@action
def link_sheet(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    narrator_only(seat)
    person = kept_row(seat, pk)
    linking.link(person, valid(SheetForm, request, seat=seat)["sheet"], by=seat)
    return go_to(request, page_of(seat, person.pk))


@action
def unlink_sheet(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    narrator_only(seat)
    person = kept_row(seat, pk)
    linking.unlink(person, by=seat)
    return go_to(request, page_of(seat, person.pk))


@action
def merge(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    narrator_only(seat)
    kin, person = kept_person(seat, pk)
    other = valid(MergeForm, request, kin=kin, person=person)["other"]
    mistakes.merge(row_of(person, seat), row_of(other, seat), by=seat)
    return go_to(request, page_of(seat, pk))


@action
def remove(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    kin, person = kept_person(seat, pk)
    if not may_end_life(person, seat):
        raise PermissionDenied("Only the Narrator can remove someone who has a sheet.")
    mistakes.remove(row_of(person, seat), by=seat)
    nearest = next((each.id for each in _close(kin, person)), None)
    return go_to(request, way_back(request, seat, nearest))


def _about(kin: Kin, person: Relative) -> list[str]:
    age = kin.age_shown(person.id)
    aged = "" if age is None else f"Died aged {age}" if person.is_dead else f"Age {age}"
    if aged and kin.is_aged_early(person.id):
        aged = f"Turns {age} in {kin.year + 1}"
    house = f"Born to {person.house}" if person.house else ""
    return [each for each in (aged, person.years.capitalize(), house) if each]


def _ties(kin: Kin, person: Relative) -> dict[str, Any]:
    return {
        "kin": kin,
        "person": person,
        "marriages": [
            (each, kin[each.other(person.id)], kin.lasts(each))
            for each in kin.marriages_of(person.id)
        ],
        "wardships": [
            (each, kin[each.ward], kin[each.guardian])
            for each in kin.wardships
            if person.id in (each.ward, each.guardian)
        ],
    }


def _close(kin: Kin, person: Relative) -> list[Relative]:
    """Parents, spouses, children and siblings."""
    pk = person.id
    found = (*kin.parents(pk), *kin.spouses(pk), *kin.children(pk), *kin.siblings(pk))
    return list(dict.fromkeys(found))
