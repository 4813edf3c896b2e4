"""The portraits of people who have no sheet to hold them."""

from uuid import UUID

from django.urls import reverse

from campaigns.models import Seat
from campaigns.models.subjects import NOT_YET_IN_PLAY
from campaigns.pictures.storage import InUse
from families.kin import people_known_to
from families.models import Person


def is_seen_by(picture: UUID, seat: Seat) -> bool:
    return Person.objects.filter(people_known_to(seat), portrait=picture).exists()


def in_use(seat: Seat) -> list[InUse]:
    people = Person.objects.filter(campaign=seat.campaign_id, portrait__isnull=False)
    people = people.filter(sheet=None) | people.filter(sheet__state__in=NOT_YET_IN_PLAY)
    return [
        InUse(picture, name, "Portrait", reverse("person-edit", args=[seat.campaign_id, pk]))
        for picture, name, pk in people.values_list("portrait", "name", "pk")
    ]
