"""What every change to the tree shares: the lock, the check of its years, and its log entry."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import Model, ProtectedError

from campaigns import ledger
from campaigns.models import Audience, Event, Seat
from campaigns.problems import Refusal
from campaigns.services import calendar
from campaigns.services.log import a_narrator, record
from families import kinds
from families.events import FamilyEvent, TreeEdited
from families.kin import Kin
from families.models import Person
from rules.lifespans import death_before_birth, impossible_years

MOST_PEOPLE = 2000
# For a player who is stopped by a secret, which the refusal must not explain.
ONLY_THE_NARRATOR = "Only the Narrator can make that change."


def is_new(person: Person) -> bool:
    return person._state.adding


def hold(by: Seat, *people: Person | None) -> None:
    """Takes the lock, and reads afresh the date and those who are stored."""
    calendar.hold(by)
    for each in people:
        if each and not is_new(each):
            try:
                each.refresh_from_db()
            except Person.DoesNotExist:
                raise Refusal(f"{each} is no longer on the family tree.") from None


@contextmanager
def possible_years(by: Seat, *people: Person) -> Iterator[Kin]:
    """Refuses a change that adds a clash of years, among those that the seat may know of.

    It gives that seat's view from before the change.
    """
    before = Kin.of(by)
    yield before
    after = Kin.of(by)
    for each in people:
        known = impossible_years(before, each.pk) if each.pk in before else []
        for clash in impossible_years(after, each.pk) if each.pk in after else []:
            if clash not in known:
                raise Refusal(clash)


def check_order(person: Person, died: int | None) -> None:
    """Before saving, since the database would refuse it without a word for the reader."""
    if clash := death_before_birth(person.name, person.born, died):
        raise Refusal(clash)


def tell(
    kind: type[FamilyEvent],
    text: str,
    *named: Person,
    by: Seat,
    note: str = "",
    is_secret: bool = False,
) -> Event:
    """The event is the Narrator's secret if it names anyone hidden."""
    is_secret = is_secret or any(each.is_hidden for each in named)
    if kind.is_dated:  # Undoing the date must not leave it in a year that has not come.
        ledger.relies_on(by.campaign, "month", by=by)
    sheets = (each.sheet for each in named if each.sheet and each.sheet.has_played)
    event = record(
        by,
        kind(people=tuple(each.pk for each in named)),
        text,
        subject=next(sheets, None),
        audience=Audience.SECRET if is_secret else Audience.PUBLIC,
        note=note,
    )
    return changed(event, by)


def tell_the_narrator(what: str, *named: Person, by: Seat) -> None:
    """Of a secret that gave way unseen. Undoing this line undoes the change that caused it."""
    payload = TreeEdited(people=tuple(each.pk for each in named))
    text = f"A change by {by} affects a secret. {what}"
    record(a_narrator(by), payload, text, audience=Audience.SECRET)


def changed(event: Event, by: Seat) -> Event:
    """Lets each game work out again what follows from the tree."""
    for then in kinds.CHANGED:
        then(event, by)
    return event


def delete(row: Model, name: str, by: Seat) -> None:
    """Refuses if another app still points at the row."""
    try:
        ledger.delete(row, by=by)
    except ProtectedError:
        raise Refusal(f"{name} is still in use. Undo the action that added it instead.") from None


def in_year(year: int | None) -> str:
    return "" if year is None else f" in {year}"
