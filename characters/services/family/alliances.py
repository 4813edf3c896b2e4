"""Telling of an alliance and of its end, and keeping one when a spouse moves house."""

from django.db.models import Q

from campaigns import ledger
from campaigns.events import LeftOrReturned
from campaigns.models import Audience, Event, Seat, Subject
from campaigns.services.log import record
from campaigns.words import listed
from characters import alliances
from characters.alliances import Alliance
from characters.events.family import AllianceEnded, Allied
from families.events import Death, MarriageEnded, Wedding
from families.kin import Relative
from families.models import Marriage, Person
from houses.models import House


def announce(event: Event, by: Seat) -> None:
    """After any change to the tree. A player hears only of houses that they know."""
    if by.campaign.game != "sifrp":
        return
    if event.kind != Wedding.kind:
        announce_end(event, by)
    elif alliance := alliances.made_by(by, event.payload_as(Wedding).people):
        _tell(Allied, "are allied", alliance, event, by)


def announce_end(event: Event, by: Seat) -> None:
    """A sheet's death may come here twice: from the sheet, and from the tree."""
    told = Event.objects.filter(campaign=by.campaign_id, kind=AllianceEnded.kind)
    for each in _ended_by(event, by):
        if not told.filter(action=event.action, details__people=_spouses(each)).exists():
            _tell(AllianceEnded, "are no longer allied", each, event, by)


def warnings_of_death(person: Relative, seat: Seat) -> list[str]:
    found = alliances.of_person(seat, person.id) if seat.campaign.game == "sifrp" else []
    return [
        f"This ends the alliance of {listed(each.houses)}, made by {each}."
        for each in found
        if not each.why_ended
    ]


def _ended_by(event: Event, by: Seat) -> list[Alliance]:
    if event.kind == MarriageEnded.kind:
        one, other = event.payload_as(MarriageEnded).people
        theirs = (each for each in alliances.of_person(by, one) if str(other) in _spouses(each))
        return [each for each in theirs if each.marriage.is_ended][-1:]
    who = event.subject_id if event.kind == LeftOrReturned.kind else None
    if event.kind == Death.kind:
        who = event.payload_as(Death).people[0]
    return [
        each
        for each in (alliances.of_person(by, who) if who else ())
        if not each.marriage.is_ended
        and [who in (one.pk, one.sheet_id) for one in each.couple if one.is_dead] == [True]
    ]


def _spouses(alliance: Alliance) -> list[str]:
    return [str(each.pk) for each in alliance.couple]


def _tell(kind: type[Allied], what: str, alliance: Alliance, event: Event, by: Seat) -> None:
    first, second = sorted(alliance.houses, key=lambda each: not each.is_open)
    is_secret = alliance.is_secret or not (first.is_known and second.is_known)
    record(
        by,
        kind(people=tuple(each.pk for each in alliance.couple)),
        f"{first} and {second} {what} by {alliance}.",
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
