"""Requirements in words. One pass over a tree gives both the verdict and the sentence."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from campaigns.words import listed
from rules.sifrp.catalog.requirements import (
    AgeAtLeast,
    AllOf,
    AnyOf,
    Approval,
    HasHolding,
    HasQuality,
    InRealm,
    Not,
    Rank,
    Requirement,
    Score,
    Sex,
)
from rules.sifrp.ranks import written_rank
from rules.sifrp.rulebook import Rulebook


@dataclass(frozen=True)
class Shortfall:
    """How a character or a house stands against one leaf of the tree."""

    amount: int  # In ranks, points or ages. At 0 or below, it is met.
    has: object = None  # Shown as "you have 4".


@dataclass(frozen=True)
class Lack:
    text: str
    unmet: Requirement
    short: int = 1  # By how many ranks, points or ages.


def describe(requirement: Requirement, book: Rulebook) -> str:
    match requirement:
        case AllOf(parts=parts):
            return ", ".join(describe(part, book) for part in parts)
        case AnyOf(parts=parts):
            return listed((describe(part, book) for part in parts), "or")
        case Not(part=part):
            return f"not having {describe(part, book)}"
        case Rank(rank=key, at_least=rank):
            return f"{book.testable(key).name} {written_rank(key, rank)}"
        case HasQuality(quality=slug, count=count):
            return f"{count} choices of " * (count != 1) + book.qualities[slug].name
        case AgeAtLeast(age=age):
            return f"age {book.ages[age].name} or older"
        case Sex(sex=sex):
            return f"a {sex} character"
        case Approval(approval="party"):
            return "the permission of the Narrator and the other players"
        case Approval(approval=approval):
            return f"the Narrator's {approval}"
        case InRealm(realm=realm):
            return f"a house in {book.realms[realm]}"
        case Score(resource=resource, at_least=score):
            return f"{book.resources[resource]} {score}"
        case HasHolding(holding=slugs, here=here):
            entries = [book.holdings[slug] for slug in slugs]
            names = " or ".join(f"{each} or larger" if each.size else each.name for each in entries)
            return f"{names} in the domain" if here else names
    raise TypeError(requirement)


def unmet(
    requirement: Requirement, book: Rulebook, measure: Callable[[Requirement], Shortfall]
) -> list[Lack]:
    """`measure` is asked about each leaf."""
    match requirement:
        case AllOf(parts=parts):
            return [lack for part in parts for lack in unmet(part, book, measure)]
        case AnyOf(parts=parts):
            ways = [unmet(part, book, measure) for part in parts]
            if not all(ways):
                return []
            text = listed((listed(lack.text for lack in way) for way in ways), "or")
            return [Lack(f"either {text}", requirement, min(map(distance, ways), default=1))]
        case Not(part=part):
            if unmet(part, book, measure):
                return []
            return [Lack(f"you to give up {describe(part, book)}", requirement)]
        case Approval():
            return []
    if (short := measure(requirement)).amount <= 0:
        return []
    has = "" if short.has is None else f" (you have {short.has})"
    return [Lack(describe(requirement, book) + has, requirement, short.amount)]


def sentence(lacks: Iterable[Lack]) -> str:
    return f"Needs {listed(lack.text for lack in lacks)}"


def distance(lacks: Iterable[Lack]) -> int:
    """How far from being met, so that a waiver does not cover falling further short."""
    return sum(lack.short for lack in lacks)
