"""Whom one view of the tree shows, and how they are related."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any
from uuid import UUID

from families.tree.layout.values import Bond, Couple, Descent, Family, Link
from rules.kinship import FEMALE, Kinship, Member

# A family smaller than this is shown with further relatives, while all of the next nearest fit.
COMFORTABLE = 40

Neighbours = Mapping[UUID, set[UUID]]


def neighbours(kin: Kinship[Any]) -> Neighbours:
    """Those whom a line joins to each person."""
    pairs = [(each.first, each.second) for each in kin.marriages]
    pairs += [(each.ward, each.guardian) for each in kin.wardships]
    for each in kin.people.values():
        pairs += [(each.id, parent) for parent in each.parent_ids + each.true_parent_ids]
    found = defaultdict(set)
    for one, other in pairs:
        found[one].add(other)
        found[other].add(one)
    return found


def around(kin: Kinship[Any], one: UUID) -> list[UUID]:
    """Their ancestors, and all who descend from their grandparents, the most central first."""
    ancestors = kin.ancestors(one)
    elders = [one, *(pk for pk, steps in ancestors.items() if steps <= 2)]
    blood = {pk for elder in elders for pk in kin.descendants(elder)}
    near = neighbours(kin)
    in_laws = {pk for each in kin.spouses(one) for pk in each.parent_ids}
    circles = [{one}, ancestors, kin.descendants(one), blood, near[one], in_laws]
    return _widened(kin, circles, near)


def of_a_house(kin: Kinship[Any], born: set[UUID], household: set[UUID]) -> list[UUID]:
    """Those born to it or living in it, their parents, and their children."""
    near = neighbours(kin)
    ours = born | household
    parents = {pk for each in ours for pk in kin[each].parent_ids}
    children = {child.id for each in ours for child in kin.children(each)}
    # Whoever was born to no other house continues this one.
    below = {pk for each in born for pk in kin.descendants(each) if not kin[pk].house}
    wards = {ward.id for each in ours for ward in kin.wards(each)}
    return _widened(kin, [born, household, below, children, parents, wards], near)


def everyone(kin: Kinship[Any]) -> list[UUID]:
    return _ranked(kin, [kin.people])


def _widened(kin: Kinship[Any], circles: Sequence[Iterable[UUID]], near: Neighbours) -> list[UUID]:
    shown = {pk for circle in circles for pk in circle}
    partners = {spouse.id for each in shown for spouse in kin.spouses(each)}
    shown |= partners | _other_parents(kin, shown | partners, shown)
    circles = [*circles, set(shown)]
    while further := {pk for each in shown for pk in near[each]} - shown:
        further |= _other_parents(kin, shown | further, shown | further)
        if len(shown | further) > COMFORTABLE:
            break
        shown |= further
        circles.append(further)
    return _ranked(kin, circles)


def _other_parents(kin: Kinship[Any], children: set[UUID], shown: set[UUID]) -> set[UUID]:
    """A child is not drawn beneath one parent alone while the other is known."""
    couples = (kin[each].parent_ids for each in children)
    return {pk for couple in couples if shown.intersection(couple) for pk in couple}


def _ranked(kin: Kinship[Any], circles: Iterable[Iterable[UUID]]) -> list[UUID]:
    """Within a circle, a couple stands with the husband's family, as both settings have it."""
    ordered = (sorted(kin.in_order(each), key=lambda p: p.sex == FEMALE) for each in circles)
    return list(dict.fromkeys(person.id for circle in ordered for person in circle))


def numbered(kin: Kinship[Any], shown: Sequence[UUID]) -> tuple[Family, list[UUID]]:
    """What the layout needs, and who each of its numbers is."""
    ids = [each.id for each in kin.in_order(shown)]
    number = {pk: place for place, pk in enumerate(ids)}

    def among(people: Iterable[UUID]) -> list[int]:
        return [number[pk] for pk in people if pk in number]

    couples: dict[frozenset[int], Couple] = {}
    for marriage in kin.marriages:
        if len(two := among((marriage.first, marriage.second))) == 2:
            bond = Bond.ENDED if marriage.is_ended else Bond.MARRIED
            couples[frozenset(two)] = Couple(two[0], two[1], bond)
    links, near = [], neighbours(kin)
    for child, pk in enumerate(ids):
        if parents := among(kin[pk].parent_ids):
            descent = Descent.BASTARD if kin[pk].is_bastard else Descent.BORN
            links.append(Link(child, frozenset(parents), descent))
        if len(set(parents)) == 2:
            couples.setdefault(frozenset(parents), Couple(parents[0], parents[1], Bond.UNMARRIED))
        for true in filter(number.__contains__, kin[pk].true_parent_ids):
            # With no family of their own to stand in, they stand beside the other parent.
            is_alone = all(true in kin[e].true_parent_ids for e in near[true] if e in number)
            two = among([*_other_parent(kin[pk]), true] if is_alone else [true])
            links.append(Link(child, frozenset(two), Descent.TRUE))
            if len(two) == 2:
                couples.setdefault(frozenset(two), Couple(two[0], two[1], Bond.UNMARRIED))
    for wardship in kin.wardships:
        if len(two := among((wardship.ward, wardship.guardian))) == 2:
            links.append(Link(two[0], frozenset(two[1:]), Descent.WARD))
    return Family(among(shown), list(couples.values()), links), ids


def _other_parent(child: Member) -> list[UUID]:
    """The believed one in whose place there is no true parent."""
    places = ((child.father, child.true_father), (child.mother, child.true_mother))
    return [believed for believed, true in places if believed and not true]
