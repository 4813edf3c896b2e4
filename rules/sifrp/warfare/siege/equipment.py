"""The engines and equipment that a unit has."""

from rules.sifrp.catalog.sieges import SiegeEquipment
from rules.sifrp.warfare.field import Field, Troops


def carried(field: Field, unit: Troops) -> list[SiegeEquipment]:
    """Nothing, while the campaign has the siege rules off."""
    slugs = sorted(unit.equipment) if field.options.siege else []
    return [field.book.siege_equipment[slug] for slug in slugs]
