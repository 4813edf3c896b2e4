"""One trait chosen and twelve rolled, then six free points, then the region."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rules.pendragon.creation.pools import Offer, Pool, Task
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.sheet import PAIR, Sheet

CHOSEN = 16
VIRTUE = 3
POINTS = 6
CAP = 19
BRAVERY = "valorous"


class Term(NamedTuple):
    """One line of a value's working."""

    amount: int
    source: str


def total(terms: Iterable[Term]) -> int:
    return sum(each.amount for each in terms)


def toward(book: Rulebook, pair: str, amounts: Mapping[str, int]) -> int:
    """How far these amounts, by trait, move a pair's left-hand side."""
    return amounts.get(pair, 0) - amounts.get(book.sides[pair].opposite, 0)


def offsets(origin: Sheet, pair: str, *, is_chosen: bool = False) -> list[Term]:
    book, culture = origin.book, origin.culture
    faith = toward(book, pair, dict.fromkeys(origin.religion.virtues, VIRTUE))
    people = toward(book, pair, culture.traits)
    if pair == BRAVERY and (not is_chosen or book.figures["chosen-valorous-bonus"].value):
        people += culture.valorous
    return [Term(faith, origin.religion.name), Term(people, culture.name)]


def if_chosen(origin: Sheet, slug: str) -> int:
    """What a trait would come to, before any points."""
    side = origin.book.sides[slug]
    homeland = toward(origin.book, side.pair, origin.homeland.traits)
    return CHOSEN + side.sign * (total(offsets(origin, side.pair, is_chosen=True)) + homeland)


def starts(origin: Sheet, chosen: str, rolled: Mapping[str, int]) -> dict[str, list[Term]]:
    """Each pair's working before any points. Empty until the dice are rolled."""
    if not rolled:
        return {}
    side = origin.book.sides[chosen]
    first = {pair: Term(dice, "rolled") for pair, dice in rolled.items()}
    opposed = Term(PAIR - CHOSEN, f"because {side.name} is the main trait")
    first[side.pair] = Term(CHOSEN, "as the main trait") if side.sign > 0 else opposed
    return {
        pair: [first[pair], *offsets(origin, pair, is_chosen=pair == side.pair)]
        for pair in origin.book.traits
    }


def offers(book: Rulebook, pairs: Mapping[str, Iterable[Term]]) -> list[Offer]:
    lefts = {pair: total(terms) for pair, terms in pairs.items()}
    return [
        Offer(f"trait:{slug}", side.name, left if side.sign > 0 else PAIR - left, CAP)
        for slug, side in book.sides.items()
        if (left := lefts.get(side.pair)) is not None
    ]


def pool(book: Rulebook, pairs: Mapping[str, Iterable[Term]]) -> Pool:
    among = offers(book, pairs)
    task = Task("Spend", "trait point")
    return Pool.of("traits", "Trait points", "traits", POINTS, among, task, is_optional=True)


def placed(book: Rulebook, pair: str, points: Pool) -> int:
    return points.moved(f"trait:{pair}") - points.moved(f"trait:{book.sides[pair].opposite}")
