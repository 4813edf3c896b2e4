"""Turning joined branches into charts, and setting those out in one drawing."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from families.tree.layout.branches import Branch, end_of
from families.tree.layout.joining import Joined, join
from families.tree.layout.lines import Fork, between, levels
from families.tree.layout.values import (
    ABOVE,
    BELOW,
    CARD,
    HEADING,
    MARGIN,
    Card,
    Chart,
    Descent,
    Drawing,
    Family,
    Knot,
)

LEVEL = 15  # Between lines that run side by side.
LEAST_ACROSS = 7  # Cards, before a chart or a lone person goes beneath the others.


def lay_out(family: Family) -> Drawing:
    """The chart of the most central person comes first, and those who have no line come last."""
    branches, joined = join(family)
    rank = {person: place for place, person in enumerate(family.people)}
    charts, alone = [], []
    for branch in branches:
        people = [person for block in branch.at for person in block.people]
        if len(people) == 1:
            alone += people
        else:
            charts.append(_chart(branch, [each for each in joined if each.above in branch.at]))
    charts.sort(key=lambda chart: min((c.is_repeat, rank[c.person]) for c in chart.cards))
    if alone:
        charts.append(_in_rows(sorted(alone)))
    return _set_out(charts)


def _chart(branch: Branch, joined: Sequence[Joined]) -> Chart:
    left = min(x for x, _ in branch.at.values())
    at = {block: (x - left, row) for block, (x, row) in branch.at.items()}
    forks: dict[int, dict[int, Fork]] = defaultdict(dict)  # By row, and by where each starts.
    for each in joined:
        x, row = at[each.above]
        start, end = x + each.above.start_of(each.link), end_of(each.link, each.below)
        fork = forks[row].setdefault(start, Fork(start))
        fork.ends.append((at[each.below][0] + end, each.link.descent))

    ys, y, lines = {}, ABOVE, []
    for row in sorted({row for _, row in at.values()}):
        ys[row] = y
        found = levels(list(forks[row].values()))
        first = y + BELOW + LEVEL // 2
        y = first + LEVEL * max(found.values(), default=0) + ABOVE
        lines += [fork.lines(ys[row], first + LEVEL * level, y) for fork, level in found.items()]

    # A crossing breaks the lower line, which would make a trueborn child's look like a bastard's.
    lines.sort(key=lambda group: any(line.kind == Descent.BORN for line in group))

    cards, knots = [], []
    for block, (x, row) in sorted(at.items(), key=lambda placed: placed[1][::-1]):
        for place, person in enumerate(block.people):
            middle = x + place * CARD + CARD // 2
            cards.append(Card(person, middle, ys[row], place in block.repeats))
        knots += [Knot(pair.couple.bond, x + pair.knot, ys[row]) for pair in block.pairs]
        if block.pairs:
            lines.append([between(pair, x, ys[row]) for pair in block.pairs])
    return _fitted(Chart(0, 0, cards, lines, knots))


def _in_rows(people: Sequence[int]) -> Chart:
    places = (divmod(place, LEAST_ACROSS) for place in range(len(people)))
    cards = [
        Card(person, column * CARD + CARD // 2, ABOVE + row * (ABOVE + BELOW))
        for person, (row, column) in zip(people, places, strict=True)
    ]
    return _fitted(Chart(0, 0, cards))


def _fitted(chart: Chart) -> Chart:
    right, bottom = max(card.x for card in chart.cards), max(card.y for card in chart.cards)
    return replace(chart, width=right + CARD // 2, height=bottom + BELOW)


def _set_out(charts: Sequence[Chart]) -> Drawing:
    """Left to right and then down, like words. Where there are several, each has a heading."""
    widest = max([LEAST_ACROSS * CARD, *(chart.width for chart in charts)])
    heading = HEADING if len(charts) > 1 else 0
    placed: list[Chart] = []
    x = y = right = bottom = 0
    for chart in charts:
        if x + chart.width > widest:
            x, y = 0, bottom + MARGIN
        placed.append(replace(chart, left=MARGIN + x, top=heading + y))
        right, bottom = max(right, x + chart.width), max(bottom, heading + y + chart.height)
        x += chart.width + CARD // 2
    return Drawing(right + 2 * MARGIN, bottom + MARGIN, placed)
