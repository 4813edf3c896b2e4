"""Who an address is about, and who may change them."""

from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse

from campaigns.models import Seat, Subject
from campaigns.views.responses import go_to
from families.kin import Kin, Relative
from families.models import Person
from families.services.people import person_of


def known_person(seat: Seat, pk: UUID) -> tuple[Kin, Relative]:
    """`pk` is a person's id, or a sheet's."""
    kin = Kin.of(seat, around=pk)
    if not (person := kin.find(pk)):
        raise Http404
    return kin, person


def kept_person(seat: Seat, pk: UUID) -> tuple[Kin, Relative]:
    kin, person = known_person(seat, pk)
    if person.id not in kin.kept_by(seat):
        raise PermissionDenied(f"{person} is not yours to change.")
    return kin, person


def row_of(who: Relative | Subject, by: Seat) -> Person:
    """For an action. A sheet gets its person now, if it has none."""
    if isinstance(who, Subject):
        return person_of(who, by)
    return person_of(who.sheet, by) if who.sheet else Person.objects.get(pk=who.id)


def kept_row(seat: Seat, pk: UUID) -> Person:
    return row_of(kept_person(seat, pk)[1], seat)


def page_of(seat: Seat, pk: UUID) -> str:
    return reverse("person", args=[seat.campaign_id, pk])


def way_back(request: HttpRequest, seat: Seat, pk: UUID | None) -> str:
    """The page of this campaign that sent the visitor to a form, or else the person's."""
    asked = request.POST.get("next") or request.GET.get("next", "")
    if asked.startswith(seat.campaign.get_absolute_url()) and asked.isprintable():
        return asked[:500]
    return page_of(seat, pk) if pk else reverse("family-tree", args=[seat.campaign_id])


def go_back(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    return go_to(request, way_back(request, seat, pk))
