"""What a Fortune may do to a house, and what follows from that."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from campaigns.problems import Refusal
from dice.core.notation import read_sum
from dice.core.plain import throw
from dice.core.source import Dice
from rules.sifrp.bearing import Moment
from rules.sifrp.catalog.effects import Touch
from rules.sifrp.catalog.houses import Fortune
from rules.sifrp.houses.estate import Estate
from rules.sifrp.houses.fortunes import with_faces
from rules.sifrp.sheet import Sheet


@dataclass(frozen=True)
class Rider:
    """Something that comes with a Fortune: always, or if the Fortune moves its resource."""

    source: str
    resource: str  # Empty where its die came to nothing.
    amount: int
    when: Literal["always", "rises", "falls"] = "always"
    is_secret: bool = False  # It would tell of a hidden Steward's qualities.


def amounts(fortune: Fortune, resources: int) -> list[int]:
    """What it may move each of so many resources by."""
    most = {1: fortune.one, 2: fortune.two}.get(resources, 0)
    return [fortune.sign * amount for amount in range(1, most + 1)]


def describe_range(fortune: Fortune) -> str:
    def span(most: int) -> str:
        return f"{fortune.sign:+}" + (f" to {fortune.sign * most:+}" if most > 1 else "")

    two = f", or {span(fortune.two)} each to two" if fortune.two else ""
    return f"{span(fortune.one)} to one resource{two}"


def check_range(fortune: Fortune, moves: Mapping[str, int]) -> None:
    if not moves or not set(moves.values()) <= set(amounts(fortune, len(moves))):
        raise Refusal(f"{fortune} is {describe_range(fortune)}. Override it to do otherwise.")


def offer(fortune: Fortune, dice: Dice) -> int:
    """An amount for one resource, for a Narrator who would rather leave it to a die."""
    return fortune.sign * (dice(fortune.one) if fortune.one > 1 else 1)


def throw_riders(estate: Estate, steward: Sheet, dice: Dice) -> Iterator[Rider]:
    """Their dice fall with the roll, so that the Narrator sees them before settling."""
    for holding, effect in estate.effects():
        if effect.wealth:
            thrown = throw(read_sum(effect.wealth), dice)
            yield Rider(with_faces(str(holding), thrown), "wealth", thrown.total, "rises")
        if effect.spares_population:
            yield Rider(str(holding), "population", effect.spares_population, "falls")
        if effect.lots:
            face = dice(6)
            if lot := next((each for each in effect.lots if each.face == face), None):
                yield Rider(f"{holding} (1d6: {face}, {lot.cause})", lot.resource, lot.amount)
            else:
                yield Rider(f"{holding} (1d6: {face})", "", 0)
    for source, amount in Moment.of(steward).amounts(Touch.FORTUNE_WEALTH):
        yield Rider(source, "wealth", amount, "rises", is_secret=steward.is_hidden)


def settle(moves: Mapping[str, int], riders: Iterable[Rider]) -> tuple[dict[str, int], list[Rider]]:
    """The whole change to each resource, and the riders that had a part in it."""
    total, applied = Counter(moves), []
    unspared = Counter({resource: -move for resource, move in moves.items() if move < 0})
    for rider in riders:
        amount = rider.amount
        if rider.when == "rises" and moves.get(rider.resource, 0) <= 0:
            continue
        if rider.when == "falls":
            amount = min(amount, unspared[rider.resource])
            unspared[rider.resource] -= amount
        if amount:
            total[rider.resource] += amount
            applied.append(replace(rider, amount=amount))
    return dict(total), applied
