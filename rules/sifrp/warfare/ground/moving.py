"""Where a unit can go. The slowest square that it enters sets the pace of its whole move."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cache, partial
from itertools import pairwise

from rules.sifrp.catalog.battlefield import Terrain
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare.field import YARDS_A_SQUARE, Field, Square, Troops
from rules.sifrp.warfare.ground import conditions, terrain
from rules.sifrp.warfare.ground.squares import around, distance, every_square, is_inside, line

SHIPS = "warships"
YARDS_A_STEP = 10  # Of slowness.
SPRINT = 4
Path = tuple[Square, ...]  # The squares entered, in order.


@dataclass(frozen=True)
class Pace:
    """A move, before the ground, the light and the weather have slowed it."""

    yards: int  # The unit's Movement.
    slowed: tuple[int, ...] = ()  # By its own causes, such as a formation: 1 is slow, 2 very slow.
    times: float = 1  # `SPRINT`, or 0.5 for half.

    def after(self, steps: int, book: Rulebook) -> int:
        """In yards, when it is slowed by so many steps in all."""
        least = book.figure("least-unit-movement")
        return int(max(self.yards - steps * YARDS_A_STEP, least) * self.times)


def is_ship(unit: Troops) -> bool:
    return unit.is_of_type(SHIPS)


def slowness(field: Field, unit: Troops, here: Sequence[Terrain], own: Iterable[int] = ()) -> int:
    """In steps: the worst cause in full, one for each further cause, and one less on a road."""
    causes = [*own, *(steps for _, steps in conditions.slowing(field))]
    eased = 0
    if not is_ship(unit):
        causes += [each.slow for each in here]
        if is_bridge(here):
            causes.append(1)
        else:
            eased = _has_road(here)
    causes = [each for each in causes if each]
    return max(causes) + len(causes) - 1 - eased if causes else 0


def is_bridge(here: Sequence[Terrain]) -> bool:
    return _has_road(here) and any(each.is_blocked and each.is_navigable for each in here)


def can_enter(unit: Troops, here: Sequence[Terrain]) -> bool:
    """Whether it could stand there. Getting onto a wall is another matter."""
    if is_ship(unit):
        return any(each.is_navigable for each in here)
    by_road = _has_road(here)
    return not any(
        (each.is_blocked and not each.is_wall and not by_road)
        or (unit.is_of_type(*each.closed_to) and not (by_road and each.open_by_road))
        for each in here
    )


def standing(field: Field) -> dict[Square, Troops]:
    return {e.square: e for e in field.units.values() if e.square and e.is_on_the_field}


class Routes:
    """One unit's ways across the field, which must have a grid.

    It passes through friends and not through foes, and stops only on an empty square. Hidden units
    count for nothing here, or the lit squares would give them away: `walk` finds them.
    """

    def __init__(self, field: Field, unit: Troops, pace: Pace) -> None:
        assert field.ground
        assert unit.square
        self.field, self.unit, self.pace = field, unit, pace
        self.ground, self.start = field.ground, unit.square
        seen = {at: e for at, e in standing(field).items() if e.key != unit.key and not e.is_hidden}
        self.taken = set(seen)
        self.foes = {at for at, each in seen.items() if each.side != unit.side}
        self._steps: dict[Square, int] = {}  # The slowness of each square that it can stand on.
        self._walls: set[Square] = set()
        self._raised: set[Square] = set()  # A wall can be entered from these.
        self._survey()
        self._allowed = self._allowance()

    def at(self, pace: Pace) -> "Routes":
        """At another speed, with the same causes of slowness, so the survey still holds."""
        other = copy(self)
        other.pace = pace
        other._allowed = other._allowance()
        return other

    def steps_to(
        self, ends: Iterable[Square], avoiding: Container[Square] = ()
    ) -> dict[Square, int]:
        """From each square to the nearest of the ends, whatever the pace."""
        found = dict.fromkeys(ends, 0)
        queue = list(found)
        for here in queue:
            for each in around(here):
                is_new = each in self._steps and each not in found and each not in avoiding
                if is_new and self.can_step(each, here):
                    found[each] = found[here] + 1
                    queue.append(each)
        return found

    def reachable(self) -> dict[Square, Path]:
        """By any route, with a shortest path to each."""
        found: dict[Square, Path] = {}
        for level, allowed in self._allowed.items():
            paths: dict[Square, Path] = {self.start: ()}
            edge = [self.start]
            for _ in range(allowed):
                edge, last = [], edge
                for here in last:
                    for each in around(here):
                        if each in paths or not self.can_step(here, each):
                            continue
                        if self._steps[each] <= level:
                            paths[each] = (*paths[here], each)
                            edge.append(each)
            found = paths | found
        return {at: path for at, path in found.items() if path and at not in self.taken}

    def straight(self, *, through_foes: bool = False) -> dict[Square, Path]:
        """In a straight line, at any angle."""
        return dict(self.lines(through_foes=through_foes))

    def lines(
        self, *, through_foes: bool, best_by: Callable[[Square], int] | None = None
    ) -> Iterator[tuple[Square, Path]]:
        """Those of `straight`, one at a time, for a search that stops at the first."""
        most = max(self._allowed.values(), default=0)
        ends = sorted(self._steps.keys() - self.taken - {self.start})
        # Lines from one square share most of their steps, so each step is judged once.
        can_step = cache(partial(self.can_step, through_foes=through_foes))
        for end in sorted(ends, key=best_by, reverse=True) if best_by else ends:
            if distance(self.start, end) > most:
                continue
            path = line(self.start, end)
            if all(map(can_step, (self.start, *path), path)):
                slowest = max(map(self._steps.__getitem__, path))
                if len(path) <= self._allowed[slowest]:
                    yield end, path

    def as_far_as(self, path: Path, *, is_forced: bool = False) -> Path:
        """The part of a path that it can cover. A forced move is not limited by its pace."""
        level = 0
        for done, (here, each) in enumerate(pairwise((self.start, *path))):
            if not self.can_step(here, each):
                return path[:done]
            level = max(level, self._steps[each])
            if done >= self._allowed[level] and not is_forced:
                return path[:done]
        return path

    def can_step(self, here: Square, to: Square, *, through_foes: bool = False) -> bool:
        if not self._is_open(here, to, through_foes):
            return False
        if here.x == to.x or here.y == to.y:
            return True
        # Nothing slips between two obstacles that touch at a corner.
        corners = (Square(here.x, to.y), Square(to.x, here.y))
        is_along = (here in self._raised and to in self._raised) or is_ship(self.unit)
        return any(
            each not in self.foes if is_along else self._is_open(here, each, through_foes)
            for each in corners
        )

    def scalable(self) -> list[Square]:
        """The empty walls, and the strongholds that foes hold, next to it."""
        near = (each for each in around(self.start) if each in self._walls)
        return [e for e in near if e not in self.taken and not self._is_open(self.start, e, False)]

    def _is_open(self, here: Square, to: Square, through_foes: bool) -> bool:
        if to not in self._steps or (to in self.foes and not through_foes):
            return False
        return to not in self._walls or here in self._raised

    def _survey(self) -> None:
        kinds: defaultdict[object, list[Square]] = defaultdict(list)
        for square in every_square(self.ground):
            kinds[self.ground.terrain.get(square), self.ground.sapped.get(square)].append(square)
        for alike in kinds.values():
            here = terrain.at(self.field, alike[0])
            if can_enter(self.unit, here):
                level = slowness(self.field, self.unit, here, self.pace.slowed)
                self._steps |= dict.fromkeys(alike, level)
            if any(each.is_wall for each in here):
                self._walls.update(alike)
            if any(each.is_wall or each.holding for each in here):
                self._raised.update(alike)
        for square in self.foes:
            for each in terrain.at(self.field, square):
                if each.holding and terrain.fortification(self.field, square):
                    self._walls |= terrain.extent(self.ground, square, each.slug)
        self._walls &= self._steps.keys()

    def _allowance(self) -> dict[int, int]:
        return {each: self._squares(each) for each in sorted(set(self._steps.values()))}

    def _squares(self, level: int) -> int:
        return max(self.pace.after(level, self.field.book) // YARDS_A_SQUARE, 1)


def walk(field: Field, unit: Troops, path: Path) -> tuple[Path, Troops | None]:
    """The part of a path that it really covers, and the hidden foe that stopped it, if one did.

    It never ends on another unit's square, so it may stop sooner still.
    """
    assert field.ground
    others = {at: each for at, each in standing(field).items() if each.key != unit.key}
    found = None
    for done, square in enumerate(path):
        other = others.get(square)
        if other and other.is_hidden and other.side != unit.side:
            path, found = path[:done], other
            break
    while path and (path[-1] in others or not is_inside(field.ground, path[-1])):
        path = path[:-1]
    return path, found


def _has_road(here: Sequence[Terrain]) -> bool:
    return any(each.layer == "road" for each in here)
