"""Months in which nobody is asked anything: the Narrator's policy makes each choice."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from campaigns.problems import Refusal
from dice.core.source import Dice
from rules.sifrp.catalog.houses import Fortune
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.houses import fortune_outcomes, fortunes
from rules.sifrp.houses.estate import Estate

LONGEST_STRETCH = 240
BY_NEED, BY_CHANCE = "need", "chance"


@dataclass(frozen=True)
class Policy:
    every: int  # It rolls one month in so many.
    # Each is a resource, or a way to choose one.
    gains: str
    losses: str


@dataclass(frozen=True)
class QuietMonth:
    estate: Estate  # As the month leaves it.
    moves: Mapping[str, int]
    fortune: Fortune | None = None
    total: int | None = None


def quiet_months(
    estate: Estate,
    steward: Sheet | None,
    policy: Policy,
    *,
    months: range,
    rolled: Sequence[bool],
    building: Mapping[str, int],
    dice: Dice,
) -> Iterator[QuietMonth]:
    """This month is 0. `building` has the months that each project still needs, by its key."""
    unrolled = min(policy.every - 1, fortunes.MOST_MONTHS_UNROLLED)
    for month in months:
        holdings = tuple(
            replace(each, is_finished=building.get(each.key, 0) <= month)
            for each in estate.holdings
        )
        estate = replace(estate, holdings=holdings)
        if fortunes.must_roll(rolled, unrolled):
            passed = _rolled(estate, steward, policy, dice)
        else:
            moves = {_chosen(estate, policy, 1, dice): 1}
            passed = QuietMonth(estate.after(moves), moves)
        estate, rolled = passed.estate, [bool(passed.fortune), *rolled[:unrolled]]
        yield passed


def _rolled(estate: Estate, steward: Sheet | None, policy: Policy, dice: Dice) -> QuietMonth:
    if not steward:
        raise Refusal(f"{estate.name} needs a Steward to roll House Fortunes.")
    total = fortunes.fortunes_test(estate, steward).roll(dice).total
    fortune = fortunes.fortune_for(total, estate.book)
    modifiers = list(fortune_outcomes.throw_modifiers(estate, steward, dice))
    amount = fortune_outcomes.offer(fortune, dice)
    moves, _ = fortune_outcomes.settle({_chosen(estate, policy, amount, dice): amount}, modifiers)
    left = estate.after(moves)
    moved = {slug: left.resources[slug] - estate.resources[slug] for slug in moves}
    return QuietMonth(left, moved, fortune, total)


def _chosen(estate: Estate, policy: Policy, amount: int, dice: Dice) -> str:
    way, resources = policy.gains if amount > 0 else policy.losses, list(estate.resources)
    if way == BY_CHANCE:
        return resources[dice(len(resources)) - 1]
    if way != BY_NEED:
        return way
    if amount > 0:
        return min(resources, key=lambda slug: estate.resources[slug])
    return max(resources, key=estate.free)
