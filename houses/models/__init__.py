from houses.models.holdings import HouseHolding
from houses.models.house import House
from houses.models.household import Person, Post
from houses.models.turns import Turn

__all__ = ["House", "HouseHolding", "Person", "Post", "Turn"]
