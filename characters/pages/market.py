"""The market's sections, priced for one buyer."""

from dataclasses import dataclass

from campaigns.long_lists import LongList
from rules.sifrp.catalog.goods import Gear, Good, Make, Weapon
from rules.sifrp.economy import shop
from rules.sifrp.economy.money import priced
from rules.sifrp.rulebook import Rulebook


@dataclass(frozen=True)
class ShopItem:
    good: Good
    prices: list[tuple[Make, str, bool]]  # With whether the buyer can afford it.


@dataclass(frozen=True)
class ShopSection:
    name: str
    kind: str
    shop_items: LongList[ShopItem]


def shop_sections(book: Rulebook, terms: shop.Terms, coin: int) -> list[ShopSection]:
    def with_prices(good: Good) -> ShopItem:
        prices = []
        for make in (each for each in shop.makes_of(good, book) if each.price):
            least, most = (terms.price(good, make, end) for end in (None, good.price_to))
            prices.append((make, _label(least, most), least <= coin))
        return ShopItem(good, prices)

    by_name: dict[str, list[Good]] = {}
    for good in filter(shop.is_sold, book.goods.values()):
        by_name.setdefault(_shop_section(good, book), []).append(good)
    return [
        ShopSection(name, goods[0].kind, LongList(goods, list).map(with_prices))
        for name, goods in by_name.items()
    ]


def _label(least: int, most: int) -> str:
    if least == most:
        return priced(least) if least else "Free"
    return f"{priced(least).removesuffix(' ss')}–{priced(most)}"


def _shop_section(good: Good, book: Rulebook) -> str:
    match good:
        case Weapon():
            return book.specialties[good.attacks[0].specialty].name
        case Gear():
            return good.group
        case _:
            return "Armor"
