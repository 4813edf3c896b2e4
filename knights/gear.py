"""What a knight's belongings are in a fight."""

from knights.models import Belonging, Knight
from rules.pendragon import gear
from rules.pendragon.combat.catalog import Weapon
from rules.pendragon.combat.fighters import Gear
from rules.pendragon.rulebook import Rulebook


def gear_of(knight: Knight, book: Rulebook) -> Gear:
    return gear.gear_of(knight.belongings.all(), book)


def belonging_for(knight: Knight, weapon: Weapon, book: Rulebook) -> Belonging | None:
    """The weapon itself, or else what serves as one."""
    owned = knight.belongings.all()
    held = [(found, each) for each in owned if (found := gear.weapon_of(each, book))]
    same = (each for found, each in held if found.slug == weapon.slug)
    serving = (each for found, each in held if found.serves_as == weapon.slug)
    return next(same, None) or next(serving, None)
