"""Telling of a new alliance, and keeping one when a spouse moves house."""

from django.db.models import Q

from campaigns import ledger
from campaigns.models import Audience, Event, Seat, Subject
from campaigns.services.log import record
from characters import alliances
from characters.events.family import Allied
from families.events import Wedding
from families.models import Marriage, Person
from houses.models import House


def announce(event: Event, by: Seat) -> None:
    """After any change to the tree. A player hears only of houses that they know."""
    if event.kind != Wedding.kind or by.campaign.game != "sifrp":
        return
    if not (alliance := alliances.made_by(by, event.payload_as(Wedding).people)):
        return
    first, second = sorted(alliance.houses, key=lambda each: not each.is_open)
    is_secret = alliance.is_secret or not (first.is_known and second.is_known)
    record(
        by,
        Allied(),
        f"{first} and {second} are allied by {alliance}.",
        subject=first,
        target=second,
        follows=event,
        audience=Audience.SECRET if is_secret else Audience.PUBLIC,
    )


def keep_on_leaving(sheet: Subject, house: House | None, by: Seat) -> None:
    """A spouse with no house of birth stands for the one that they leave."""
    person = Person.objects.filter(sheet=sheet, house=None).first()
    if house and person and Marriage.objects.filter(Q(first=person) | Q(second=person)).exists():
        person.house_id = house.pk
        ledger.save(person, by=by)
