"""Hanging blocks beneath their parents, as close together as their own descendants allow."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from families.tree.layout.blocks import Block, aside
from families.tree.layout.values import GAP, Link

Span = tuple[int, int]
Hanging = tuple[Link, Block]


@dataclass
class Branch:
    """Blocks that move as one."""

    at: dict[Block, tuple[int, int]]  # The left edge and the row of each.
    taken: list[tuple[int, Span]]  # By row. The space between siblings is theirs too.

    def take_in(self, other: "Branch", across: int, down: int) -> None:
        self.at |= {block: (x + across, row + down) for block, (x, row) in other.at.items()}
        self.taken += [(row + down, (a + across, b + across)) for row, (a, b) in other.taken]


def end_of(link: Link, block: Block) -> int:
    return block.middle_of(link.child) + aside(link.descent)


def branch_from(top: Block, children: Mapping[Block, Sequence[Hanging]]) -> Branch:
    downward = [top]
    for block in downward:
        downward += [child for _, child in children[block]]
    offsets: dict[Block, int] = {}  # From the parents' block.
    outlines: dict[Block, list[Span]] = {}  # What a block and its descendants take up in each row.
    for block in reversed(downward):
        outlines[block] = _arrange(block, children[block], outlines, offsets)

    branch = Branch({top: (0, 0)}, [(0, (0, top.width))])
    for block in downward:
        x, row = branch.at[block]
        if below := [child for _, child in children[block]]:
            branch.at |= {child: (x + offsets[child], row + 1) for child in below}
            right = offsets[below[-1]] + below[-1].width
            branch.taken.append((row + 1, (x + offsets[below[0]], x + right)))
    return branch


def _arrange(
    block: Block,
    children: Sequence[Hanging],
    outlines: dict[Block, list[Span]],
    offsets: dict[Block, int],
) -> list[Span]:
    """Sets the children's offsets, and gives the outline of them all with their parents."""
    outline: list[Span] = []
    ends: dict[int, list[int]] = defaultdict(list)  # By where their line starts.
    lefts: dict[Block, int] = {}
    for link, child in children:
        own, start = outlines.pop(child), block.start_of(link)
        needs = [right + GAP - left for (_, right), (left, _) in zip(outline, own, strict=False)]
        if start in ends and len(child.people) == len(next(reversed(lefts)).people) == 1:
            needs[0] -= GAP
        x = lefts[child] = max(needs, default=0)
        moved = [(left + x, right + x) for left, right in own]
        outline = [((a or b)[0], (b or a)[1]) for a, b in zip_longest(outline, moved)]
        ends[start].append(x + end_of(link, child))
    # Each line should start above the middle of the children whom it leads to.
    wanted = [start - (xs[0] + xs[-1]) // 2 for start, xs in ends.items()]
    shift = sum(wanted) // max(len(wanted), 1)
    offsets |= {child: x + shift for child, x in lefts.items()}
    return [(0, block.width), *((left + shift, right + shift) for left, right in outline)]


def free_shifts(fixed: Branch, moving: Branch, wanted: int, down: int) -> tuple[int, int]:
    """The nearest shifts to the left and to the right of `wanted` at which nothing overlaps."""
    rows = defaultdict(list)
    for row, span in fixed.taken:
        rows[row].append(span)
    barred = [
        (left - GAP - b, right + GAP - a)
        for row, (a, b) in moving.taken
        for left, right in rows[row + down]
    ]
    leftward = rightward = wanted
    for low, high in sorted(barred):
        if low < rightward < high:
            rightward = high
    for low, high in sorted(barred, key=lambda span: -span[1]):
        if low < leftward < high:
            leftward = low
    return leftward, rightward
