"""Removing someone who was added by mistake, and merging two who are one."""

from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import ForeignObjectRel, Q

from campaigns import ledger
from campaigns.actions import one_action
from campaigns.ledger.rows import ROW_KINDS
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from campaigns.words import listed
from families import kinds
from families.events import TreeEdited
from families.kin import Kin
from families.models import Marriage, Person, Wardship
from families.services import linking, marriages
from families.services.common import (
    check_order,
    delete,
    hold,
    possible_years,
    tell,
    tell_the_narrator,
)
from families.services.descent import put_parent
from rules.kinship import PARENTS

DETAILS = ("sex", "note", "born", "died", "house_id", "portrait_id")


@one_action()
def remove(person: Person, *, by: Seat) -> Event:
    """With their marriages and wardships. Their relatives stay, and so does a sheet."""
    hold(by, person)
    # First, so that a player is refused alike with a secret and without one.
    for let_go in kinds.REMOVING:
        let_go(person, by)
    if not by.is_narrator and _has_secrets(person, by):
        # It looks the same to the player, and the Narrator loses nothing.
        ledger.put(Person.objects.get(pk=person.pk), "is_hidden", True, by=by)
        what = f"{person} has a secret tie, and so is hidden instead of being removed."
        tell_the_narrator(what, person, by=by)
    else:
        for child, role in _children(person):
            put_parent(child, role, None, by)
        for marriage in marriages.of(person):
            delete(marriage, f"The marriage of {marriage.first} and {marriage.second}", by)
        for wardship in _wardships(person):
            ledger.delete(wardship, by=by)
        delete(person, person.name, by)
    return tell(TreeEdited, f"{person} is removed from the family tree.", person, by=by)


@one_action()
def merge(stays: Person, goes: Person, *, by: Seat) -> Event:
    """The first gains the other's relatives and sheet, and any detail that they lack."""
    hold(by, stays, goes)
    if reason := _why_not_merge(stays, goes, Kin.whole(by.campaign)):
        raise Refusal(reason)
    text = f"{goes} and {stays} are merged into one person."
    with possible_years(by, stays):
        for move in kinds.MERGING:
            move(stays, goes, by)
        _move_details(stays, goes, by)
        _move_descent(stays, goes, by)
        _move_marriages(stays, goes, by)
        _move_wardships(stays, goes, by)
        _move_other_apps_rows(stays, goes, by)
        delete(goes, goes.name, by)
        if goes.sheet:
            linking.attach(stays, goes.sheet, by)
    return tell(TreeEdited, text, stays, by=by)


def _has_secrets(person: Person, by: Seat) -> bool:
    whole, known = Kin.whole(by.campaign), Kin.of(by)

    def ties(kin: Kin) -> int:
        them, pk = kin[person.pk], person.pk
        lists = (them.parent_ids, them.true_parent_ids, kin.children(pk), kin.true_children(pk))
        others = len(kin.marriages_of(pk)) + len(kin.wards(pk)) + bool(kin.guardian(pk))
        return sum(map(len, lists)) + others + bool(them.sheet) + bool(them.house)

    return ties(whole) != ties(known)


def _why_not_merge(stays: Person, goes: Person, kin: Kin) -> str:
    if stays == goes:
        return "Choose someone else."
    if stays.sheet_id and goes.sheet_id:
        return "Each has a sheet, and a person can have only one."
    for one, other in ((stays, goes), (goes, stays)):
        if one.is_hidden and not other.is_hidden:
            return f"{one} is hidden, and {other} is not. Reveal one or hide the other first."
        if one.is_dead and not other.is_dead:
            return f"{one} is dead, and {other} is not. Correct that first."
        if one.pk in kin.ancestors(other.pk, true=True):
            return f"That would make {other} their own ancestor."
    if kin[goes.pk] in kin.spouses(stays.pk):
        return f"{stays} and {goes} are married to each other."
    wed = [_living_spouses(each, kin) for each in (stays, goes)]
    if len(both := wed[0] | wed[1]) > max(map(len, wed)):
        return (
            f"They have different living spouses: {listed(kin.in_order(both))}. "
            "End or remove one of those marriages first."
        )
    for role in PARENTS:
        ours, theirs = getattr(stays, role), getattr(goes, role)
        if ours and theirs and ours != theirs:
            return (
                f"They have different {role.replace('_', ' ')}s: {ours} and {theirs}. "
                "Merge those two first, or remove one as a parent."
            )
    guardians = [kin.guardian(each.pk) for each in (stays, goes)]
    others = {each: None for each in guardians if each and each.id not in (stays.pk, goes.pk)}
    if len(others) > 1:
        return f"They have different guardians: {listed(others)}. End one wardship first."
    return ""


def _living_spouses(person: Person, kin: Kin) -> set[UUID]:
    return {each.other(person.pk) for each in kin.marriages_of(person.pk) if kin.lasts(each)}


def _move_details(stays: Person, goes: Person, by: Seat) -> None:
    for column in DETAILS:
        is_the_sheets = column == "portrait_id" and stays.sheet_id
        if getattr(stays, column) in (None, "") and not is_the_sheets:
            setattr(stays, column, getattr(goes, column))
    check_order(stays, stays.died)
    stays.is_bastard |= goes.is_bastard
    ledger.save(stays, by=by)


def _move_descent(stays: Person, goes: Person, by: Seat) -> None:
    for role in PARENTS:
        if (parent := getattr(goes, role)) and not getattr(stays, role):
            put_parent(stays, role, parent, by)
    for child, role in _children(goes):
        put_parent(child, role, stays, by)


def _move_marriages(stays: Person, goes: Person, by: Seat) -> None:
    def spouse(marriage: Marriage, one: Person) -> Person:
        return marriage.second if marriage.first == one else marriage.first

    ours = {spouse(each, stays): each for each in marriages.of(stays)}
    for marriage in marriages.of(goes):
        if same := ours.get(spouse(marriage, goes)):
            if same.year is None:
                ledger.put(same, "year", marriage.year, by=by)
            delete(marriage, f"The marriage of {marriage.first} and {marriage.second}", by)
        else:
            setattr(marriage, "first" if marriage.first == goes else "second", stays)
            ledger.save(marriage, by=by)


def _move_wardships(stays: Person, goes: Person, by: Seat) -> None:
    is_a_ward = Wardship.objects.filter(ward=stays).exclude(guardian=goes).exists()
    for each in _wardships(goes):
        if stays.pk in (each.ward_id, each.guardian_id):
            ledger.delete(each, by=by)
    for each in _wardships(goes):
        if each.ward_id == goes.pk and is_a_ward:
            ledger.delete(each, by=by)
        else:
            setattr(each, "ward" if each.ward_id == goes.pk else "guardian", stays)
            ledger.save(each, by=by)


def _move_other_apps_rows(stays: Person, goes: Person, by: Seat) -> None:
    tracked = {each.model for each in ROW_KINDS.values()} - {Person, Marriage, Wardship}
    for link in Person._meta.get_fields(include_hidden=True):
        if isinstance(link, ForeignObjectRel) and link.field.model in tracked:
            for row in link.field.model._default_manager.filter(**{link.field.name: goes}):
                setattr(row, link.field.name, stays)
                try:
                    with transaction.atomic():
                        ledger.save(row, link.field.name, by=by)
                except IntegrityError:
                    raise Refusal(
                        f"{stays} and {goes} both have a place that a person can hold only once, "
                        "as in a household. Remove one of those first."
                    ) from None


def _children(parent: Person) -> list[tuple[Person, str]]:
    """Each with the parent's role."""
    found = Person.objects.filter(Q(*((role, parent) for role in PARENTS), _connector=Q.OR))
    return [(e, role) for e in found for role in PARENTS if getattr(e, f"{role}_id") == parent.pk]


def _wardships(person: Person) -> list[Wardship]:
    return list(Wardship.objects.filter(Q(ward=person) | Q(guardian=person)))
