"""Events that show dice. The games' own kinds are built on these."""

from collections.abc import Iterator

from campaigns import topics
from campaigns.payloads import Payload
from campaigns.words import Fact
from dice.records import RollRecord


class WithDice(Payload):
    real_dice: bool = False

    def facts(self) -> Iterator[Fact]:
        yield Fact("Rolled with", "Real dice" if self.real_dice else "")


class DiceRolled(WithDice, kind="roll", in_scene=True):
    topic = topics.ROLLS
    template = "dice/event.html"

    roll: RollRecord
    is_changed: bool = False  # It replaces the roll that it follows.

    def facts(self) -> Iterator[Fact]:
        yield from super().facts()
        yield Fact("Earlier roll", "Changed" if self.is_changed else "")
        yield from self.roll.facts()


class Throws(WithDice):
    """Several small rolls, a line each."""

    template = "dice/throws.html"

    rolls: tuple[RollRecord, ...] = ()

    def facts(self) -> Iterator[Fact]:
        yield from super().facts()
        yield from (each.in_brief() for each in self.rolls)
