"""Spending starting coin on what a character would really own."""

from dataclasses import dataclass, replace

from rules.sifrp.catalog.archetypes import Archetype, Homeland
from rules.sifrp.catalog.effects import EffectTarget
from rules.sifrp.catalog.goods import Armor, Good, Weapon
from rules.sifrp.character.active_effects import EffectContext
from rules.sifrp.character.sheet import Place, Possession, Sheet
from rules.sifrp.combat.weapons_and_armor import needs_both_hands
from rules.sifrp.economy import shop
from rules.sifrp.economy.money import coins
from rules.sifrp.economy.purse import Purse
from rules.sifrp.generator import weapons
from rules.sifrp.generator.basket import Basket, Purchase, is_lance
from rules.sifrp.generator.concept import CHILDHOOD
from rules.sifrp.generator.draft import Seed, chance, is_offered
from rules.sifrp.generator.luxuries import buy_luxuries
from rules.sifrp.generator.nearest import is_blank, nearest_archetype
from rules.sifrp.generator.priorities import homeland_of

WEAPON_SHARE = 0.65  # Of the purse, so that some is left for armor.
ARMOR_SHARE = 0.8  # Of what is then left.
MOUNT_SHARE = 0.7
SHIELD = "weapons/shield"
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
    buy_luxuries(basket, archetype, homeland)
    notes = []
    if basket.short:
        notes.append(f"Nothing else for sale suits. You must still spend {coins(basket.short)}.")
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
    gear = [good for good in gear if not (is_child and is_lance(good))]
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
