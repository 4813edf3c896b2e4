"""Who has won a bout."""

from collections.abc import Callable, Sequence

from rules.sifrp.rulebook import Rulebook
from rules.sifrp.tourneys.joust.passes import SIDES, Pass, Run, Verdict, Why

MOST_PASSES = 20  # Two riders who cannot hit each other would ride for ever.


def verdict(passes: Sequence[Pass], book: Rulebook, *, has_limit: bool) -> Verdict | None:
    """After the last of these. None if they ride again."""
    last = passes[-1]

    def those(test: Callable[[Run], bool]) -> list[int]:
        return [side for side in SIDES if test(last.runs[side])]

    def against(losers: list[int], why: Why) -> Verdict:
        winner = 1 - losers[0]
        is_won = len(losers) == 1 and not last.runs[winner].is_slain
        return Verdict(why, winner) if is_won else Verdict(Why.UNDECIDED)

    fallen, defeated = those(lambda run: run.falls), those(lambda run: run.is_defeated)
    if caught := those(lambda run: run.is_caught):
        return against(caught, Why.CAUGHT)
    if len(fallen) == 1 and defeated != [1 - fallen[0]]:
        return against(fallen, Why.UNHORSED)
    if defeated:
        return against(defeated, Why.DEFEATED)
    if fallen and sum(each.both_fall for each in passes) >= book.figure("joust-double-falls"):
        return Verdict(Why.ON_FOOT)
    first, second = degrees_of(passes)
    is_time = has_limit and len(passes) >= book.figure("joust-passes")
    if is_time and not fallen and first != second:
        return Verdict(Why.DEGREES, int(second > first))
    return Verdict(Why.UNDECIDED) if len(passes) >= MOST_PASSES else None


def degrees_of(passes: Sequence[Pass]) -> list[int]:
    """Each side's total."""
    return [sum(each.runs[side].degrees for each in passes) for side in SIDES]
