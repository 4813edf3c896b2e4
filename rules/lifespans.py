"""Years that cannot all be true of one family."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any
from uuid import UUID

from rules.kinship import FEMALE, Kinship, Member

EARLIEST_YEAR = -9999
LATEST_YEAR = 99_999  # That can be typed. One that is still to come is refused below.
OLDEST = 999
YOUNGEST_PARENT = 10


def impossible_years(kin: Kinship[Any], one: UUID) -> list[str]:
    """A sentence for each clash with the calendar, or with a parent, child, marriage or ward."""
    them = kin[one]
    found = list(_of_a_life(them, kin.year))
    for child in (them, *kin.children(one), *kin.true_children(one)):
        for parent in (*child.parent_ids, *child.true_parent_ids):
            if one in (child.id, parent):
                found += _of_a_birth(child, kin[parent])
    for marriage in kin.marriages_of(one):
        for each in (marriage.first, marriage.second):
            found += _within_life(kin[each], "marry", marriage.year, kin.year)
    for wardship in kin.wardships:
        if one in (wardship.ward, wardship.guardian):
            found += _within_life(kin[wardship.ward], "become a ward", wardship.since, kin.year)
            found += _within_life(kin[wardship.guardian], "take a ward", wardship.since, kin.year)
    return found


def death_before_birth(name: str, born: int | None, died: int | None) -> str:
    """Empty if the years are in order, or either is unknown."""
    if born is None or died is None or born <= died:
        return ""
    return f"{name} cannot die in {died}, before being born in {born}."


def could_be_a_parent(parent: Member, child: Member) -> bool:
    """By their years alone."""
    as_theirs = replace(child, father=None if parent.sex == FEMALE else parent.id)
    return not any(_of_a_birth(as_theirs, parent))


def could_have_met(one: Member, other: Member) -> bool:
    pairs = ((one.born, other.died), (other.born, one.died))
    return all(born is None or died is None or born <= died for born, died in pairs)


def _of_a_life(them: Member, now: int) -> Iterator[str]:
    if them.born is not None and them.born > now:
        yield f"{them} cannot be born in {them.born}: it is only {now}."
    if them.died is not None and them.died > now:
        yield f"{them} cannot die in {them.died}: it is only {now}."
    if clash := death_before_birth(them.name, them.born, them.died):
        yield clash
    if (them.age_in(now) or 0) > OLDEST:
        yield f"{them} would be more than {OLDEST} years old."


def _of_a_birth(child: Member, parent: Member) -> Iterator[str]:
    if child.born is None:
        return
    if parent.born is not None and child.born - parent.born < YOUNGEST_PARENT:
        yield (
            f"{parent} (born {parent.born}) cannot be a parent of {child} (born {child.born}). "
            f"A parent is at least {YOUNGEST_PARENT} years older."
        )
    # A father can die before the birth.
    grace = parent.id in (child.father, child.true_father)
    if parent.died is not None and child.born > parent.died + grace:
        yield f"{parent} (died {parent.died}) cannot be a parent of {child} (born {child.born})."


def _within_life(them: Member, verb: str, year: int | None, now: int) -> Iterator[str]:
    if year is None:
        return
    if year > now:
        yield f"{them} cannot {verb} in {year}: it is only {now}."
    if them.born is not None and year < them.born:
        yield f"{them} cannot {verb} in {year}, before being born in {them.born}."
    if them.died is not None and year > them.died:
        yield f"{them} cannot {verb} in {year}, after dying in {them.died}."
