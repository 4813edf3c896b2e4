"""The equipment stage: weapons and armor as they are in this character's hands."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rules.sifrp.bearing import Bearing, Moment
from rules.sifrp.catalog.effects import Touch
from rules.sifrp.catalog.goods import Attack, Weapon
from rules.sifrp.sheet import Place, Possession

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
    rating: int = 0
    penalty: int = 0  # Zero or less.
    bulk: int = 0


def weapon_of(arm: str) -> str:
    """From the key of an attack, that of the possession which makes it."""
    return arm.partition("/")[0]


def arms_of(moment: Moment, possession: Possession) -> list[Arm]:
    weapon = possession.good
    assert isinstance(weapon, Weapon)
    return [_arm(moment, possession, weapon, attack) for attack in weapon.attacks]


def arms_to_hand(moment: Moment) -> list[Arm]:
    """Every attack that the character could make without fetching anything."""
    weapons = [*moment.sheet.weapons, *_innate(moment)]
    return [arm for each in weapons for arm in arms_of(moment, each)]


def _innate(moment: Moment) -> list[Possession]:
    return [
        Possession(weapon.name, weapon, place=Place.READY, key=weapon.slug)
        for weapon in moment.sheet.book.weapons.values()
        if weapon.innate
    ]


def _arm(moment: Moment, possession: Possession, weapon: Weapon, attack: Attack) -> Arm:
    traits = dict(attack.traits)
    moment = replace(moment, test=attack.specialty, weapon=weapon.slug, traits=attack.traits)
    for bearing in moment.applying(Touch.TRAIT):
        trait = bearing.effect.word
        amount = moment.worth(replace(bearing, level=attack.traits.get(trait, 0)))
        traits[trait] = max(traits.get(trait, 0) + amount, 0)
    for bearing in moment.applying(Touch.LOSE_TRAIT):
        traits.pop(bearing.effect.word, None)
    # The database keeps no order of keys.
    ordered = {slug: traits[slug] for slug in moment.sheet.book.traits if slug in traits}
    return Arm(possession, weapon, attack, ordered, attack.reach + moment.total(Touch.REACH))


def wielding(moment: Moment, arm: Arm) -> Moment:
    """The moment of an attack: the weapon's qualities and make now bear on it too."""
    book = moment.sheet.book
    make = book.makes[arm.possession.make]
    bearings = [Bearing(f"{make.name.lower()} make", effect) for effect in make.effects]
    for slug, level in arm.traits.items():
        trait = book.traits[slug]
        bearings += [Bearing(trait.label(level), effect, level=level) for effect in trait.effects]
    others = [each for each in moment.sheet.in_hand if each is not arm.possession]
    # Drawing a weapon takes the main hand: what stays is whatever best suits the other.
    if arm.possession.place != Place.READY:
        others = [each for each in others if _suits_off_hand(moment, each)]
    # An empty hand is a fist, unless the weapon needs it.
    seconds = others if others or "two-handed" in arm.traits else _innate(moment)
    off_hand, its_guard = max((_as_second(moment, each) for each in seconds), default=(0, 0))
    implied = ["attack", "combat", "one-hand" if others else "two-hands"]
    if off_hand:
        implied.append("off-hand-ready")
    moment = replace(moment, test=arm.attack.specialty, weapon=arm.weapon.slug, traits=arm.traits)
    if arm.possession.place == Place.READY:
        implied.append("in-hand")
    if _keeps_guard(moment):
        implied.append("keeps-guard")
    measures = {"off-hand": off_hand, "off-hand-guard": its_guard}
    return moment.under(bearings).during(dict.fromkeys(implied, 1)).knowing(measures)


def _keeps_guard(moment: Moment) -> bool:
    return bool(moment.source_of(Touch.ALLOW, "parrying-while-attacking"))


def _as_second(moment: Moment, possession: Possession) -> tuple[int, int]:
    """Its Off-hand value, and the Defensive bonus that is given up to use that."""
    arm = arms_of(moment, possession)[0]
    keeps_guard = _keeps_guard(replace(moment, test=arm.attack.specialty, weapon=arm.weapon.slug))
    return arm.traits.get("off-hand", 0), 0 if keeps_guard else arm.traits.get("defensive", 0)


def _suits_off_hand(moment: Moment, possession: Possession) -> bool:
    return not {"defensive", "off-hand"}.isdisjoint(arms_of(moment, possession)[0].traits)


def worn(moment: Moment) -> Worn:
    armor = moment.sheet.armor
    if not armor:
        return Worn()
    return Worn(
        armor.rating + moment.total(Touch.ARMOR_RATING),
        min(armor.penalty + moment.total(Touch.ARMOR_PENALTY), 0),
        max(armor.bulk + moment.total(Touch.ARMOR_BULK), 0),
    )


def equipped(moment: Moment) -> Moment:
    """With the situations that follow from what is worn and held."""
    implied = {
        f"holding-{arms_of(moment, each)[0].attack.specialty}" for each in moment.sheet.in_hand
    }
    if worn(moment).bulk:
        implied.add("bulky-armor")
    return moment.during(dict.fromkeys(implied, 1))
