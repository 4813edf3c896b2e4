"""What the Gear page shows."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.text import by_name
from characters.models import Item
from characters.pages import market
from characters.standing import Standing
from rules.sifrp import shop
from rules.sifrp.catalog.goods import Armor, Good, Weapon
from rules.sifrp.money import priced
from rules.sifrp.sheet import Possession

SHELVES = {Weapon.kind: "Weapons", Armor.kind: "Armor", "": "Everything else"}


@dataclass(frozen=True)
class Owned:
    item: Item
    thing: Possession
    resale: str  # For one. Empty where nothing was paid.
    granted_by: str


class GearPage:
    def __init__(self, standing: Standing, *, making: bool, at_home: bool) -> None:
        self.standing, self.book = standing, standing.book
        self.can_make = shop.can_make_goods(standing.sheet)
        self.making = making and self.can_make
        self.at_home = at_home and bool(standing.home)

    @property
    def forged(self) -> list[str]:
        return [self.book.makes[slug].name.lower() for slug in self.standing.home.forged]

    @cached_property
    def shelves(self) -> list[tuple[str, list[Owned]]]:
        qualities = {held.key: held.quality.name for held in self.standing.sheet.qualities}
        found: dict[str, list[Owned]] = {kind: [] for kind in SHELVES}
        for item in self.standing.character.items.all():
            resale = priced(shop.resale_price(item.price)) if item.price else ""
            source = qualities.get(str(item.granted_by_id), "")
            shelf = found.get(item.good.partition("/")[0], found[""])
            shelf.append(Owned(item, item.possession(self.book), resale, source))
        return [(SHELVES[kind], owned) for kind, owned in found.items() if owned]

    @cached_property
    def stalls(self) -> list[market.Stall]:
        terms = self.standing.terms(making=self.making, at_home=self.at_home)
        return market.stalls(self.book, terms, self.standing.character.coin)

    @property
    def goods(self) -> list[Good]:
        return by_name(each for each in self.book.goods.values() if not each.is_hidden)
