"""What ranks and goods cost."""

import math
from dataclasses import dataclass, replace

from rules.sifrp.catalog.effects import EffectTarget
from rules.sifrp.character.active_effects import EffectContext
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.ranks import FREE_RANK, TONGUE
from rules.sifrp.rulebook import Rulebook


@dataclass(frozen=True)
class Budget:
    given: int
    spent: int
    cheapest: int = 1  # The least that a rank costs. At 0, XP buys nothing.

    @property
    def left(self) -> int:
        return self.given - self.spent

    @property
    def is_spent(self) -> bool:
        """A house rule's prices can leave a remainder that is too small to buy anything."""
        return self.left < self.cheapest or not self.cheapest

    def after(self, xp: int) -> "Budget":
        return replace(self, spent=self.spent + xp)

    @property
    def share_spent(self) -> float:
        return max(self.spent, 0) / self.given if self.given else 0


def starting_cost(book: Rulebook, key: str, rank: int) -> int:
    """The whole price of a rank at creation. Below the free rank, it is a refund."""
    if "." in key:
        return rank * book.figure("specialty-xp")
    if rank <= FREE_RANK:
        return -book.figure("lowered-ability-xp") if rank < FREE_RANK else 0
    return book.figure("first-rank-xp") + (rank - FREE_RANK - 1) * book.figure("rank-xp")


def starting_language_cost(book: Rulebook, rank: int) -> int:
    if not rank:
        return 0
    return book.figure("first-language-xp") + (rank - 1) * book.figure("language-xp")


def next_rank_cost(book: Rulebook, key: str) -> int:
    """In play, every rank costs the same."""
    if key.startswith(TONGUE):
        return book.figure("language-xp")
    return book.figure("specialty-xp" if "." in key else "rank-xp")


def ability_budget(sheet: Sheet) -> Budget:
    book, sheet = sheet.book, sheet.starting
    spent = sum(
        starting_cost(book, key, rank) for key, rank in sheet.ranks.items() if "." not in key
    )
    spent += sum(starting_language_cost(book, rank) for rank in sheet.languages.values())
    prices = map(book.figure, ("first-rank-xp", "rank-xp", "first-language-xp", "language-xp"))
    return Budget(sheet.age.ability_xp, spent, min(filter(None, prices), default=0))


def specialty_budget(sheet: Sheet) -> Budget:
    ranks = ((key, rank) for key, rank in sheet.starting.ranks.items() if "." in key)
    spent = sum(starting_cost(sheet.book, *each) for each in ranks)
    return Budget(sheet.age.specialty_xp, spent, sheet.book.figure("specialty-xp"))


def price_factor(sheet: Sheet) -> int:
    """How many times the list price this character pays."""
    return math.prod(factor for _, factor in EffectContext.of(sheet).amounts(EffectTarget.PRICE))
