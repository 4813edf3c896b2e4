from campaigns import topics
from campaigns.payloads import Payload, RequestDetails
from dice.events import DiceRolled


class GearChanged(Payload, kind="gear"):
    topic = topics.GOODS


class GearMade(DiceRolled, kind="gear-made"):
    """The roll is for the days of work."""


class CoinChanged(Payload, kind="coin"):
    topic = topics.GOODS


class Payment(RequestDetails):
    pennies: int


class Loot(RequestDetails):
    name: str  # With none of its own, it takes the catalog's when it is granted.
    good: str
    make: str
    quantity: int


class Sale(RequestDetails):
    """Of the item that is the request's `key`."""

    quantity: int
    pennies: int  # For the lot.
