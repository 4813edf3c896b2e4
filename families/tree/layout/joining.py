"""Joining branches where their people marry, and choosing who is shown twice."""

from collections import defaultdict
from dataclasses import dataclass

from families.tree.layout.blocks import Block, blocks_of
from families.tree.layout.branches import Branch, Hanging, branch_from, end_of, free_shifts
from families.tree.layout.values import CARD, REACH, Family, Link

# A repeated card moves others, which can put another line out of reach.
MOST_TRIES = 6
# Two branches with more blocks than this each keep their own chart, or it would be too wide.
LARGE = 20


@dataclass(frozen=True)
class Joined:
    """A link, with the blocks at its two ends."""

    link: Link
    above: Block
    below: Block


def join(family: Family) -> tuple[list[Branch], list[Joined]]:
    """Every link goes down one row, within one of the branches."""
    blocks = blocks_of(family)
    home = {person: block for block in blocks for person in block.people}
    rank = {person: place for place, person in enumerate(family.people)}
    # The furthest relatives first, so that each side of a family is whole before the two meet.
    across = sorted(
        (link for link in family.links if link != home[link.child].link),
        key=lambda link: (not link.descent.is_believed, -rank[link.child]),
    )
    cut = _circular(blocks, home)
    tries = 0
    while True:
        tries += 1
        kept = [link for link in across if link not in cut]
        forest = _Forest(blocks, home, [link for link in family.links if link in cut])
        too_far = {link for link in kept if not forest.connect(link)}
        if not too_far:
            return forest.branches(), forest.joined
        cut |= too_far if tries < MOST_TRIES else set(kept)


def _circular(blocks: list[Block], home: dict[int, Block]) -> set[Link]:
    """Links that would hang a block beneath itself, as when a man weds his son's widow."""
    cut = set()
    seen_from: dict[Block, Block] = {}
    for first in blocks:
        block = first
        while block.link and block not in seen_from:
            seen_from[block] = first
            link, block = block.link, home[min(block.link.parents)]
            if seen_from.get(block) is first:
                cut.add(link)
    return cut


class _Forest:
    def __init__(self, blocks: list[Block], home: dict[int, Block], cut: list[Link]) -> None:
        self.home = home
        hanging = [(each.link, each) for each in blocks if each.link and each.link not in cut]
        hanging += [(link, Block([link.child], link, repeats={0})) for link in cut]
        self.joined = [Joined(link, self._above(link), block) for link, block in hanging]
        self.children: dict[Block, list[Hanging]] = defaultdict(list)
        for each in sorted(self.joined, key=lambda j: (j.above.start_of(j.link), j.link.child)):
            self.children[each.above].append((each.link, each.below))
        self.branch_of: dict[Block, Branch] = {}
        for top in blocks:
            if not top.link or top.link in cut:
                branch = branch_from(top, self.children)
                self.branch_of |= dict.fromkeys(branch.at, branch)

    def branches(self) -> list[Branch]:
        return list({id(each): each for each in self.branch_of.values()}.values())

    def connect(self, link: Link) -> bool:
        """Brings the parents' branch beside the child's, if there is room near enough."""
        above, below = self._above(link), self.home[link.child]
        moving, fixed = self.branch_of[above], self.branch_of[below]
        (x, row), (child_x, child_row) = moving.at[above], fixed.at[below]
        start, end = x + above.start_of(link), child_x + end_of(link, below)
        down, shift = child_row - 1 - row, 0
        if moving is not fixed:
            if min(len(moving.at), len(fixed.at)) > LARGE:
                return False
            wanted = end - start
            leftward, rightward = free_shifts(fixed, moving, wanted, down)
            # Parents go to the side that their child is on, so that the lines need not cross.
            lean = 3 * CARD if 2 * end_of(link, below) >= below.width else -3 * CARD
            shift = rightward if rightward - wanted <= wanted - leftward + lean else leftward
        elif down:
            return False
        siblings = [
            moving.at[block][0] + end_of(other, block)
            for other, block in self.children[above]
            if other.parents == link.parents
        ]
        if min(abs(each + shift - end) for each in (start, *siblings)) > REACH:
            return False
        if moving is not fixed:
            fixed.take_in(moving, shift, down)
            self.branch_of |= dict.fromkeys(moving.at, fixed)
        self.joined.append(Joined(link, above, below))
        return True

    def _above(self, link: Link) -> Block:
        return self.home[min(link.parents)]
