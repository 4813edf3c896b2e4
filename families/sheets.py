"""A person with a sheet has its name, portrait, death and visibility."""

from collections.abc import Collection
from typing import Any
from uuid import UUID, uuid4

from django.db.models import Q

from campaigns import ledger
from campaigns.ledger.rows import tell_saved
from campaigns.models import Seat, State, Subject, is_listed, known_to
from campaigns.models.subjects import HAS_PLAYED, NOT_YET_IN_PLAY, for_a_list
from families import kinds
from families.models import Person

# The sheets that can be put on the tree, and are not on it yet.
CAN_JOIN = Q(is_shared=False, companion_of=None, state__in=HAS_PLAYED, person=None)
FOLLOWED = ("name", "portrait", "visibility", "state")  # A subject's values in the ledger.


def draft_person(sheet: Subject, pk: UUID | None = None) -> Person:
    """Unsaved. A sheet that died before it had a person died in an unknown year."""
    details = kinds.SHEETS[sheet.kind].details(sheet.in_full())
    columns = {**details, **columns_from(sheet)}
    return Person(pk=pk or uuid4(), campaign_id=sheet.campaign_id, sheet=sheet, **columns)


def is_person(sheet: Subject) -> bool:
    kind = kinds.SHEETS.get(sheet.kind)
    return bool(kind and kind.is_person(sheet.in_full()))


def not_on_the_tree(seat: Seat) -> list[Subject]:
    """For a picker: the people among the sheets that the seat knows of, each in full."""
    found: list[Subject] = []
    for model in Subject.__subclasses__():
        if kind := kinds.SHEETS.get(str(model._meta.model_name)):
            free = model._default_manager.filter(known_to(seat), is_listed(), CAN_JOIN)
            found += filter(kind.is_person, for_a_list(free))
    return found


def columns_from(sheet: Subject) -> dict[str, Any]:
    """What its person takes from it. An archived sheet does not say whether it is dead."""
    columns: dict[str, Any] = {
        "name": sheet.name,
        "portrait_id": sheet.portrait_id,
        "is_hidden": not sheet.is_known,
    }
    if sheet.state == State.DEAD:
        return columns | {"is_dead": True}
    return columns | {"is_dead": False, "died": None} if sheet.has_played else columns


def follow(sheet_id: UUID, keys: Collection[str], by: Seat) -> None:
    """After the ledger has changed those values of a subject."""
    people = Person.objects.select_related("sheet", "campaign").filter(sheet=sheet_id)
    if not (set(keys) & set(FOLLOWED) and (person := people.first()) and person.sheet):
        return
    # A sheet in the builder is not yet the person whom everyone knows.
    if person.sheet.state in NOT_YET_IN_PLAY:
        if "visibility" in keys:
            ledger.put(person, "is_hidden", not person.sheet.is_known, by=by)
        return
    was_dead = person.is_dead
    for column, value in columns_from(person.sheet).items():
        setattr(person, column, value)
    if person.is_dead and not was_dead:
        ledger.relies_on(person.campaign, "month", by=by)
        year = person.campaign.year
        person.died = year if person.born is None else max(year, person.born)
    ledger.save(person, by=by)


def follow_undo(sheet_ids: Collection[UUID]) -> None:
    """What was undone may be older than the person, and so have had no change of theirs."""
    people = Person.objects.filter(sheet__in=sheet_ids).exclude(sheet__state__in=NOT_YET_IN_PLAY)
    for person in people.select_related("sheet"):
        assert person.sheet
        for column, value in columns_from(person.sheet).items():
            setattr(person, column, value)
        person.save()
        tell_saved("family-member", person.pk, ["name", "portrait", "is_hidden"])
