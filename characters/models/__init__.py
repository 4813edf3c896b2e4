from characters.models.character import SHEET_ROWS, Character, CreationRoll, SheetAdjustment
from characters.models.items import Item
from characters.models.qualities import BoughtOff, Goal, HeldQuality
from characters.models.ranks import Language, Rank

__all__ = [
    "SHEET_ROWS",
    "BoughtOff",
    "Character",
    "CreationRoll",
    "Goal",
    "HeldQuality",
    "Item",
    "Language",
    "Rank",
    "SheetAdjustment",
]
