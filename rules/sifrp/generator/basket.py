"""What the generator has bought so far, and what it can still afford."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from rules.sifrp.catalog.goods import Good, Make, Weapon
from rules.sifrp.character import costs
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.economy import shop
from rules.sifrp.economy.purse import Purse
from rules.sifrp.generator import weapons
from rules.sifrp.generator.draft import is_offered


@dataclass(frozen=True)
class Purchase:
    good: Good
    make: Make
    price: int  # The list price of one, before Debt.
    quantity: int = 1

    @property
    def is_stored(self) -> bool:
        """A lance stays with the horse, where its Bulk does not slow its owner."""
        return is_lance(self.good)


def is_lance(good: Good) -> bool:
    return isinstance(good, Weapon) and "mounted" in good.attacks[0].traits


class Basket:
    def __init__(self, sheet: Sheet, purse: Purse) -> None:
        self.sheet, self.purse = sheet, purse
        self.factor = costs.price_factor(sheet)
        self.purchases: list[Purchase] = []
        self.common = sheet.book.makes["common"]

    @property
    def _purse_now(self) -> Purse:
        spent = sum(each.price * each.quantity for each in self.purchases) * self.factor
        return replace(self.purse, spent=self.purse.spent + spent)

    @property
    def left(self) -> int:
        return self._purse_now.left

    @property
    def short(self) -> int:
        """What must still be spent."""
        return self._purse_now.still_to_spend

    @property
    def goods(self) -> list[Good]:
        """Owned already, or bought now."""
        owned = (each.good for each in self.sheet.possessions if each.good)
        return [*owned, *(each.good for each in self.purchases)]

    def has(self, key: str) -> bool:
        return any(good.key == key for good in self.goods)

    def find(self, keys: Iterable[str]) -> list[Good]:
        return [self.sheet.book.goods[key] for key in keys if key in self.sheet.book.goods]

    def buy(self, good: Good, share: float = 1) -> bool:
        """One of it, if it is new, of use, and costs at most that share of the coin left."""
        if not (is_offered(good) and shop.is_sold(good)) or self.has(good.key):
            return False
        if isinstance(good, Weapon) and (
            good.innate or not weapons.is_trained_for(self.sheet, good)
        ):
            return False
        price = shop.list_price(good, self.common)
        if price * self.factor > self.left * share:
            return False
        self.purchases.append(Purchase(good, self.common, price))
        return True

    def buy_one_of(self, goods: list[Good], share: float) -> bool:
        """The first within the share, or else the cheapest."""
        by_price = sorted(goods, key=lambda good: good.price or 0)
        return any(self.buy(each, share) for each in goods) or any(map(self.buy, by_price))

    def change(self, at: int, better: Purchase) -> None:
        old = self.purchases[at]
        if (better.price * better.quantity - old.price * old.quantity) * self.factor <= self.left:
            self.purchases[at] = better
