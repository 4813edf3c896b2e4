"""What a Fortune may do to a house, and what follows from that."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from campaigns.problems import Refusal
from dice.core.notation import read_sum
from dice.core.plain import throw
from dice.core.source import Dice
from rules.sifrp.catalog.effects import EffectTarget
from rules.sifrp.catalog.houses import Fortune
from rules.sifrp.character.active_effects import EffectContext
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.houses.estate import Estate
from rules.sifrp.houses.fortunes import with_faces


@dataclass(frozen=True)
class FortuneModifier:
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
        return f"1–{most}" if most > 1 else "1"

    verb = "rise" if fortune.sign > 0 else "fall"
    two = f", or two resources {verb} by {span(fortune.two)} each" if fortune.two else ""
    return f"One resource {verb}s by {span(fortune.one)}{two}"


def check_range(fortune: Fortune, moves: Mapping[str, int]) -> None:
    if not moves or not set(moves.values()) <= set(amounts(fortune, len(moves))):
        raise Refusal(
            f"{fortune}: {describe_range(fortune)}. "
            "For anything else, tap “Set the changes yourself”."
        )


def offer(fortune: Fortune, dice: Dice) -> int:
    """An amount for one resource, for a Narrator who would rather leave it to a die."""
    return fortune.sign * (dice(fortune.one) if fortune.one > 1 else 1)


def throw_modifiers(estate: Estate, steward: Sheet, dice: Dice) -> Iterator[FortuneModifier]:
    """Their dice fall with the roll, so that the Narrator sees them before settling."""
    for holding, effect in estate.effects():
        if effect.wealth:
            thrown = throw(read_sum(effect.wealth), dice)
            yield FortuneModifier(with_faces(str(holding), thrown), "wealth", thrown.total, "rises")
        if effect.spares_population:
            yield FortuneModifier(str(holding), "population", effect.spares_population, "falls")
        if effect.lots:
            face = dice(6)
            if chance := next((each for each in effect.lots if each.face == face), None):
                yield FortuneModifier(
                    f"{holding} (1d6: {face}, {chance.cause})", chance.resource, chance.amount
                )
            else:
                yield FortuneModifier(f"{holding} (1d6: {face})", "", 0)
    for source, amount in EffectContext.of(steward).amounts(EffectTarget.FORTUNE_WEALTH):
        yield FortuneModifier(source, "wealth", amount, "rises", is_secret=not steward.is_open)


def settle(
    moves: Mapping[str, int], modifiers: Iterable[FortuneModifier]
) -> tuple[dict[str, int], list[FortuneModifier]]:
    """The whole change to each resource, and the modifiers that had a part in it."""
    total, applied = Counter(moves), []
    unspared = Counter({resource: -move for resource, move in moves.items() if move < 0})
    for modifier in modifiers:
        amount = modifier.amount
        if modifier.when == "rises" and moves.get(modifier.resource, 0) <= 0:
            continue
        if modifier.when == "falls":
            amount = min(amount, unspared[modifier.resource])
            unspared[modifier.resource] -= amount
        if amount:
            total[modifier.resource] += amount
            applied.append(replace(modifier, amount=amount))
    return dict(total), applied
