"""Who inherits from whom, by custom, in both games. Only the believed parents count."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from rules.kinship import BLOOD, MALE, Kinship, Member

ORDINALS = ("Eldest", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth", "Ninth")


@dataclass(frozen=True)
class Claim:
    id: UUID
    reason: str  # Such as `Second son of Lord Aldous`.


@dataclass(frozen=True)
class Line:
    claims: tuple[Claim, ...] = ()  # The living, the next in line first.
    bastards: tuple[Claim, ...] = ()  # Those of the living who would otherwise have a place.


def line_of(
    kin: Kinship[Any],
    head: UUID,
    *,
    sons_first: bool = True,
    is_of_the_house: Callable[[Any], bool | None] = lambda member: None,
) -> Line:
    """The head's descendants, then a parent's other descendants, then a grandparent's.

    Each child's whole line comes before the next child. The dead pass their place on to their
    children, and a bastard has none to pass on. `is_of_the_house` says whether someone was born to
    the house, or None where that is not known. It picks the parent whom the seat came through.
    """
    claims, bastards, seen = list[Claim](), list[Claim](), {head}
    for elder in _elders(kin, head, is_of_the_house):
        seen.add(elder)
        waiting = _children(kin, elder, sons_first)[::-1]
        while waiting:
            child, reason = waiting.pop()
            if child.id in seen:
                continue
            seen.add(child.id)
            if not child.is_dead:
                (bastards if child.is_bastard else claims).append(Claim(child.id, reason))
            if not child.is_bastard:
                waiting += _children(kin, child.id, sons_first)[::-1]
    return Line(tuple(claims), tuple(bastards))


def _elders(
    kin: Kinship[Any], head: UUID, is_of_the_house: Callable[[Any], bool | None]
) -> Iterator[UUID]:
    """The head, and then each ancestor through whom the seat came."""

    def descends(one: UUID) -> bool:
        return any(is_of_the_house(kin[pk]) for pk in (one, *kin.ancestors(one)))

    def likelihood(parent: Member) -> tuple[bool, bool, bool]:
        return descends(parent.id), is_of_the_house(parent) is None, bool(parent.parent_ids)

    found = [head]
    while True:
        yield found[-1]
        parents = [each for each in kin.parents(found[-1]) if each.id not in found]
        if descends(found[-1]):  # Then whoever married in from another house brings no heirs.
            parents = [e for e in parents if descends(e.id) or is_of_the_house(e) is None]
        if not parents:
            return
        # Where nothing tells them apart, `max` keeps the first, who is the father.
        found.append(max(parents, key=likelihood).id)


def _children(kin: Kinship[Any], parent: UUID, sons_first: bool) -> list[tuple[Member, str]]:
    """In the order in which they inherit, each with what they are to that parent."""
    born = kin.children(parent)

    def what(child: Member) -> str:
        word = child.word(BLOOD[0, 1])
        if child.is_bastard:
            return f"Bastard {word}"
        trueborn = [each for each in born if not each.is_bastard]
        if sons_first and child.sex:
            trueborn = [each for each in trueborn if each.sex == child.sex]
        else:
            word = "child"
        if len(trueborn) == 1:
            return word.capitalize()
        place = trueborn.index(child)
        return f"{ORDINALS[place] if place < len(ORDINALS) else 'Younger'} {word}"

    ordered = sorted(born, key=lambda each: sons_first and each.sex != MALE)
    return [(each, f"{what(each)} of {kin[parent]}") for each in ordered]
