"""Renaming those whom this winter's dice added to the family."""

from uuid import UUID

from campaigns.actions import lock, one_action
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from families.kin import people_known_to
from families.models import Person
from families.services import people
from knights.models import Knight
from knights.services import year
from knights.services.winter.family.household import rolls_of


def added(progress: year.Progress, seat: Seat) -> list[Person]:
    ids = [pk for event in progress.of("family") for pk in rolls_of(event).added]
    found = Person.objects.filter(people_known_to(seat), sheet=None).in_bulk(ids)
    return [found[pk] for pk in ids if pk in found]


@one_action()
def rename(knight: Knight, winter: UUID, who: UUID, was: str, name: str, *, by: Seat) -> Event:
    opening = year.hold(winter, by)
    lock(by, knight)
    (progress,) = year.progress(opening, [knight])
    if not (person := next((each for each in added(progress, by) if each.pk == who), None)):
        raise Refusal("That person can no longer be named here. Use the family tree.")
    if person.name != was:
        raise Refusal(f"{was} has been renamed {person} since you looked.")
    if not (event := people.edit(person, {"name": name}, by=by)):
        raise Refusal(f"The name is already {name}. Type another to change it.")
    return event
