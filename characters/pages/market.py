"""The market's stalls, priced for one buyer."""

from dataclasses import dataclass

from rules.sifrp import shop
from rules.sifrp.catalog.goods import Gear, Good, Make, Weapon
from rules.sifrp.rulebook import Rulebook
from rules.templatetags.sifrp import price


@dataclass(frozen=True)
class Ware:
    good: Good
    prices: list[tuple[Make, str, bool]]  # With whether the buyer can afford it.


@dataclass(frozen=True)
class Stall:
    name: str
    wares: list[Ware]


def stalls(book: Rulebook, factor: int, coin: int) -> list[Stall]:
    by_name: dict[str, list[Ware]] = {}
    for good in filter(shop.is_sold, book.goods.values()):
        prices = [
            (
                make,
                price(good, factor * make.price) if good.price else "Free",
                shop.list_price(good, make) * factor <= coin,
            )
            for make in shop.makes_of(good, book)
            if make.price
        ]
        by_name.setdefault(_stall(good, book), []).append(Ware(good, prices))
    return [Stall(name, wares) for name, wares in by_name.items()]


def _stall(good: Good, book: Rulebook) -> str:
    match good:
        case Weapon():
            return book.specialties[good.attacks[0].specialty].name
        case Gear():
            return good.group
        case _:
            return "Armor"
