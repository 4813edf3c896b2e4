from houses.models.holdings import HouseHolding, Investment
from houses.models.house import HOLDINGS_IN_FULL, RESOURCES, House
from houses.models.household import LinePlace, Position, Post
from houses.models.turns import Turn, TurnAction
from houses.models.units import HouseUnit, UnitRank, UnitType

__all__ = [
    "HOLDINGS_IN_FULL",
    "RESOURCES",
    "House",
    "HouseHolding",
    "HouseUnit",
    "Investment",
    "LinePlace",
    "Position",
    "Post",
    "Turn",
    "TurnAction",
    "UnitRank",
    "UnitType",
]
