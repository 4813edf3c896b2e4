"""What a knight's belongings are in a fight. A belonging is matched to the catalog by its name."""

from knights.models import Belonging, Knight
from rules.pendragon.combat.catalog import Weapon
from rules.pendragon.combat.fighters import Gear, Mount, Worn
from rules.pendragon.rulebook import Rulebook

Kind = Belonging.Kind


def gear_of(knight: Knight, book: Rulebook) -> Gear:
    """The best armor and shield count, and the best horse comes first."""
    owned = sorted(knight.belongings.all(), key=lambda each: -(each.number or 0))
    armor = next((each for each in owned if each.kind == Kind.ARMOR), None)
    return Gear(
        tuple(weapon for each in owned if (weapon := _weapon(each, book))),
        _worn(armor, book) if armor else Worn(),
        max((each.number or 0 for each in owned if each.kind == Kind.SHIELD), default=0),
        tuple(Mount(each.name, each.number or 0) for each in owned if each.kind == Kind.HORSE),
    )


def belonging_for(knight: Knight, weapon: Weapon, book: Rulebook) -> Belonging | None:
    """The weapon itself, or else what serves as one."""
    held = [(found, each) for each in knight.belongings.all() if (found := _weapon(each, book))]
    same = (each for found, each in held if found.slug == weapon.slug)
    serving = (each for found, each in held if found.serves_as == weapon.slug)
    return next(same, None) or next(serving, None)


def _weapon(belonging: Belonging, book: Rulebook) -> Weapon | None:
    return book.weapons.find(belonging.name) if belonging.kind == Kind.GEAR else None


def _worn(belonging: Belonging, book: Rulebook) -> Worn:
    points, kind = belonging.number or 0, book.armors.find(belonging.name)
    return Worn(points, kind.dex, kind.material) if kind else Worn(points)
