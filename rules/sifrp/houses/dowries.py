"""What a dowry can be, and how a house pays and takes coin."""

from dataclasses import dataclass

from campaigns.words import counted
from rules.sifrp.economy.money import DRAGON
from rules.sifrp.houses.household import wealth_price
from rules.sifrp.rulebook import Rulebook

TO_TREASURY, TO_PURSE = "treasury", "purse"


@dataclass(frozen=True)
class Dowry:
    kind: str  # A resource, or where gold dragons go.
    amount: int

    @property
    def is_coin(self) -> bool:
        return self.kind in (TO_TREASURY, TO_PURSE)

    def written(self, book: Rulebook) -> str:
        if self.is_coin:
            return counted(self.amount, "gold dragon")
        return f"{self.amount} {book.resources[self.kind]}"


def kinds(book: Rulebook) -> dict[str, str]:
    """Names by key, the usual ones first."""
    resources = {slug: each.name for slug, each in book.resources.items()}
    return {
        TO_TREASURY: "Gold dragons, to the other house",
        TO_PURSE: "Gold dragons, to the spouse’s own purse",
        "wealth": f"{resources.pop('wealth')} ({wealth_price(book) // DRAGON} dragons a point)",
    } | resources


def after_coin(treasury: int, pennies: int, book: Rulebook) -> tuple[int, int]:
    """The change in Wealth, and what the treasury then holds.

    Below zero, the house pays: from its treasury first, and then with whole points of Wealth.
    """
    return divmod(treasury + pennies, wealth_price(book))
