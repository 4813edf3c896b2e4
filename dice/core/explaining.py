"""A pool's notation in words, for someone who has not met it before."""

from typing import NamedTuple

from campaigns.words import counted
from dice.core.pools import Pool


class Term(NamedTuple):
    """`+2B`, `bonus dice`, `roll 2 more`."""

    written: str
    name: str
    meaning: str


def terms(pool: Pool) -> list[Term]:
    test, bonus, penalty = pool.test_dice, pool.bonus_dice, pool.penalty_dice
    found = [Term(f"{test}D", f"test {_dice(test)}", f"roll {test}, keep {test}")]
    if bonus:
        found.append(Term(f"+{bonus}B", f"bonus {_dice(bonus)}", f"roll {bonus} more"))
    if penalty:
        found.append(Term(f"-{penalty}D", f"penalty {_dice(penalty)}", f"keep {penalty} fewer"))
    if pool.modifier:
        found.append(Term(f"{pool.modifier:+}", "modifier", _modifying(pool)))
    return found


def instruction(pool: Pool) -> str:
    """`Roll 6 dice, add up the best 3, then subtract 1.`"""
    if not pool.kept:
        return "No dice are kept, so the total is 0."
    steps = [f"Roll {counted(pool.rolled, 'die', 'dice')}"]
    if pool.kept < pool.rolled:
        steps.append("keep the best one" if pool.kept == 1 else f"add up the best {pool.kept}")
    elif pool.kept > 1:
        steps.append("add them up")
    if pool.modifier:
        return f"{', '.join(steps)}, then {_modifying(pool)}."
    return f"{' and '.join(steps)}."


def _dice(count: int) -> str:
    return "die" if count == 1 else "dice"


def _modifying(pool: Pool) -> str:
    return f"{'add' if pool.modifier > 0 else 'subtract'} {abs(pool.modifier)}"
