"""Spending the rest of the half of starting coin that must be spent."""

from collections.abc import Iterator
from dataclasses import replace

from rules.sifrp.catalog.archetypes import Archetype, Homeland
from rules.sifrp.catalog.goods import Gear
from rules.sifrp.economy import shop
from rules.sifrp.economy.money import STAG
from rules.sifrp.generator.basket import Basket, Purchase

MOST_ALIKE = 10
# For coin that is still unspent when the archetype's own luxuries are bought.
ANYONES_LUXURIES = (
    *("gear/nobles-garb", "gear/courser", "gear/far-eyes", "gear/palfrey"),
    *("gear/destrier", "gear/sand-steed"),
)


def buy_luxuries(basket: Basket, archetype: Archetype, homeland: Homeland) -> None:
    if basket.short:
        for _ in _luxuries(basket, archetype, homeland):
            if not basket.short:
                return


def _luxuries(basket: Basket, archetype: Archetype, homeland: Homeland) -> Iterator[None]:
    """Pauses after each purchase, the most fitting first, so that the caller can stop."""
    yield from _finer_weapons(basket)
    yield from _finer_goods(basket)
    for good in basket.find([*homeland.luxuries, *archetype.luxuries, *ANYONES_LUXURIES]):
        basket.buy(good)
        yield
        yield from _finer_goods(basket)
    # What is left is for purses and price lists far from the usual.
    gear = sorted(basket.sheet.book.gear.values(), key=lambda good: -(good.price or 0))
    for good in gear:
        if good.price and basket.buy(good):
            yield
            yield from _finer_goods(basket)
    dearest = sorted(enumerate(basket.purchases), key=lambda each: -each[1].price)
    for at, bought in (each for each in dearest if isinstance(each[1].good, Gear)):
        for quantity in range(2, MOST_ALIKE + 1):
            basket.change(at, replace(bought, quantity=quantity))
            yield


def _finer_weapons(basket: Basket) -> Iterator[None]:
    for at, bought in enumerate(basket.purchases[:1]):
        finest = max(shop.makes_of(bought.good, basket.sheet.book), key=lambda m: m.price or 0)
        basket.change(at, Purchase(bought.good, finest, shop.list_price(bought.good, finest)))
        yield


def _finer_goods(basket: Basket) -> Iterator[None]:
    """Pays more for what has a range of prices, in round tens of stags."""
    for at, bought in enumerate(basket.purchases):
        top = bought.good.price_to
        if top and bought.make == basket.common and bought.price < top:
            needed = bought.price + -(-basket.short // basket.factor)
            rounded = -(-needed // (10 * STAG)) * 10 * STAG
            price = min(rounded, top, bought.price + basket.left // basket.factor)
            basket.change(at, replace(bought, price=price))
            yield
