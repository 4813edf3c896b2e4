"""Siege engines and equipment."""

from typing import Literal

from rules.sifrp.catalog.warfare import UnitModifier


class SiegeEquipment(UnitModifier):
    cost: dict[str, int]
    serves: int = 1  # How many units one price equips.
    is_paid_by_use: bool = False
    crew: str = ""  # The type of unit that it needs.
    helpers: str = ""  # The type of a second unit, which must be next to it.
    is_for_foot: bool = False
    armor: int = 0
    health: int = 0  # With none, it cannot be attacked.
    is_fatal_to_lose: bool = False
    is_volatile: bool = False  # It may go off among those who carry it.

    # What it does in the siege step.
    use: Literal["", "fire", "pour", "throw", "batter"] = ""
    damage: int = 0
    ignores_armor: bool = False
    range: int = 0  # In yards.
    burning_dice: int = 0  # For how many rounds it burns.
    is_used_up: bool = False
    gate_dice: int = 0
    gate_rank: int = 0  # In place of the unit's Athletics.
    takes_loads: bool = False
    as_load: Literal["", "engines-damage", "own-damage"] = ""

    @property
    def is_engine(self) -> bool:
        return self.use == "fire"
