"""The Glory of a battle, for fighting and for command."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from campaigns.words import counted
from rules.pendragon.battle.tables import Divisor, Multiplier, Outcome, Size, Strength
from rules.pendragon.derived import divided


@dataclass(frozen=True)
class Share:
    amount: Fraction
    working: str


def for_fighting(
    size: Size, deeds: Sequence[Multiplier], outcome: Outcome, odds: Strength
) -> Share:
    """`deeds` has the knight's own result in each round."""
    rolls = sum(each.percent for each in deeds)
    amount = size.glory * Fraction(rolls * outcome.percent * odds.percent, 100**3)
    own = " + ".join(_times(each.percent) for each in deeds)
    parts = [str(size.glory), f"({own})" if len(deeds) > 1 else own]
    return Share(amount, f"Fighting: {' × '.join([*parts, *_factors(outcome, odds)])}")


def for_command(size: Size, rounds: int, outcome: Outcome, post: Divisor) -> Share:
    amount = Fraction(size.glory * rounds * outcome.percent, 100 * post.divisor)
    working = " × ".join([str(size.glory), counted(rounds, "round"), *_factors(outcome)])
    return Share(amount, f"{post}: {working}" + f" ÷ {post.divisor}" * (post.divisor > 1))


def total(shares: Sequence[Share]) -> int:
    """Rounded once, last."""
    exact = sum((each.amount for each in shares), Fraction())
    return divided(exact.numerator, exact.denominator)


def _factors(*rows: Multiplier) -> list[str]:
    return [f"{_times(row.percent)} ({row.name.lower()})" for row in rows if row.percent != 100]


def _times(percent: int) -> str:
    return f"{percent / 100:g}"
