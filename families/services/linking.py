"""Giving a person a sheet, and taking a mistaken one away."""

from campaigns import ledger
from campaigns.actions import one_action
from campaigns.models import Event, Seat, State, Subject
from campaigns.models.subjects import NOT_YET_IN_PLAY
from campaigns.problems import Refusal
from families import kinds, sheets
from families.events import TreeEdited
from families.models import Person
from families.services.common import hold, tell


def attach(person: Person, sheet: Subject, by: Seat) -> None:
    """With no event. A draft changes nothing else about the person until it is approved."""
    if person.sheet:
        raise Refusal(f"{person} already has a sheet.")
    if Person.objects.filter(sheet=sheet.pk).exists():
        raise Refusal(f"{sheet} is already on the family tree. Merge the two instead.")
    if not sheets.is_person(sheet):
        raise Refusal(f"{sheet} is not a person.")
    if person.is_dead and sheet.state != State.DEAD:
        raise Refusal(f"{person} is dead, and {sheet} is not.")
    person.sheet = sheet
    if sheet.state in NOT_YET_IN_PLAY:
        ledger.save(person, by=by)
    else:
        ledger.relies_on(sheet, *sheets.FOLLOWED, by=by)
        _take_from_sheet(person, sheet, by)


@one_action()
def link(person: Person, sheet: Subject, *, by: Seat) -> Event:
    hold(by, person)
    sheet.refresh_from_db()
    if not (person.is_hidden or sheet.is_known):
        raise Refusal(f"{sheet} is hidden, and {person} is not. Reveal one or hide the other.")
    former, was_hidden = person.name, person.is_hidden
    attach(person, sheet, by)
    if was_hidden and not person.is_hidden:  # Their former name stays a secret.
        tell(TreeEdited, f"{person} is added to the family tree.", person, by=by)
    text = f"{former} on the family tree now has the sheet of {sheet}."
    return tell(TreeEdited, text, person, is_secret=was_hidden, by=by)


@one_action()
def unlink(person: Person, *, by: Seat) -> Event:
    """The person keeps the name and the portrait."""
    hold(by, person)
    if not (sheet := person.sheet):
        raise Refusal(f"{person} has no sheet.")
    for let_go in kinds.UNLINKING:
        let_go(person, by)
    ledger.put(person, "sheet", None, by=by)
    text = f"{person} on the family tree is no longer linked to a sheet."
    return tell(TreeEdited, text, person, is_secret=not sheet.is_known, by=by)


def on_approval(sheet: Subject, by: Seat) -> None:
    if person := Person.objects.select_related("sheet").filter(sheet=sheet.pk).first():
        assert person.sheet
        _take_from_sheet(person, person.sheet, by)


def on_abandoning(sheet: Subject, by: Seat) -> None:
    if person := Person.objects.filter(sheet=sheet.pk).first():
        ledger.put(person, "sheet", None, by=by)


def _take_from_sheet(person: Person, sheet: Subject, by: Seat) -> None:
    """Whatever the sheet says comes first, but for the house that they were born to."""
    if person.portrait_id and not sheet.portrait_id:
        sheet.portrait_id = person.portrait_id
        ledger.save(person, by=by)
        ledger.save(sheet, "portrait_id", by=by)
    given = sheets.draft_person(sheet)
    person.sex = given.sex or person.sex
    person.house_id = person.house_id or given.house_id
    if given.born is not None and (person.died is None or given.born <= person.died):
        person.born = given.born
    for column, value in sheets.columns_from(sheet).items():
        setattr(person, column, value)
    ledger.save(person, by=by)
    for then in kinds.LINKED:
        then(person, by)
