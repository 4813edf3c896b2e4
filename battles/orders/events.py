"""What orders, and whatever else befalls units, leave in the log."""

from collections.abc import Iterator

from battles.events import BATTLES
from campaigns.payloads import Payload, Stored
from campaigns.words import Fact
from dice.records import RollRecord
from rules.sifrp.warfare.field import Order


class Told(Stored):
    """One thing that a unit did or suffered."""

    text: str
    roll: RollRecord | None = None


class UnitsActed(Payload, kind="battle-units"):
    topic = BATTLES
    template = "battles/orders/event.html"

    heading: str = ""
    told: tuple[Told, ...] = ()

    def facts(self) -> Iterator[Fact]:
        for each in self.told:
            yield from each.roll.facts() if each.roll else ()


class OrderGiven(UnitsActed, kind="battle-order"):
    """It follows the leader's roll, if there was one."""

    round: int
    failed: Order | None = None  # Kept so that a changed roll can still carry it out.
