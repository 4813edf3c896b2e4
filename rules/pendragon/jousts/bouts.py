"""A bout, from its first pass to its winner."""

from collections.abc import Sequence
from dataclasses import replace

from dice.core.source import Dice
from rules.pendragon.combat.fighters import Fighter
from rules.pendragon.combat.outcomes import Exchange
from rules.pendragon.jousts.catalog import JOUST
from rules.pendragon.jousts.passes import Outcome, Way, declare, meet
from rules.pendragon.rulebook import Rulebook

MOST_AT_ONCE = 30  # Two who cannot knock each other down would fight for ever.


def lances_left(so_far: Sequence[Outcome], side: int, book: Rulebook) -> int:
    spent = sum(each.runs[side].breaks_lance for each in so_far)
    return max(book.contests[JOUST].lances - spent, 0)


def next_way(so_far: Sequence[Outcome], book: Rulebook) -> Way:
    """Swords, once either has no lance left or both have fallen."""
    is_afoot = any(each.way == Way.ON_FOOT or each.runs[0].falls for each in so_far)
    has_lances = all(lances_left(so_far, side, book) for side in (0, 1))
    return Way.PASS if has_lances and not is_afoot else Way.ON_FOOT


def winner(outcome: Outcome) -> int | None:
    """The side. One who can go on beats one who cannot, even from the ground."""
    first, second = ((run.is_out, run.falls) for run in outcome.runs)
    return None if first == second else int(first > second)


def ride_to_the_end(
    so_far: Sequence[Outcome], fighters: Sequence[Fighter], dice: Dice
) -> tuple[Exchange, list[Outcome]]:
    """All that is left of a bout, told as one exchange, and the outcome of each of its parts."""
    whole, ridden = None, list[Outcome]()
    for _ in range(MOST_AT_ONCE):
        one, other = fighters
        way = next_way([*so_far, *ridden], one.book)
        exchange, outcome = meet(
            way, [declare(way, one, other.key), declare(way, other, one.key)], dice
        )
        whole = _joined(whole, exchange) if whole else exchange
        ridden.append(outcome)
        if winner(outcome) is not None or any(run.is_out for run in outcome.runs):
            break
        # Two who both fell get up, and a dropped sword is handed back.
        fighters = [replace(e.fighter, is_down=False, dropped=()) for e in exchange.fates.values()]
    assert whole
    return whole, ridden


def skills_used(so_far: Sequence[Outcome], side: int) -> set[str]:
    return {each.runs[side].skill for each in so_far}


def headline(outcome: Outcome, names: Sequence[str]) -> str:
    """With no numbers, so that anyone may read it."""
    runs, is_afoot = outcome.runs, outcome.way == Way.ON_FOOT
    if (side := winner(outcome)) is not None:
        won, lost, run = names[side], names[1 - side], runs[1 - side]
        if not run.falls:
            return f"{lost} cannot go on against {won}."
        if not runs[side].wins:
            return f"{lost} falls, against {won}."
        return f"{won} knocks {lost} down." if is_afoot else f"{won} unhorses {lost}."
    if runs[0].is_beaten:
        return "Neither can go on." if runs[0].is_out else "Both fall."
    for side, run in enumerate(runs):
        if run.wins:
            stays = "stays up" if is_afoot else "stays in the saddle"
            return f"{names[side]} hits {names[1 - side]}, who {stays}."
    return "Both lances break, and neither falls." if runs[0].breaks_lance else "Neither hits."


def _joined(earlier: Exchange, later: Exchange) -> Exchange:
    fates = {
        key: replace(
            fate,
            wounds=earlier.fates[key].wounds + fate.wounds,
            losses=earlier.fates[key].losses + fate.losses,
        )
        for key, fate in later.fates.items()
    }
    return replace(later, fates=fates, steps=earlier.steps + later.steps)
