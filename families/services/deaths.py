"""Dying, and being alive after all."""

from campaigns import kinds as subject_kinds
from campaigns import ledger
from campaigns.actions import one_action
from campaigns.models import Event, Seat, State
from campaigns.models.subjects import UNFINISHED
from campaigns.problems import Refusal
from campaigns.services import leaving
from families import kinds
from families.events import Death, TreeEdited
from families.kin import Kin
from families.models import Person
from families.services.common import (
    ONLY_THE_NARRATOR,
    changed,
    check_order,
    hold,
    in_year,
    possible_years,
    tell,
)


@one_action()
def die(person: Person, *, cause: str = "", note: str = "", by: Seat) -> Event:
    """A death of this year, which reaches a sheet too. `cause` ends the sentence: `in battle`."""
    hold(by, person)
    year = by.campaign.year
    # The date may have been set back to before their birth.
    year = year if person.born is None else max(year, person.born)
    if event := _end_life(person, year, note or cause.capitalize(), by):
        return changed(event, by)
    text = f"{person} dies{f' {cause}' if cause else ''}."
    return _after(person, tell(Death, text, person, note=note, by=by), by)


@one_action()
def add_death(person: Person, year: int | None, *, note: str = "", by: Seat) -> Event:
    """Fills in the past."""
    hold(by, person)
    check_order(person, year)
    with possible_years(by, person):
        event = _end_life(person, year, note, by)
    if event:
        return changed(event, by)
    text = f"{person} is recorded as having died{in_year(year)}."
    return _after(person, tell(TreeEdited, text, person, note=note, by=by), by)


@one_action()
def bring_back(person: Person, *, by: Seat) -> Event:
    """A dead sheet returns to play."""
    hold(by, person)
    if not person.is_dead:
        raise Refusal(f"{person} is not dead.")
    if person.sheet and person.sheet.state == State.DEAD:
        return changed(leaving.bring_back(subject_kinds.ledger_of(person.sheet, by)), by)
    person.is_dead, person.died = False, None
    ledger.save(person, by=by)
    if not by.is_narrator:
        _check_one_spouse_each(person, Kin.of(by))
    return tell(TreeEdited, f"{person} is alive after all.", person, by=by)


def _check_one_spouse_each(person: Person, kin: Kin) -> None:
    """Their marriages last again, though someone may have married since."""
    for theirs in filter(kin.lasts, kin.marriages_of(person.pk)):
        for each in (theirs.first, theirs.second):
            if sum(map(kin.lasts, kin.marriages_of(each))) > 1:
                raise Refusal(f"{kin[each]} would then have two spouses. Ask the Narrator.")


def _end_life(person: Person, year: int | None, note: str, by: Seat) -> Event | None:
    """Returns the sheet's own event, if there is one."""
    if person.is_dead:
        raise Refusal(f"{person} is already dead.")
    sheet, event = person.sheet, None
    if sheet and sheet.state in UNFINISHED:
        if not (sheet.is_known or by.is_narrator):
            raise Refusal(ONLY_THE_NARRATOR)
        raise Refusal(f"{person} has a sheet in the builder. Approve or abandon that first.")
    if sheet and sheet.in_play:
        event = kinds.SHEETS[sheet.kind].dies(sheet.in_full(), note, by)
    elif sheet and sheet.state == State.RETIRED:
        theirs = subject_kinds.ledger_of(sheet, by)
        event = leaving.move(theirs, State.DEAD, f"{sheet} {leaving.ENDS[State.DEAD]}.", note)
    person.refresh_from_db()
    person.is_dead, person.died = True, year
    ledger.save(person, by=by)
    return event


def _after(person: Person, event: Event, by: Seat) -> Event:
    for then in kinds.DYING:
        then(person, event, by)
    return event
