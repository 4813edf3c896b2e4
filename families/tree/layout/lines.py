"""The lines between partners, and from parents to children."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from families.tree.layout.blocks import Pair
from families.tree.layout.values import CARD, GAP, RADIUS, Descent, Line

CORNER = 10


@dataclass(eq=False)
class Fork:
    """One line down from a parent or a couple, which runs across to each of their children."""

    start: int
    ends: list[tuple[int, Descent]] = field(default_factory=list)

    @property
    def span(self) -> tuple[int, int]:
        xs = [self.start, *(x for x, _ in self.ends)]
        return min(xs), max(xs)

    def meets(self, other: "Fork") -> bool:
        (a, b), (c, d) = self.span, other.span
        return a < d + GAP and c < b + GAP

    def trouble_above(self, other: "Fork") -> int:
        """How badly the two cross if this one runs higher. Sharing a stretch is the worst."""
        (a, b), (c, d) = self.span, other.span
        crossings = sum(c <= x <= d for x, _ in self.ends) + (a <= other.start <= b)
        return crossings + 100 * any(abs(x - other.start) < CORNER for x, _ in self.ends)

    def lines(self, top: int, level: int, bottom: int) -> list[Line]:
        paths: dict[Descent, str] = {}
        for x, descent in self.ends:
            paths[descent] = paths.get(descent, "") + _elbow(self.start, x, top, level, bottom)
        return [Line(descent, path) for descent, path in paths.items()]


def levels(forks: Sequence[Fork]) -> dict[Fork, int]:
    """For the forks beneath one row. Those that would meet are at different levels."""
    near = {fork: [f for f in forks if f is not fork and f.meets(fork)] for fork in forks}
    found: dict[Fork, int] = {}

    def cost(fork: Fork, other: Fork) -> int:
        return max(fork.trouble_above(other) - other.trouble_above(fork), 0)

    costs = {fork: sum(cost(fork, other) for other in near[fork]) for fork in forks}
    while costs:
        highest = min(costs, key=costs.__getitem__)
        del costs[highest]
        found[highest] = max((found[f] + 1 for f in near[highest] if f in found), default=0)
        for other in near[highest]:
            if other in costs:
                costs[other] -= cost(other, highest)
    return found


def between(pair: Pair, left: int, y: int) -> Line:
    """Straight across, or over the heads of those who stand between the two."""
    inner, outer = (left + place * CARD + CARD // 2 for place in (pair.inner, pair.outer))
    passed = abs(pair.outer - pair.inner) - 1
    if not passed:
        return Line(pair.couple.bond, f"M{inner} {y}H{outer}")
    side = 1 if outer > inner else -1
    over, turn, knot = y - RADIUS - 4 - 5 * min(passed, 4), side * CORNER, left + pair.knot
    rise = f"M{inner} {y}L{inner + side * (y - over)} {over}"
    fall = f"H{knot - turn}q{turn} 0 {turn} {CORNER}V{y}H{outer}"
    return Line(pair.couple.bond, rise + fall)


def _elbow(start: int, end: int, top: int, level: int, bottom: int) -> str:
    if start == end:
        return f"M{start} {top}V{bottom}"
    radius = min(CORNER, abs(end - start) // 2)
    turn = radius if end > start else -radius
    return (
        f"M{start} {top}V{level - radius}q0 {radius} {turn} {radius}"
        f"H{end - turn}q{turn} 0 {turn} {radius}V{bottom}"
    )
