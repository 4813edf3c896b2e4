"""Adding someone, and changing what is known of them."""

from collections.abc import Mapping
from typing import Any

from campaigns import ledger
from campaigns.actions import one_action
from campaigns.models import Event, Seat, Subject
from campaigns.models.subjects import NOT_YET_IN_PLAY
from campaigns.pictures import services as pictures
from campaigns.pictures import storage
from campaigns.problems import Refusal
from campaigns.services import renaming
from campaigns.words import listed
from families import kinds, sheets
from families.events import Legitimized, TreeEdited
from families.models import Person
from families.services.common import (
    MOST_PEOPLE,
    ONLY_THE_NARRATOR,
    check_order,
    hold,
    is_new,
    possible_years,
    tell,
    tell_the_narrator,
)

LABELS = {
    "sex": "sex",
    "born": "year of birth",
    "died": "year of death",
    "note": "note",
    "house_id": "house",
    "is_bastard": "birth in or out of wedlock",
}


def create(person: Person, by: Seat) -> Person:
    """Saves someone new, with no event. Anyone who is stored already is left as they are."""
    if not is_new(person):
        return person
    if Person.objects.filter(campaign=by.campaign_id).count() >= MOST_PEOPLE:
        raise Refusal(f"A campaign can have {MOST_PEOPLE:,} people on its family tree.")
    check_order(person, person.died)
    person.campaign_id = by.campaign_id
    ledger.save(person, by=by)
    return person


def person_of(sheet: Subject, by: Seat) -> Person:
    """Made when first needed, with no event. The caller holds the lock, and logs one."""
    if found := Person.objects.filter(sheet=sheet.pk).first():
        return found
    if not sheets.is_person(sheet):
        raise Refusal(f"{sheet} is not a person, and has no place on the family tree.")
    return create(sheets.draft_person(sheet), by)


@one_action()
def add(person: Person, *, by: Seat) -> Event:
    """Someone new, who is nobody's relative yet."""
    hold(by)
    with possible_years(by, person):
        create(person, by)
    return tell(TreeEdited, f"{person} is added to the family tree.", person, by=by)


@one_action()
def edit(person: Person, columns: Mapping[str, Any], *, by: Seat) -> Event | None:
    """Any of `name` and the keys of `LABELS`. A sheet in play is renamed too."""
    hold(by, person)
    changed = {key: value for key, value in columns.items() if getattr(person, key) != value}
    event = _rename(person, changed.pop("name"), by) if "name" in changed else None
    if not changed:
        return event
    if changed.get("died") is not None and not person.is_dead:
        raise Refusal(f"{person} is alive, and so has no year of death.")
    sheet = person.sheet if changed.keys() & {"sex", "born"} else None
    if sheet and not (sheet.is_known or by.is_narrator):
        raise Refusal(ONLY_THE_NARRATOR)
    if "house_id" in changed and person.house and not (person.house.is_known or by.is_narrator):
        tell_the_narrator(f"{person} is no longer born to {person.house}.", person, by=by)
    with possible_years(by, person):
        for column, value in changed.items():
            setattr(person, column, value)
        check_order(person, person.died)
        ledger.save(person, by=by)
    if sheet:
        kinds.SHEETS[sheet.kind].follows(sheet.in_full(), person, by)
    text = f"The family tree is corrected for {person}: {listed(LABELS[key] for key in changed)}."
    return tell(TreeEdited, text, person, by=by)


@one_action()
def legitimize(person: Person, *, note: str = "", by: Seat) -> Event:
    hold(by, person)
    if not person.is_bastard:
        raise Refusal(f"{person} is not a bastard.")
    ledger.put(person, "is_bastard", False, by=by)
    return tell(Legitimized, f"{person} is legitimized.", person, note=note, by=by)


@one_action()
def set_portrait(person: Person, files: Mapping[str, bytes] | None, *, by: Seat) -> None:
    """Without `files`, it is removed. Someone with a sheet in play has the sheet's."""
    hold(by, person)
    if sheet := sheet_in_step(person):
        if files:
            pictures.set_picture(sheet, pictures.PORTRAIT, files, by=by)
        else:
            pictures.remove_picture(sheet, pictures.PORTRAIT, by=by)
        return
    if not (files or person.portrait_id):
        raise Refusal(f"{person} has no portrait.")
    person.portrait = storage.store(files, by) if files else None
    ledger.save(person, by=by)
    text = f"{person} has a new portrait." if files else f"{person} no longer has a portrait."
    tell(TreeEdited, text, person, by=by)


def sheet_in_step(person: Person) -> Subject | None:
    """Their sheet, once it has left the builder. Changes to it then reach the person."""
    return person.sheet if person.sheet and person.sheet.state not in NOT_YET_IN_PLAY else None


def _rename(person: Person, name: str, by: Seat) -> Event:
    if sheet := sheet_in_step(person):
        event = renaming.rename_subject(sheet, name, by=by)
        person.refresh_from_db()
        return event
    former = person.name
    ledger.put(person, "name", name, by=by)
    return tell(TreeEdited, f"{former} is renamed {name}.", person, by=by)
