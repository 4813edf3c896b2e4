"""Which weapons suit a character."""

from collections import Counter
from dataclasses import replace

from rules.sifrp.catalog.effects import EffectTarget
from rules.sifrp.catalog.goods import Weapon
from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.character.active_effects import EffectContext
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.combat.weapons_and_armor import needs_both_hands
from rules.sifrp.economy import purse
from rules.sifrp.generator.draft import is_offered
from rules.sifrp.rulebook import Rulebook

SHIELDS = "fighting.shields"
# What a weapon's quality is worth, in points of damage.
TRAIT_WORTH = {
    **dict.fromkeys(("piercing", "fast", "shattering", "adaptable", "powerful"), 0.4),
    **dict.fromkeys(("slow", "unwieldy", "reload", "bulk", "reach"), -0.8),
    **dict.fromkeys(("fragile", "mounted", "set-for-charge", "entangling"), -5.0),
    "impale": -1.0,
}
SHIELD_WORTH = 2.5


def usual_dragons(sheet: Sheet) -> int:
    """About what the roll for starting coin would give."""
    pool = purse.starting_test(sheet).pool
    kept = max(pool.test_dice - pool.penalty_dice, 0)
    return max(kept * 7 // 2 + pool.modifier, 1)


def is_weapon_skill(key: str) -> bool:
    return key.startswith(("fighting.", "marksmanship.")) and key != SHIELDS


def skill_of(weapon: Weapon) -> str:
    return weapon.attacks[0].specialty


def skills_served(quality: Quality) -> list[str]:
    """The weapon specialties that a benefit is for."""
    keys = [key for effect in quality.effects for key in effect.on]
    keys += [getattr(leaf, "rank", "") for leaf in quality.requires.leaves()]
    return list(dict.fromkeys(filter(is_weapon_skill, keys)))


def named_by_benefits(sheet: Sheet) -> list[Weapon]:
    named = (each for each in sheet.benefits if each.quality.choice)
    slugs = [e.choice for e in named if e.quality.choice and e.quality.choice.of == "weapon"]
    return [sheet.book.weapons[slug] for slug in slugs if slug in sheet.book.weapons]


def owned(sheet: Sheet) -> list[Weapon]:
    """But for the dagger that everyone has."""
    goods = (each.good for each in sheet.possessions)
    return [good for good in goods if isinstance(good, Weapon) and not good.free]


def skills_chosen(sheet: Sheet) -> list[str]:
    """The weapon specialties that the sheet points to, the clearest first."""
    signs = Counter({key: 2 * sheet.rank(key) for key in sheet.book.specialties})
    signs.update(skill_of(each) for each in (*owned(sheet), *named_by_benefits(sheet)))
    signs.update(key for held in sheet.benefits for key in skills_served(held.quality)[:1])
    skills = (key for key, count in signs.items() if count and is_weapon_skill(key))
    return sorted(skills, key=lambda key: -signs[key] - 2 * sheet.rank(key.partition(".")[0]))


def damage_ability(book: Rulebook, skill: str) -> str:
    attacks = (each.attacks[0] for each in book.weapons.values())
    found = Counter(each.damage for each in attacks if each.specialty == skill)
    return max(found, key=found.__getitem__, default="")


def is_trained_for(sheet: Sheet, weapon: Weapon) -> bool:
    """Whether it can be used at all, and without penalty dice."""
    attack = weapon.attacks[0]
    context = replace(EffectContext.of(sheet), test=attack.specialty, traits=attack.traits)
    if list(context.applying(EffectTarget.FORBID)):
        return False
    return attack.training <= sheet.rank(attack.specialty)


def best_first(sheet: Sheet, skill: str, *, with_shield: bool) -> list[Weapon]:
    """The weapons of one specialty that are on offer, and that the character is trained for."""

    def worth(weapon: Weapon) -> float:
        attack = weapon.attacks[0]
        damage = sheet.rank(attack.damage) + attack.plus if attack.damage else 0
        traits = sum(TRAIT_WORTH.get(slug, 0) * n for slug, n in sorted(attack.traits.items()))
        no_shield = with_shield and needs_both_hands(sheet, weapon)
        return damage + traits - 1.1 * attack.training - SHIELD_WORTH * no_shield

    sold = (each for each in sheet.book.weapons.values() if is_offered(each) and not each.innate)
    usual = (each for each in sold if skill_of(each) == skill and not (each.rare or each.free))
    return sorted((each for each in usual if is_trained_for(sheet, each)), key=worth, reverse=True)
