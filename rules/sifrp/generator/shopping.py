"""Spending starting coin on what a character would really own."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from rules.sifrp.catalog.archetypes import Archetype, Homeland
from rules.sifrp.catalog.effects import EffectTarget
from rules.sifrp.catalog.goods import Armor, Gear, Good, Make, Weapon
from rules.sifrp.character import costs
from rules.sifrp.character.active_effects import EffectContext
from rules.sifrp.character.sheet import Place, Possession, Sheet
from rules.sifrp.combat.weapons_and_armor import needs_both_hands
from rules.sifrp.economy import shop
from rules.sifrp.economy.money import STAG, coins
from rules.sifrp.economy.purse import Purse
from rules.sifrp.generator import weapons
from rules.sifrp.generator.concept import CHILDHOOD
from rules.sifrp.generator.draft import Seed, chance, is_offered
from rules.sifrp.generator.nearest import is_blank, nearest_archetype
from rules.sifrp.generator.priorities import homeland_of

WEAPON_SHARE = 0.65  # Of the purse, so that some is left for armor.
ARMOR_SHARE = 0.8  # Of what is then left.
MOUNT_SHARE = 0.7
MOST_ALIKE = 10
SHIELD = "weapons/shield"
# For coin that is still unspent when the archetype's own luxuries are bought.
ANYONES_LUXURIES = (
    *("gear/nobles-garb", "gear/courser", "gear/far-eyes", "gear/palfrey"),
    *("gear/destrier", "gear/sand-steed"),
)
# For someone whose choices say nothing yet about what they do.
TRAVEL_GEAR = {
    "gear": (
        *("gear/travelers-garb", "gear/backpack", "gear/waterskin", "gear/flint-and-steel"),
        *("gear/tent-soldiers", "gear/saddlebags"),
    ),
    "armor": ("armor/soft-leather", "armor/padded"),
    "mounts": ("gear/courser", "gear/palfrey", "gear/rounsey"),
    "luxuries": ("gear/courtiers-garb", "gear/far-eyes"),
}
# These belong to a way of life, which ranks alone do not show.
ONLY_FOR_A_CHOSEN_ARCHETYPE = ("gear/wagon", "gear/wayn-cart", "gear/ox", "gear/tent-pavilion")


@dataclass(frozen=True)
class Purchase:
    good: Good
    make: Make
    price: int  # The list price of one, before Debt.
    quantity: int = 1

    @property
    def is_stored(self) -> bool:
        """A lance stays with the horse, where its Bulk does not slow its owner."""
        return _is_lance(self.good)


def _is_lance(good: Good) -> bool:
    return isinstance(good, Weapon) and "mounted" in good.attacks[0].traits


@dataclass(frozen=True)
class Shopping:
    purchases: tuple[Purchase, ...] = ()  # With the main weapon first, so that it is in hand.
    notes: tuple[str, ...] = ()


def equipped(sheet: Sheet, shopping: Shopping) -> Sheet:
    for each in shopping.purchases:
        place = Place.STORED if each.is_stored else shop.first_place(sheet, each.good)
        thing = Possession(each.good.name, each.good, each.make.slug, place, each.quantity)
        sheet = replace(sheet, possessions=(*sheet.possessions, thing))
    return sheet


def shop_for(
    sheet: Sheet, purse: Purse, *, seed: Seed, archetype: Archetype | None = None, realm: str = ""
) -> Shopping:
    """What is needed, as far as the purse goes. Then luxuries, only until half is spent."""
    if purse.dragons is None or purse.is_void or purse.left < 0:
        return Shopping(notes=tuple(each.message for each in purse.problems()))
    archetype = archetype or _guessed_needs(sheet, seed)
    basket, homeland = Basket(sheet, purse), homeland_of(sheet.book, realm)
    _buy_needs(basket, archetype, homeland, seed)
    _buy_luxuries(basket, archetype, homeland)
    notes = []
    if basket.short:
        notes.append(f"Nothing else in the shop suits. You must still spend {coins(basket.short)}.")
    return Shopping(tuple(basket.purchases), tuple(notes))


def _guessed_needs(sheet: Sheet, seed: Seed) -> Archetype:
    nearest = nearest_archetype(sheet, seed=seed)
    if is_blank(sheet):
        return nearest.model_copy(update=TRAVEL_GEAR)
    lists = {"gear": nearest.gear, "luxuries": nearest.luxuries}
    return nearest.model_copy(
        update={
            name: tuple(key for key in keys if key not in ONLY_FOR_A_CHOSEN_ARCHETYPE)
            for name, keys in lists.items()
        }
    )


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


def _buy_needs(basket: Basket, archetype: Archetype, homeland: Homeland, seed: Seed) -> None:
    sheet = basket.sheet
    first, *second = weapons.skills_chosen(sheet)[:2] or [""]
    with_shield = SHIELD in archetype.gear or bool(sheet.rank(weapons.SHIELDS))
    with_shield &= not EffectContext.of(sheet).source_of(EffectTarget.BAR, "two-hands")
    _buy_weapon(basket, first, WEAPON_SHARE, with_shield=with_shield)
    arms = [good for good in basket.goods if isinstance(good, Weapon) and not good.free]
    if with_shield and not any(
        weapons.skill_of(each) == weapons.SHIELDS or needs_both_hands(sheet, each) for each in arms
    ):
        basket.buy_one_of(basket.find([SHIELD, "weapons/buckler"]), 1)
    gear = basket.find(key for key in (*archetype.gear, *homeland.gear) if key != SHIELD)
    is_child = sheet.age.slug in CHILDHOOD
    gear = [good for good in gear if not (is_child and _is_lance(good))]
    for good in gear:
        basket.buy(good, 0.3)
    _buy_armor(basket, archetype, seed)
    mounts = basket.find(["gear/pony"] if is_child else archetype.mounts)
    if not any(good.key in _mount_keys(sheet) for good in basket.goods):
        basket.buy_one_of(mounts, MOUNT_SHARE)
    for skill in second:
        _buy_weapon(basket, skill, 0.3, with_shield=with_shield)
    for good in gear:
        basket.buy(good)


def _mount_keys(sheet: Sheet) -> set[str]:
    return {key for each in sheet.book.archetypes.values() for key in each.mounts}


def _buy_weapon(basket: Basket, skill: str, share: float, *, with_shield: bool) -> None:
    sheet = basket.sheet
    for mastered in weapons.named_by_benefits(sheet):
        basket.buy(mastered)
    arms = (good for good in basket.goods if isinstance(good, Weapon) and not good.free)
    if skill in ("", "fighting.brawling") or any(weapons.skill_of(each) == skill for each in arms):
        return
    best: list[Good] = [*weapons.best_first(sheet, skill, with_shield=with_shield)]
    if not basket.buy_one_of(best, share) and not weapons.owned(sheet) and share == WEAPON_SHARE:
        # Too poor for any sword: a plain weapon that takes no training is better than none.
        is_melee = skill.startswith("fighting")
        plain = ("weapons/mace", "weapons/quarterstaff") if is_melee else ("weapons/sling",)
        basket.buy_one_of(basket.find(plain), share)


def _buy_armor(basket: Basket, archetype: Archetype, seed: Seed) -> None:
    sheet = basket.sheet
    if any(isinstance(good, Armor) for good in basket.goods):
        return
    keys = list(archetype.armor)
    if max(sheet.rank("fighting"), sheet.rank("marksmanship")) > 3 and len(keys) < 2:
        keys.insert(0, "armor/soft-leather")
    if len(keys) > 3 and chance(seed, "armor").random() < 0.3:
        del keys[0]
    suits = [good for good in basket.find(keys) if isinstance(good, Armor)]
    if suits and not any(map(is_offered, suits)):
        like = suits[0].rating
        suits = sorted(sheet.book.armor.values(), key=lambda each: abs(each.rating - like))[:6]
    effects = (effect for held in sheet.benefits for effect in held.quality.effects)
    if any("bulky-armor" in effect.unless for effect in effects):  # As for a Water Dancer.
        light = basket.find(["armor/soft-leather", "armor/padded"])
        suits = [each for each in light if isinstance(each, Armor) and not each.bulk]
    if sheet.age.slug in CHILDHOOD:
        suits = [each for each in suits if not (each.bulk and each.penalty)]
    basket.buy_one_of([*suits], ARMOR_SHARE)


def _buy_luxuries(basket: Basket, archetype: Archetype, homeland: Homeland) -> None:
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
