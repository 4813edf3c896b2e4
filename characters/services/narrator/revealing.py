"""How a character's visibility depends on their house's, and their animal's on theirs."""

from campaigns import ledger
from campaigns.models import Seat, Subject, Visibility
from campaigns.services import cast
from characters.models import Character
from characters.services.household.membership import why_not_in
from houses.models import House
from rules.services.house_rules import publish_held_by


def why_not(subject: Subject, visibility: str) -> str:
    leader = subject.companion_of
    if leader and leader.is_open and visibility != Visibility.OPEN:
        return f"The sheet of {leader} shows {subject}, so both must be Open."
    reasons = (why_not_in(each, subject, visibility) for each in _houses(subject))
    return next(filter(None, reasons), "")


def opened(subject: Subject, by: Seat) -> None:
    for house in _houses(subject):
        ledger.relies_on(house, "visibility", by=by)
    publish_held_by(subject, by)
    for animal in subject.companions.all():
        cast.set_visibility(animal, Visibility.OPEN, by=by)


def _houses(subject: Subject) -> list[House]:
    character = Character.objects.select_related("house", "birth_house").get(pk=subject.pk)
    return [each for each in (character.house, character.birth_house) if each]
