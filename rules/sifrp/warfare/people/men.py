"""The ten men whom a character meets in fighting part of a unit."""

from collections.abc import Iterator

from rules.sifrp.catalog.battle_actions import BattleAction
from rules.sifrp.catalog.goods import Good, Weapon
from rules.sifrp.houses.units import rank
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare.field import Troops

MEN = 10
MOST_ROUNDS = 10


def goods(unit: Troops, action: BattleAction, book: Rulebook) -> Iterator[Good]:
    """The armor and weapons that come nearest to the unit's numbers. Its better arm is first."""
    profile, kit = unit.profile, unit.profile.kit
    arms = [("fighting", profile.fighting_damage), ("marksmanship", profile.marksmanship_damage)]
    for ability, damage in sorted(arms, key=lambda each: -rank(unit.unit, each[0])):
        if damage is not None:
            yield _weapon(unit, [book.weapons[slug] for slug in action.arms], ability, damage)
    if kit.armor:
        yield min(
            (each for each in book.armor.values() if each.price and not each.is_secret),
            key=lambda each: (
                abs(each.rating - kit.armor),
                abs(each.penalty - kit.penalty),
                abs(each.bulk - kit.bulk),
            ),
        )


def _weapon(unit: Troops, among: list[Weapon], ability: str, damage: int) -> Weapon:
    def miss(weapon: Weapon) -> tuple[bool, int]:
        attack = weapon.attacks[0]
        deals = rank(unit.unit, attack.damage) + attack.plus
        return not attack.specialty.startswith(ability), abs(deals - damage)

    return min(among, key=miss)
