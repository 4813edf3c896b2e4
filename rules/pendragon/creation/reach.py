"""How far each ideal is, and whether the free points can still buy it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from rules.pendragon import ideals
from rules.pendragon.catalog import Ideal
from rules.pendragon.creation.draft import Draft


@dataclass(frozen=True)
class Prospect:
    ideal: Ideal
    traits: tuple[str, ...]
    short: int
    is_held: bool
    plan: Mapping[str, int] | None  # A cheapest way there with the points left, by trait.
    if_moved: bool  # Whether taking back the points already placed would open a way.

    @property
    def cost(self) -> int:
        return sum((self.plan or {}).values())


def prospects(draft: Draft) -> list[Prospect]:
    held = [each.ideal for each in ideals.attained(draft.sheet)]
    afresh = draft.noting(points=draft.points | {"traits": {}})
    found = []
    for each in ideals.ideal_progress(draft.sheet):
        plan = cheapest(draft, each.ideal)
        if_moved = plan is None and cheapest(afresh, each.ideal) is not None
        traits = _traits(draft, each.ideal)
        found.append(Prospect(each.ideal, traits, each.short, each.ideal in held, plan, if_moved))
    return found


def rivals(draft: Draft) -> list[tuple[Ideal, Ideal]]:
    """Ideals that are both met, and exclude each other."""
    met = ideals.contested(draft.sheet)
    return [(each, met[each.excludes]) for each in met.values() if each.slug < each.excludes]


def cheapest(draft: Draft, ideal: Ideal) -> dict[str, int] | None:
    """The shortfall alone would mislead: a trait may be at the cap, buried under an opposite
    that is past 20, or the one that the ideal leaves out."""
    rooms = {trait: _room(draft, ideal, trait) for trait in _traits(draft, ideal)}
    for points in range(_short(draft, ideal, {}), max(draft.pools["traits"].left, 0) + 1):
        for plan in _corners(points, rooms):
            if not _short(draft, ideal, plan):
                return plan
    return None


def _traits(draft: Draft, ideal: Ideal) -> tuple[str, ...]:
    if ideal.of_religion:
        return draft.origin.religion.virtues
    return (*ideal.traits, ideal.replaces_lowest) if ideal.replaces_lowest else ideal.traits


def _room(draft: Draft, ideal: Ideal, trait: str) -> int:
    side, key = draft.origin.book.sides[trait], f"trait:{trait}"
    points, later = draft.pools["traits"], draft.pools["raises"].offers[key]
    rooms = [points.offers[key].room + points.offers[f"trait:{side.opposite}"].taken]
    if later.taken:
        rooms.append(later.room)
    if ideal.of_religion:
        rooms.append(ideal.needs - draft.sheet.signed_trait(trait))
    return max(min(rooms), 0)


def _corners(points: int, rooms: Mapping[str, int]) -> Iterator[dict[str, int]]:
    """The ways to place the points that fill every trait they touch, but for the last.

    Within its room, a trait's next point is never worth less than the one before. So if any
    way reaches an ideal, one of these does.
    """
    if not points:
        yield {}
        return
    for trait, room in rooms.items():
        if given := min(room, points):
            for rest in _corners(points - given, {**rooms, trait: 0}):
                yield {trait: given} | rest


def _short(draft: Draft, ideal: Ideal, plan: Mapping[str, int]) -> int:
    traits = dict(draft.sheet.traits)
    for trait, points in plan.items():
        side = draft.origin.book.sides[trait]
        traits[side.pair] += side.sign * points
    ideal_progress = ideals.ideal_progress(replace(draft.sheet, traits=traits))
    return next(each.short for each in ideal_progress if each.ideal is ideal)
