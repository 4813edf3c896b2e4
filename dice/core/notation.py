"""Reading dice as people write them: `3D+2B-1D+1` is a pool, and `2d6+3` a sum."""

import re

from campaigns.problems import Refusal
from dice.core.plain import Sum
from dice.core.pools import MOST_DICE, Pool

LONGEST = 60
MOST_SIDES = 100
LARGEST_MODIFIER = 999
TERM = re.compile(r"([+-]) ?(?:([0-9]*) ?d([0-9]+)|([0-9]+) ?([db])?) ?")
# Before the first term, and in `3D 2B`.
UNWRITTEN_PLUS = re.compile(r"^(?=[^+-])|(?<=[0-9]d) ?(?=[0-9]+ ?b)")
DASHES = str.maketrans("−–—", "---")
EXAMPLES = "Write a pool such as 3D+2B-1D+1, or dice such as 2d6+3."


def read(text: str, *, pools: bool = True) -> Pool | Sum:
    examples = EXAMPLES if pools else "Write dice such as 1d20 or 2d6+3."
    text = " ".join(text.split())
    if len(text) > LONGEST:
        raise Refusal(f"Dice are written in at most {LONGEST} characters.")
    written = UNWRITTEN_PLUS.sub("+", text.translate(DASHES).lower())
    if TERM.sub("", written):
        raise Refusal(f"“{text}” cannot be read as dice. {examples}")

    groups: list[tuple[int, int]] = []
    tally = dict.fromkeys(("+d", "-d", "+b", "-b", "+", "-"), 0)
    for sign, count, sides, number, kind in TERM.findall(written):
        if sides:
            groups.append((int(sign + (count or "1")), int(sides)))
        else:
            tally[sign + kind] += int(number)
    modifier = tally["+"] - tally["-"]
    if abs(modifier) > LARGEST_MODIFIER:
        raise Refusal(f"A modifier is at most {LARGEST_MODIFIER} either way.")
    if groups:
        if any(tally[kind] for kind in ("+d", "-d", "+b", "-b")):
            raise Refusal(f"Those are two kinds of roll in one. {examples}")
        return _sum(groups, modifier)
    if not tally["+d"]:
        raise Refusal(f"There are no dice to roll. {examples}")
    if not pools:
        raise Refusal(f"Say how many sides the dice have. {examples}")
    if tally["-b"] > tally["+b"]:
        raise Refusal("That takes away more bonus dice than there are.")
    return Pool(tally["+d"], tally["+b"] - tally["-b"], tally["-d"], modifier)


def read_sum(text: str) -> Sum:
    """For the catalog, where an amount is dice, a number, or both."""
    if re.fullmatch(r"[+-]?[0-9]+", text):
        return Sum(modifier=int(text))
    found = read(text)
    if isinstance(found, Pool):
        raise Refusal(f"“{text}” is a pool. Write dice such as 2d6+3.")
    return found


def _sum(groups: list[tuple[int, int]], modifier: int) -> Sum:
    if not all(count and 2 <= sides <= MOST_SIDES for count, sides in groups):
        raise Refusal(f"Roll at least one die, with 2 to {MOST_SIDES} sides.")
    if sum(abs(count) for count, _ in groups) > MOST_DICE:
        raise Refusal(f"At most {MOST_DICE} dice can be rolled at once.")
    return Sum(tuple(groups), modifier)
