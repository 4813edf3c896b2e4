"""Putting partners side by side."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from families.tree.layout.values import CARD, Couple, Descent, Family, Link

Partners = Mapping[int, list[tuple[int, Couple]]]


@dataclass(frozen=True)
class Pair:
    """A couple in a block, by their places. `outer` is further from its first member."""

    couple: Couple
    inner: int
    outer: int

    @property
    def knot(self) -> int:
        """Beside the outer one, where no other couple's can be."""
        return self.outer * CARD + (CARD if self.outer < self.inner else 0)


@dataclass(eq=False)
class Block:
    """Cards that stay together in a row. Its measures are from its left edge."""

    people: list[int]
    link: Link | None = None  # The one that it hangs from.
    pairs: list[Pair] = field(default_factory=list)
    repeats: set[int] = field(default_factory=set)  # The places of those who are shown twice.

    @property
    def width(self) -> int:
        return len(self.people) * CARD

    def middle_of(self, person: int) -> int:
        places = [place for place, each in enumerate(self.people) if each == person]
        return min(places, key=lambda place: place in self.repeats) * CARD + CARD // 2

    def start_of(self, link: Link) -> int:
        """Where the line to a child begins."""
        for pair in self.pairs:
            if link.parents == {pair.couple.first, pair.couple.second}:
                return pair.knot
        [parent] = link.parents
        return self.middle_of(parent) + aside(link.descent)


def aside(descent: Descent) -> int:
    """Lines of different kinds meet a portrait at different points."""
    return {Descent.TRUE: -12, Descent.WARD: 12}.get(descent, 0)


def blocks_of(family: Family) -> list[Block]:
    """Everyone is in one, and each is built around the member whose parents it will hang from."""
    partners: Partners = defaultdict(list)
    for couple in family.couples:
        partners[couple.first].append((couple.second, couple))
        partners[couple.second].append((couple.first, couple))
    rank = {person: place for place, person in enumerate(family.people)}
    links = sorted(family.links, key=lambda link: (not link.descent.is_believed, rank[link.child]))
    firsts: list[tuple[int, Link | None]] = [(link.child, link) for link in links]
    firsts += [(each, None) for each in sorted(family.people, key=lambda p: -len(partners[p]))]
    placed: set[int] = set()
    return [_around(first, link, partners, placed) for first, link in firsts if first not in placed]


def _around(first: int, link: Link | None, partners: Partners, placed: set[int]) -> Block:
    """With several partners, the earliest is on the left. Partners' partners are further out."""
    placed.add(first)
    at, repeats = {0: first}, set()
    pairs: dict[Couple, tuple[int, int]] = {}
    on_left = 1 if len(partners[first]) > 1 else 0
    for step, own in ((-1, partners[first][:on_left]), (1, partners[first][on_left:])):
        place, waiting = 0, [(0, *each) for each in reversed(own)]
        while waiting:
            inner, person, couple = waiting.pop()
            if couple in pairs:
                continue
            place += step
            at[place], pairs[couple] = person, (inner, place)
            if person in placed:
                repeats.add(place)
            else:
                placed.add(person)
                waiting += [(place, *each) for each in reversed(partners[person])]
    left = min(at)
    return Block(
        [at[place] for place in sorted(at)],
        link,
        [Pair(couple, inner - left, outer - left) for couple, (inner, outer) in pairs.items()],
        {place - left for place in repeats},
    )
