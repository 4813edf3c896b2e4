"""How far each ideal is, and the best way toward it with what a draft has left to spend."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rules.pendragon import ideals
from rules.pendragon.catalog import Ideal
from rules.pendragon.creation.draft import Draft
from rules.pendragon.sheet import FAMOUS


class Move(NamedTuple):
    """What is spent on one trait or passion, and what it then counts toward the ideal."""

    key: str
    name: str
    counts: int
    points: int = 0
    raises: int = 0
    passion_points: int = 0

    @property
    def costs(self) -> int:
        return self.points + self.raises + self.passion_points


@dataclass(frozen=True)
class Route:
    short: int  # What the ideal still lacks at the end. 0 reaches it.
    moves: Sequence[Move]

    @property
    def points(self) -> int:
        return sum(each.points for each in self.moves)

    @property
    def raises(self) -> int:
        return sum(each.raises for each in self.moves)


@dataclass(frozen=True)
class Prospect:
    ideal: Ideal
    short: int
    is_held: bool
    route: Route
    if_moved: bool  # Whether taking back the trait points already placed would open a way.


def prospects(draft: Draft) -> list[Prospect]:
    held = [each.ideal for each in ideals.attained(draft.sheet)]
    afresh = draft.noting(points=draft.points | {"traits": {}})
    found = []
    for each in ideals.ideal_progress(draft.sheet):
        way = route(draft, each.ideal)
        can_move = way.short and draft.pools["traits"].spent
        if_moved = bool(can_move and not route(afresh, each.ideal).short)
        found.append(Prospect(each.ideal, each.short, each.ideal in held, way, if_moved))
    return found


def rivals(draft: Draft) -> list[tuple[Ideal, Ideal]]:
    """Ideals that are both met, and exclude each other."""
    met = ideals.contested(draft.sheet)
    return [(each, met[each.excludes]) for each in met.values() if each.slug < each.excludes]


def route(draft: Draft, ideal: Ideal) -> Route:
    """The nearest that the draft can get, by the fewest raises and then the fewest points.

    The shortfall alone would mislead: a trait may be at the cap, buried under an opposite that
    is past 20, or the one that the ideal leaves out. The traits must have been rolled.
    """
    points, raises = (max(draft.pools[each].left, 0) for each in ("traits", "raises"))
    goal = ideal.needs * (len(draft.origin.religion.virtues) if ideal.of_religion else 1)
    routes = (
        Route(max(goal - total, 0), [each for each in moves if each.costs])
        for terms in _sums(draft, ideal)
        for total, moves in _best_for_each_cost(terms, points, raises)
    )
    return min(routes, key=lambda each: (each.short, each.raises, each.points))


def _sums(draft: Draft, ideal: Ideal) -> Iterator[list[list[Move]]]:
    """Each set of values that may be the ideal's sum. Leaving out the lowest is the best one."""
    traits = ideals.traits_of(draft.sheet, ideal)
    moves = {each: list(_trait_moves(draft, ideal, each)) for each in traits}
    left_out = ideal.traits if ideal.replaces_lowest else ("",)
    for out in left_out:
        terms = [each for trait, each in moves.items() if trait != out]
        yield terms
        for passion in draft.sheet.passions:
            if ideals.stands_in(passion, ideal):
                love = list(_passion_moves(draft, passion))
                yield from ([*terms[:at], love, *terms[at + 1 :]] for at in range(len(terms)))


def _trait_moves(draft: Draft, ideal: Ideal, trait: str) -> Iterator[Move]:
    """What the player put on the opposite trait is never taken back."""
    side = draft.origin.book.sides[trait]
    key, opposite = f"trait:{trait}", f"trait:{side.opposite}"
    points, raises = draft.pools["traits"], draft.pools["raises"]
    later = raises.offers[key]
    room = 0 if points.offers[opposite].taken else min(points.offers[key].room, points.left)
    if later.taken:
        room = min(room, later.room)
    for given in range(max(room, 0) + 1):
        can_raise = not (later.taken or raises.offers[opposite].taken) and given < later.room
        for raised in range(1 + can_raise):
            value = max(draft.sheet.signed_trait(trait) + given + raised, 0)
            counts = min(value, ideal.needs) if ideal.of_religion else value
            yield Move(key, side.name, counts, given, raised)


def _passion_moves(draft: Draft, name: str) -> Iterator[Move]:
    key, pool = f"passion:{name}", draft.pools["passions"]
    offer = pool.offers[key]
    can_raise = offer.room > 0 and not draft.pools["raises"].offers[key].taken
    for raised in range(1 + can_raise):
        given = max(min(pool.left, offer.room - raised), 0)
        value = offer.value + raised + given
        yield Move(key, name, value if value >= FAMOUS else 0, 0, raised, given)


def _best_for_each_cost(
    terms: Sequence[Sequence[Move]], points: int, raises: int
) -> list[tuple[int, tuple[Move, ...]]]:
    """A knapsack. Of equal totals it keeps the one with most famous traits, which earn Glory."""
    best: Mapping[tuple[int, int], tuple[int, int, tuple[Move, ...]]] = {(0, 0): (0, 0, ())}
    for term in terms:
        grown: dict[tuple[int, int], tuple[int, int, tuple[Move, ...]]] = {}
        for (spent, raised), (total, famous, moves) in best.items():
            for move in term:
                cost = spent + move.points, raised + move.raises
                if cost[0] <= points and cost[1] <= raises:
                    worth = total + move.counts, famous + (move.counts >= FAMOUS)
                    if cost not in grown or worth > grown[cost][:2]:
                        grown[cost] = (*worth, (*moves, move))
        best = grown
    return [(total, moves) for total, _, moves in best.values()]
