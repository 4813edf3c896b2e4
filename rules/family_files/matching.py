"""Which of a file's people are on the tree already."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping
from typing import Any
from uuid import UUID

from rules.family_files.listed import key_of
from rules.kinship import BELIEVED, Kinship, Member


def same_people(
    listed: Kinship[Member], tree: Kinship[Any], *, is_dated: bool, likely: Container[UUID] = ()
) -> dict[UUID, UUID]:
    """From the file's ids to the tree's. Of several of one name, the most alike are paired.

    The years of a file that `is_dated` may have been moved when its relatives were imported.
    The `likely` need only have the name.
    """
    by_name = defaultdict(list)
    for each in tree.people.values():
        by_name[key_of(each.name)].append(each)
    ties = {pk: set(_ties(tree, pk)) for pk in tree.people}
    pairs = []
    for ours in listed.people.values():
        namesakes, our_ties = by_name[key_of(ours.name)], set(_ties(listed, ours.id))
        for theirs in namesakes:
            shared = len(our_ties & ties[theirs.id])
            is_dated_alike = ours.born is not None and ours.born == theirs.born
            is_dated_apart = None not in (ours.born, theirs.born) and not is_dated_alike
            if _differ(listed, ours, tree, theirs) or (
                is_dated_apart and not (is_dated and shared)
            ):
                continue
            # Many are called Elen, but few are Elen of Tisbury.
            is_rare = " " in ours.name and len(namesakes) == 1
            if likeness := 2 * (shared + is_dated_alike + (theirs.id in likely)) + is_rare:
                pairs.append((likeness, ours.id, theirs.id))
    found: dict[UUID, UUID] = {}
    taken = set()
    for _, our_id, their_id in sorted(pairs, key=lambda pair: -pair[0]):
        if our_id not in found and their_id not in taken:
            found[our_id] = their_id
            taken.add(their_id)
    return found


def years_to_add(listed: Kinship[Member], tree: Kinship[Any], same: Mapping[UUID, UUID]) -> int:
    """To a dated file's years, so that its people are as old as they were, or as their kin are."""
    births = ((listed[ours].born, tree[theirs].born) for ours, theirs in same.items())
    gaps = Counter(new - old for old, new in births if old is not None and new is not None)
    to_today = tree.year - listed.year
    return min(gaps.most_common(1)[0][0], to_today) if gaps else to_today


def _ties(kin: Kinship[Any], one: UUID) -> Iterator[tuple[str, str]]:
    guardian = kin.guardian(one)
    for tie, people in (
        ("parent", kin.parents(one)),
        ("child", kin.children(one)),
        ("spouse", kin.spouses(one)),
        ("guardian", [guardian] if guardian else []),
        ("ward", kin.wards(one)),
    ):
        yield from ((tie, key_of(each.name)) for each in people)


def _differ(listed: Kinship[Member], ours: Member, tree: Kinship[Any], theirs: Member) -> bool:
    if ours.sex and theirs.sex and ours.sex != theirs.sex:
        return True
    parents = ((getattr(ours, role), getattr(theirs, role)) for role in BELIEVED)
    return any(a and b and key_of(listed[a].name) != key_of(tree[b].name) for a, b in parents)
