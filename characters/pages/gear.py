"""What the Gear page shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from campaigns.long_lists import FIRST_ROWS, LongList
from campaigns.text import by_name
from characters.models import Item
from characters.pages import market
from characters.validation import CharacterValidation
from rules.sifrp.catalog.goods import Armor, Good, Weapon
from rules.sifrp.character.horses import horses_of
from rules.sifrp.character.sheet import Possession
from rules.sifrp.combat import harm
from rules.sifrp.economy import shop
from rules.sifrp.economy.money import priced

HEADINGS = {Weapon.kind: "Weapons", Armor.kind: "Armor", "": "Everything else"}


@dataclass(frozen=True)
class Owned:
    item: Item
    thing: Possession
    resale: str  # For one. Empty where nothing was paid.
    granted_by: str
    is_dead: bool


class GearPage:
    def __init__(self, validation: CharacterValidation, *, making: bool, at_home: bool) -> None:
        self.validation, self.book = validation, validation.book
        self.can_make = shop.can_make_goods(validation.sheet)
        self.making = making and self.can_make
        self.at_home = at_home and bool(validation.home)

    @property
    def forged(self) -> list[str]:
        return [self.book.makes[slug].name.lower() for slug in self.validation.home.forged]

    @cached_property
    def groups(self) -> list[tuple[str, LongList[Owned]]]:
        found: dict[str, list[Item]] = {kind: [] for kind in HEADINGS}
        for item in self.validation.character.items.all():
            found.get(item.good.partition("/")[0], found[""]).append(item)
        return [
            (HEADINGS[kind], LongList(items, self._owned)) for kind, items in found.items() if items
        ]

    @property
    def has_many(self) -> bool:
        return len(self.validation.sheet.possessions) > FIRST_ROWS

    def _owned(self, items: Sequence[Item]) -> list[Owned]:
        qualities = {held.key: held.quality.name for held in self.validation.sheet.qualities}
        owned = horses_of(self.validation.sheet)
        dead = {each.key for each in owned if harm.is_dead(each.sheet)}
        return [
            Owned(
                item,
                item.possession(self.book),
                priced(shop.resale_price(item.price)) if item.price else "",
                qualities.get(str(item.granted_by_id), ""),
                str(item.pk) in dead,
            )
            for item in items
        ]

    @cached_property
    def shop_sections(self) -> list[market.ShopSection]:
        terms = self.validation.terms(making=self.making, at_home=self.at_home)
        return market.shop_sections(self.book, terms, self.validation.character.coin)

    @property
    def goods(self) -> list[Good]:
        return by_name(each for each in self.book.goods.values() if not each.is_hidden)
