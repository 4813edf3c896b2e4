"""What one entry names, and chains of requirements that are circular or too long."""

from collections.abc import Iterator
from functools import cache

from campaigns.words import listed
from rules.entries import Entry
from rules.sifrp.catalog.effects import Effect, EffectTarget
from rules.sifrp.catalog.requirements import (
    NOTHING,
    AllOf,
    AnyOf,
    HasHolding,
    HasQuality,
    InRealm,
    Requirement,
)
from rules.sifrp.catalog.special_tests import SpecialTest
from rules.sifrp.rulebook import Rulebook

Key = tuple[str, str]  # A kind and a slug.

LONGEST_CHAIN = 100  # Every page of offers walks each benefit's whole chain.
WORDS = {
    EffectTarget.TRAIT: "traits",
    EffectTarget.LOSE_TRAIT: "traits",
    EffectTarget.GRANT: "gear",
    EffectTarget.BAR: "situations",
}


def named_by(entry: Entry) -> set[Key]:
    """It may hold keys of nothing, since some fields take either a slug or a fixed word."""
    found = {
        key for leaf in getattr(entry, "requires", NOTHING).leaves() for key in _required(leaf)
    }
    found |= {("qualities", slug) for slug in getattr(entry, "replaces", ())}
    found |= {("traits", slug) for each in getattr(entry, "attacks", ()) for slug in each.traits}
    found |= {("situations", getattr(entry, key, "")) for key in ("within", "implies")}
    if choice := getattr(entry, "choice", None):
        found |= {("qualities", choice.among), *(("weapons", slug) for slug in choice.usual)}
    for effect in getattr(entry, "effects", ()):
        if isinstance(effect, Effect):
            waits = (*effect.when, *effect.unless, effect.amid, effect.gives, *effect.inflicts)
            found |= {("situations", slug) for slug in waits}
            found |= {("weapons", effect.weapon), ("traits", effect.having)}
            found.add((WORDS.get(effect.target, ""), effect.word))
        else:
            found |= {("holdings", effect.having), ("holdings", effect.lacking)}
            found.add(("makes", effect.forges))
    for roll in getattr(entry, "rolls", ()):
        found |= named_by(roll)
    if isinstance(entry, SpecialTest):
        states = (*entry.success_states, *entry.failure_states, *entry.critical_states)
        waits = (*entry.situation, *entry.their_situation, entry.during, *states)
        found |= {("gear", entry.stake), *(("situations", s.removeprefix("-")) for s in waits)}
    return found


def naming(key: Key, book: Rulebook) -> list[Entry]:
    every = (each for kind in book.shapes() for each in getattr(book, kind).values())
    return [each for each in every if key in named_by(each)]


def requirement_error(book: Rulebook) -> str:
    """What is wrong with the book's chains of requirements, if anything."""
    path: list[Key] = []

    @cache
    def steps(key: Key) -> int:
        if not (entry := getattr(book, key[0]).get(key[1])):
            return 0
        if key in path:
            circle = [getattr(book, kind)[slug] for kind, slug in path[path.index(key) :]]
            raise _BadChain(
                f"{listed(circle)} would require each other, so nobody could take them."
            )
        path.append(key)
        needed = _needed(getattr(entry, "requires", NOTHING))
        if len(path) > LONGEST_CHAIN or (count := 1 + sum(map(steps, needed))) > LONGEST_CHAIN:
            raise _BadChain(f"The chain of requirements behind {entry} would be too long.")
        path.pop()
        return count

    try:
        for kind in ("qualities", "holdings"):
            for slug in getattr(book, kind):
                steps((kind, slug))
    except _BadChain as error:
        return str(error)
    return ""


class _BadChain(Exception):
    pass


def _needed(requirement: Requirement) -> Iterator[Key]:
    """Two entries may rule each other out, so what must be lacked is no part of a chain."""
    if isinstance(requirement, AllOf | AnyOf):
        return (key for part in requirement.parts for key in _needed(part))
    return _required(requirement)


def _required(leaf: Requirement) -> Iterator[Key]:
    match leaf:
        case HasQuality():
            yield "qualities", leaf.quality
        case HasHolding():
            yield from (("holdings", slug) for slug in leaf.holding)
        case InRealm():
            yield "realms", leaf.realm
