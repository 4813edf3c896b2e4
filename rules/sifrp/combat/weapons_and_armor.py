"""The equipment stage: weapons and armor as they are in this character's hands."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rules.sifrp.catalog.effects import EffectTarget
from rules.sifrp.catalog.goods import Attack, Weapon
from rules.sifrp.character.active_effects import ActiveEffect, EffectContext
from rules.sifrp.character.sheet import Place, Possession, Sheet

HANDS = 2


@dataclass(frozen=True)
class Arm:
    """One way to attack with one weapon, with the qualities that its wielder's benefits give it."""

    possession: Possession
    weapon: Weapon
    attack: Attack
    traits: Mapping[str, int]
    reach: int

    @property
    def key(self) -> str:
        return f"{self.possession.key}/{self.weapon.attacks.index(self.attack)}"

    @property
    def name(self) -> str:
        thrown = self.attack is not self.weapon.attacks[0]
        return f"{self.possession.name}, thrown" if thrown else self.possession.name


@dataclass(frozen=True)
class Worn:
    penalty: int = 0  # Zero or less.
    bulk: int = 0


def weapon_of(arm: str) -> str:
    """From the key of an attack, that of the possession which makes it."""
    return arm.partition("/")[0]


def arms_of(context: EffectContext, possession: Possession) -> list[Arm]:
    weapon = possession.good
    assert isinstance(weapon, Weapon)
    return [_arm(context, possession, weapon, attack) for attack in weapon.attacks]


def arms_to_hand(context: EffectContext) -> list[Arm]:
    """Every attack that the character could make without fetching anything."""
    weapons = [*context.sheet.weapons, *_innate(context)]
    return [arm for each in weapons for arm in arms_of(context, each)]


def needs_both_hands(sheet: Sheet, weapon: Weapon) -> bool:
    arm = arms_of(EffectContext.of(sheet), Possession(weapon.name, weapon))[0]
    return "two-handed" in arm.traits


def _innate(context: EffectContext) -> list[Possession]:
    beast = context.sheet.beast
    return [
        Possession(weapon.name, weapon, place=Place.READY, key=weapon.slug)
        for weapon in (beast.natural_weapons if beast else context.sheet.book.weapons.values())
        if weapon.innate
    ]


def _arm(context: EffectContext, possession: Possession, weapon: Weapon, attack: Attack) -> Arm:
    traits = dict(attack.traits)
    context = replace(context, test=attack.specialty, weapon=weapon.slug, traits=attack.traits)
    for active_effect in context.applying(EffectTarget.TRAIT):
        trait = active_effect.effect.word
        amount = context.worth(replace(active_effect, level=attack.traits.get(trait, 0)))
        traits[trait] = max(traits.get(trait, 0) + amount, 0)
    for active_effect in context.applying(EffectTarget.LOSE_TRAIT):
        traits.pop(active_effect.effect.word, None)
    # The database keeps no order of keys.
    ordered = {slug: traits[slug] for slug in context.sheet.book.traits if slug in traits}
    return Arm(
        possession, weapon, attack, ordered, attack.reach + context.total(EffectTarget.REACH)
    )


def wielding(context: EffectContext, arm: Arm) -> EffectContext:
    """The context of an attack: the weapon's qualities and make now apply too."""
    book = context.sheet.book
    make = book.makes[arm.possession.make]
    active_effects = [ActiveEffect(f"{make.name.lower()} make", effect) for effect in make.effects]
    for slug, level in arm.traits.items():
        trait = book.traits[slug]
        active_effects += [
            ActiveEffect(trait.label(level), effect, level=level) for effect in trait.effects
        ]
    others = [each for each in context.sheet.in_hand if each is not arm.possession]
    # Drawing a weapon takes the main hand: what stays is whatever best suits the other.
    if arm.possession.place != Place.READY:
        others = [each for each in others if _suits_off_hand(context, each)]
    # An empty hand is a fist, unless the weapon needs it.
    seconds = others if others or "two-handed" in arm.traits else _innate(context)
    off_hand, its_guard = max((_as_second(context, each) for each in seconds), default=(0, 0))
    implied = ["attack", "combat", "one-hand" if others else "two-hands"]
    if off_hand:
        implied.append("off-hand-ready")
    context = replace(context, test=arm.attack.specialty, weapon=arm.weapon.slug, traits=arm.traits)
    if arm.possession.place == Place.READY:
        implied.append("in-hand")
    if _keeps_guard(context):
        implied.append("keeps-guard")
    measures = {"off-hand": off_hand, "off-hand-guard": its_guard}
    return context.under(active_effects).during(dict.fromkeys(implied, 1)).knowing(measures)


def _keeps_guard(context: EffectContext) -> bool:
    return bool(context.source_of(EffectTarget.ALLOW, "parrying-while-attacking"))


def _as_second(context: EffectContext, possession: Possession) -> tuple[int, int]:
    """Its Off-hand value, and the Defensive bonus that is given up to use that."""
    arm = arms_of(context, possession)[0]
    keeps_guard = _keeps_guard(replace(context, test=arm.attack.specialty, weapon=arm.weapon.slug))
    return arm.traits.get("off-hand", 0), 0 if keeps_guard else arm.traits.get("defensive", 0)


def _suits_off_hand(context: EffectContext, possession: Possession) -> bool:
    return not {"defensive", "off-hand"}.isdisjoint(arms_of(context, possession)[0].traits)


def worn(context: EffectContext) -> Worn:
    armor = context.sheet.armor
    if not armor:
        return Worn()
    return Worn(
        min(armor.penalty + context.total(EffectTarget.ARMOR_PENALTY), 0),
        max(armor.bulk + context.total(EffectTarget.ARMOR_BULK), 0),
    )


def equipped(context: EffectContext) -> EffectContext:
    """With the situations that follow from what is worn and held."""
    implied = {
        f"holding-{arms_of(context, each)[0].attack.specialty}" for each in context.sheet.in_hand
    }
    if worn(context).bulk:
        implied.add("bulky-armor")
    return context.during(dict.fromkeys(implied, 1))
