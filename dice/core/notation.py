"""Reading dice as people write them: `3D+2B-1D+1` is a pool, and `2d6+3` a sum."""

import re

from campaigns.problems import Refusal
from dice.core.plain import Sum
from dice.core.pools import MOST_DICE, Pool

LONGEST = 60
MOST_SIDES = 100
LARGEST_MODIFIER = 999
LONGEST_LABEL = 80
KEEPING = r"(?: ?(kh|kl|k|dh|dl)([0-9]*))?"  # Keep or drop the highest or lowest.
TERM = re.compile(rf"([+-]) ?(?:([0-9]*) ?d([0-9]+|%){KEEPING}|([0-9]+) ?([db])?) ?")
COMMAND = re.compile(r"^[/!]r(?:oll)? ", re.IGNORECASE)  # As typed to a chat's dice bot.
# Words that go on with the sum. To take them for a label would give a wrong total.
MORE_DICE = re.compile(
    r"^[\d+*/×-]|(\+|\s-) ?\d|\b(\d*d\d+|\d+[db])\b|^(bonus|penalty)( dice| die)?$"
    r"|^(x|plus|minus|times|keep|drop)( highest| lowest| best)? ?\d"
)
# Before the first term, and in `3D 2B`.
UNWRITTEN_PLUS = re.compile(r"^(?=[^+-])|(?<=[0-9]d) ?(?=[0-9]+ ?b)|(?<=d6) (?=[0-9]+ ?b)")
DASHES = str.maketrans("−–—", "---")
FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}  # From a Japanese keyboard.
EXAMPLES = "Write a pool such as 3D+2B-1D+1, or dice such as 2d6+3."


def read_labelled(text: str, *, pools: bool = True) -> tuple[Pool | Sum, str]:
    """The dice, and the words after them: `1d20+4 perception`, `3D+1B # climb`."""
    if len(text := " ".join(text.split())) > LONGEST + LONGEST_LABEL:
        raise Refusal(f"Dice and their label are at most {LONGEST + LONGEST_LABEL} characters.")
    written, _, comment = COMMAND.sub("", text).partition("#")
    words = written.split()
    ends = (end for end in range(len(words), 0, -1) if _is_dice(" ".join(words[:end])))
    end = next(ends, len(words))
    if MORE_DICE.search(_plain(" ".join(words[end:]))):
        end = len(words)
    wanted = read(" ".join(words[:end]), pools=pools)
    label = " ".join([*words[end:], *comment.split()])
    if len(label) > LONGEST_LABEL:
        raise Refusal(f"The words after the dice are at most {LONGEST_LABEL} characters.")
    return wanted, label


def read(text: str, *, pools: bool = True) -> Pool | Sum:
    examples = EXAMPLES if pools else "Write dice such as 1d20 or 2d6+3."
    text = " ".join(text.split())
    if len(text) > LONGEST:
        raise Refusal(f"Dice are written in at most {LONGEST} characters.")
    if not _is_dice(text):
        raise Refusal(f"“{text}” cannot be read as dice. {examples}")

    groups: list[tuple[int, int]] = []
    tally = dict.fromkeys(("+d", "-d", "+b", "-b", "+", "-"), 0)
    keep = 0
    for sign, count, sides, keeping, some, number, kind in TERM.findall(_signed(text)):
        if sides:
            groups.append((int(sign + (count or "1")), 100 if sides == "%" else int(sides)))
            if keeping:
                keep = _kept(groups, keeping, int(some or "1"))
        else:
            tally[sign + kind] += int(number)
    modifier = tally["+"] - tally["-"]
    if abs(modifier) > LARGEST_MODIFIER:
        raise Refusal(f"A modifier must be between -{LARGEST_MODIFIER} and +{LARGEST_MODIFIER}.")
    has_pool_terms = any(tally[kind] for kind in ("+d", "-d", "+b", "-b"))
    are_test_dice = pools and len(groups) == 1 and groups[0][1] == 6 and groups[0][0] > 0
    if are_test_dice and not tally["+d"] and keep >= 0 and (keep or has_pool_terms):
        # `5d6k3` and `3d6+2B` are both 3D+2B.
        tally["+d"] = keep or groups[0][0]
        tally["+b"] += groups[0][0] - tally["+d"]
    elif groups:
        if has_pool_terms:
            raise Refusal(f"A roll cannot mix a pool with plain dice. {examples}")
        return _sum(groups, modifier, keep)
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
    if found.keep:
        raise Refusal(f"“{text}” leaves dice out. Write dice that all count, such as 2d6+3.")
    return found


def _plain(text: str) -> str:
    return text.translate(DASHES | FULL_WIDTH).lower()


def _signed(text: str) -> str:
    return UNWRITTEN_PLUS.sub("+", _plain(text))


def _is_dice(text: str) -> bool:
    return not TERM.sub("", _signed(text))


def _kept(groups: list[tuple[int, int]], keeping: str, some: int) -> int:
    """As `Sum.keep`."""
    count = groups[0][0]
    if len(groups) > 1 or count < 0:
        raise Refusal("Write the dice to keep from first, as in 2d20kh1+1d4.")
    kept = some if keeping.startswith("k") else count - some
    if not 1 <= kept <= count:
        raise Refusal("Keep at least one die, and no more than are rolled.")
    return -kept if keeping in ("kl", "dh") else kept


def _sum(groups: list[tuple[int, int]], modifier: int, keep: int) -> Sum:
    if not all(count and 2 <= sides <= MOST_SIDES for count, sides in groups):
        raise Refusal(f"Roll at least one die, with 2 to {MOST_SIDES} sides.")
    if sum(abs(count) for count, _ in groups) > MOST_DICE:
        raise Refusal(f"At most {MOST_DICE} dice can be rolled at once.")
    return Sum(tuple(groups), modifier, keep)
