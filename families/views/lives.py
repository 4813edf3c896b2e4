"""Deaths, and the end of a marriage, a wardship or a bastard's name."""

from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import narrator_only
from campaigns.problems import Refusal
from campaigns.views.decorators import action, page
from campaigns.views.responses import go_to
from families import kinds, sheets
from families.forms.people import NoteForm, YearForm
from families.kin import Kin, Relative
from families.links import may_end_life
from families.models import Marriage, Person
from families.services import deaths, marriages, people, wards
from families.views.finding import go_back, kept_person, kept_row, row_of, way_back


@page
def show_death(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    kin, person = _mortal(seat, pk)
    if elsewhere := _death_page(person, seat):
        return go_to(request, elsewhere)
    form = YearForm(initial={"year": kin.year})
    context = {
        "person": person,
        "form": form,
        "warnings": [each for warn in kinds.DEATH_WARNINGS for each in warn(person, seat)],
        "back": way_back(request, seat, pk),
    }
    return render(request, "families/person/death.html", context)


@action
def die(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    kin, person = _mortal(seat, pk)
    if elsewhere := _death_page(person, seat):
        return go_to(request, elsewhere)
    given, row = valid(YearForm, request), row_of(person, seat)
    if given["year"] == kin.year:
        deaths.die(row, note=given["note"], by=seat)
    else:
        deaths.add_death(row, given["year"], note=given["note"], by=seat)
    return go_back(request, seat, pk)


@action
def bring_back(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    deaths.bring_back(row_of(_mortal(seat, pk)[1], seat), by=seat)


@action
def legitimize(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    people.legitimize(kept_row(seat, pk), note=valid(NoteForm, request)["note"], by=seat)


@action
def end_marriage(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    marriages.end(_kept_marriage(seat, pk), note=valid(NoteForm, request)["note"], by=seat)


@action
def date_marriage(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    marriages.set_year(_kept_marriage(seat, pk), valid(YearForm, request)["year"], by=seat)


@action
def remove_marriage(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    marriages.remove(_kept_marriage(seat, pk), by=seat)


@action
def end_wardship(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    kin = Kin.of(seat)
    if not (wardship := next((each for each in kin.wardships if each.id == pk), None)):
        raise Http404
    if not {wardship.ward, wardship.guardian} & kin.kept_by(seat):
        raise PermissionDenied("That wardship is not yours to change.")
    wards.end(row_of(kin[wardship.ward], seat), by=seat)


def _kept_marriage(seat: Seat, pk: UUID) -> Marriage:
    kin = Kin.of(seat)
    if not (couple := next((each for each in kin.marriages if each.id == pk), None)):
        raise Http404
    if not {couple.first, couple.second} & kin.kept_by(seat):
        raise PermissionDenied("That marriage is not yours to change.")
    return Marriage.objects.get(pk=pk)


def _mortal(seat: Seat, pk: UUID) -> tuple[Kin, Relative]:
    kin, person = kept_person(seat, pk)
    if not may_end_life(person, seat):
        raise PermissionDenied("Only the Narrator can do that for someone who has a sheet.")
    return kin, person


def _death_page(person: Relative, seat: Seat) -> str:
    """Where a game settles what follows this death, as who succeeds a Head of House."""
    if person.is_dead:
        return ""
    row = Person.objects.filter(pk=person.id).first()
    if not row:
        assert person.sheet
        row = sheets.draft_person(person.sheet)
    url = next(filter(None, (find(row, seat) for find in kinds.DEATH_PAGES)), "")
    if url and not seat.is_narrator:
        raise Refusal(f"Ask the Narrator to record the death of {person}, and what follows it.")
    return url
