"""The tree as it would be with a file's family in it. What the tree says already stays."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any
from uuid import UUID, uuid5

from rules.family_files.listed import ListedFamily
from rules.kinship import PARENTS, Couple, Kinship, Member, Ward


def as_kinship(
    family: ListedFamily, seed: UUID, same: Mapping[UUID, UUID] | None = None, later: int = 0
) -> Kinship[Member]:
    """Its ids follow from `seed`, but for those that are the `same` as someone else's."""
    ids = {each.key: uuid5(seed, each.key) for each in family.people}
    ids = {key: (same or {}).get(pk, pk) for key, pk in ids.items()}

    def moved(year: int | None) -> int | None:
        return None if year is None else year + later

    people = (
        Member(
            ids[each.key],
            each.name,
            each.sex,
            moved(each.born),
            each.is_dead,
            moved(each.died),
            father=ids.get(each.father),
            mother=ids.get(each.mother),
            true_father=ids.get(each.true_father),
            true_mother=ids.get(each.true_mother),
            is_bastard=each.is_bastard,
        )
        for each in family.people
    )
    marriages = [
        Couple(uuid5(seed, f"marriage {at}"), ids[first], ids[second], moved(e.year), e.is_ended)
        for at, e in enumerate(family.marriages)
        for first, second in [e.between]
    ]
    wardships = [
        Ward(uuid5(seed, f"ward {e.key}"), ids[e.key], ids[e.guardian], moved(e.ward_since))
        for e in family.people
        if e.guardian
    ]
    return Kinship({each.id: each for each in people}, marriages, wardships, family.year or 0)


def merged(
    tree: Kinship[Any], listed: Kinship[Member], may_join: Callable[[UUID, UUID], bool]
) -> Kinship[Member]:
    """`may_join` says whether two people may get a tie that everyone who knows both can see."""
    people: dict[UUID, Member] = dict(tree.people)
    for pk, each in listed.people.items():
        if pk not in tree:
            people[pk] = each
            continue
        for role in PARENTS:
            parent, known = getattr(each, role), people[pk]
            is_new = parent and parent not in (*known.parent_ids, *known.true_parent_ids)
            if is_new and not getattr(known, role) and ("true" in role or may_join(pk, parent)):
                people[pk] = replace(known, **{role: parent})
    wed = {frozenset((each.first, each.second)) for each in tree.marriages}
    marriages = (
        each
        for each in listed.marriages
        if frozenset((each.first, each.second)) not in wed and may_join(each.first, each.second)
    )
    wardships = (
        each
        for each in listed.wardships
        if not tree.wardship_of(each.ward) and may_join(each.ward, each.guardian)
    )
    return Kinship(people, (*tree.marriages, *marriages), (*tree.wardships, *wardships), tree.year)
