from houses.models.holdings import HouseHolding
from houses.models.house import House

__all__ = ["House", "HouseHolding"]
