"""The market's stalls, priced for one buyer."""

from dataclasses import dataclass

from rules.sifrp import shop
from rules.sifrp.catalog.goods import Gear, Good, Make, Weapon
from rules.sifrp.money import priced
from rules.sifrp.rulebook import Rulebook


@dataclass(frozen=True)
class Ware:
    good: Good
    prices: list[tuple[Make, str, bool]]  # With whether the buyer can afford it.


@dataclass(frozen=True)
class Stall:
    name: str
    wares: list[Ware]


def stalls(book: Rulebook, terms: shop.Terms, coin: int) -> list[Stall]:
    by_name: dict[str, list[Ware]] = {}
    for good in filter(shop.is_sold, book.goods.values()):
        prices = []
        for make in (each for each in shop.makes_of(good, book) if each.price):
            least, most = (terms.price(good, make, end) for end in (None, good.price_to))
            prices.append((make, _label(least, most), least <= coin))
        by_name.setdefault(_stall(good, book), []).append(Ware(good, prices))
    return [Stall(name, wares) for name, wares in by_name.items()]


def _label(least: int, most: int) -> str:
    if least == most:
        return priced(least) if least else "Free"
    return f"{priced(least).removesuffix(' ss')}–{priced(most)}"


def _stall(good: Good, book: Rulebook) -> str:
    match good:
        case Weapon():
            return book.specialties[good.attacks[0].specialty].name
        case Gear():
            return good.group
        case _:
            return "Armor"
