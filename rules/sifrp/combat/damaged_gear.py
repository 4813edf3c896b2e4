"""Weapons and armor that a fight has damaged."""

from rules.sifrp.catalog.goods import Armor, Attack, Good, Weapon
from rules.sifrp.character.sheet import Place, Possession, Sheet

# What a blow can leave on its target's guard, and on the weapon that dealt it.
DENTED, DROPPED, NOTCHED, BROKEN = "dented", "dropped", "notched", "broken"


def damaged(good: Good | None, dents: int, notches: int) -> Good | None:
    """A dent takes 1 from Armor Rating or Defensive, and a notch 1 from damage."""
    if isinstance(good, Armor) and dents:
        return good.model_copy(update={"rating": max(good.rating - dents, 0)})
    if isinstance(good, Weapon) and (dents or notches):
        attacks = tuple(_damaged(each, dents, notches) for each in good.attacks)
        return good.model_copy(update={"attacks": attacks})
    return good


def protection(thing: Possession) -> int:
    """Its own, without what its bearer's benefits add."""
    if isinstance(thing.good, Weapon):
        return thing.good.attacks[0].traits.get("defensive", 0)
    return thing.good.rating if isinstance(thing.good, Armor) else 0


def first_to_shatter(sheet: Sheet) -> Possession | None:
    """The best guard in hand, and failing that the armor."""
    guards = (each for each in sheet.possessions if each.place == Place.READY and protection(each))
    return max(
        guards, key=lambda each: (isinstance(each.good, Weapon), protection(each)), default=None
    )


def _damaged(attack: Attack, dents: int, notches: int) -> Attack:
    traits = dict(attack.traits)
    if "defensive" in traits:
        traits["defensive"] = max(traits["defensive"] - dents, 0)
    return attack.model_copy(update={"plus": attack.plus - notches, "traits": traits})
