"""The ways that orders send a unit across the grid."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from rules.sifrp.warfare import numbers
from rules.sifrp.warfare.field import YARDS_A_SQUARE, Facing, Field, Ground, Square, Troops
from rules.sifrp.warfare.ground.moving import SPRINT, Pace, Path, Routes
from rules.sifrp.warfare.ground.squares import around, away

Goal = Callable[[Square], bool]


class Position:
    """A unit on its field. Each search is made once, however many orders ask for it."""

    def __init__(self, field: Field, unit: Troops) -> None:
        self.field, self.unit = field, unit

    def routes(self, times: float = 1) -> Routes:
        return self.walking.at(numbers.pace(self.field, self.unit, times))

    @cached_property
    def walking(self) -> Routes:
        return Routes(self.field, self.unit, numbers.pace(self.field, self.unit))

    @cached_property
    def sprinting(self) -> Routes:
        return self.routes(SPRINT)

    @cached_property
    def walks(self) -> dict[Square, Path]:
        return self.walking.reachable()

    @cached_property
    def sprints(self) -> dict[Square, Path]:
        return dict(self._sprints_among(self.runs.items()))

    def _sprints_among(self, runs: Iterable[tuple[Square, Path]]) -> Iterator[tuple[Square, Path]]:
        routes = self.sprinting
        # Only a run that brushes a foe can differ from a sprint.
        near = routes.foes.union(*map(around, routes.foes))
        return (
            (end, path)
            for end, path in runs
            if near.isdisjoint(path)
            or (routes.foes.isdisjoint(path) and routes.as_far_as(path) == path)
        )

    @cached_property
    def runs(self) -> dict[Square, Path]:
        """Sprints that may pass through foes."""
        return self.sprinting.straight(through_foes=True)

    def charge(self, target: Square) -> Path:
        """The shortest sprint that ends beside the target. It is empty if there is none."""
        start = self.sprinting.start
        ends = [each for each in around(target) if each in self.sprints]
        best = min(ends, key=lambda each: _span(start, each) + _span(each, target), default=None)
        return self.sprints[best] if best else ()

    def toward(self, *goals: Goal, times: float = 1) -> Path:
        """This round's part of the shortest way to the first goal that it could ever reach."""
        assert self.field.ground
        endless = Pace(self.field.ground.width * self.field.ground.height * YARDS_A_SQUARE)
        ways = Routes(self.field, self.unit, endless).reachable()
        start = self.walking.start
        for goal in goals:
            if ends := [each for each in ways if goal(each)]:
                best = min(ends, key=lambda each: (len(ways[each]), _span(start, each)))
                routes = self.routes(times)
                part = routes.as_far_as(ways[best])
                is_blocked = part and part[-1] in routes.taken
                return (is_blocked and _past_friends(routes, ends, best)) or part
        return ()

    def flight(self, origin: Square) -> Path:
        """The sprint that leads farthest and straightest from the origin, or else to an edge."""
        assert self.field.ground
        ground, start = self.field.ground, self.sprinting.start
        dx, dy = start.x - origin.x, start.y - origin.y

        def gain(end: Square) -> int:
            x, y = end.x - start.x, end.y - start.y
            return x * dx + y * dy - abs(x * dy - y * dx)

        runs = self.sprinting.lines(through_foes=True, best_by=gain)
        best, path = next(self._sprints_among(runs), (start, ()))
        if gain(best) > 0:
            return path
        return () if is_on_edge(ground, start) else self.toward(lambda e: is_on_edge(ground, e))

    def pushed(self, origin: Square, squares: int) -> Path:
        """Straight back, until the ground or any unit is in the way."""
        routes = self.walking
        path = routes.as_far_as(away(routes.start, origin, squares), is_forced=True)
        return next((path[:n] for n, each in enumerate(path) if each in routes.taken), path)


def _past_friends(routes: Routes, ends: list[Square], best: Square) -> Path:
    """To the empty square nearest the ends: between its friends, or else around them."""
    paths = routes.reachable()
    for avoided in (set(), routes.taken):
        left = routes.steps_to(ends, avoided)
        nearer = [
            (left[each], _span(each, best), each)
            for each in paths
            if each in left and left[each] < left.get(routes.start, 0)
        ]
        if nearer:
            return paths[min(nearer)[-1]]
    return ()


def is_on_edge(ground: Ground, square: Square, edges: Iterable[Facing] = Facing) -> bool:
    gaps = (square.y, ground.width - 1 - square.x, ground.height - 1 - square.y, square.x)
    return any(gaps[each] == 0 for each in edges)


def _span(a: Square, b: Square) -> float:
    """As the crow flies, to tell apart squares that are as many steps away."""
    return abs(complex(a.x - b.x, a.y - b.y))
