from collections.abc import Iterator

from campaigns.payloads import Stored
from campaigns.words import Fact
from dice.events import WithDice
from dice.records import RollRecord
from tourneys.events import TOURNEYS


class Told(Stored):
    """One thing that a rider did, or suffered."""

    side: int
    who: str
    text: str  # It follows the name: `stays in the saddle`.
    roll: RollRecord | None = None
    tone: str = ""  # "good" or "bad", for the rider.


class ToldPass(Stored):
    title: str
    lines: tuple[Told, ...]


class Jousted(WithDice, kind="joust"):
    """As much of a bout as one action rode."""

    topic = TOURNEYS
    template = "tourneys/joust/event.html"

    passes: tuple[ToldPass, ...] = ()

    def facts(self) -> Iterator[Fact]:
        yield from super().facts()
        for each in self.passes:
            for line in each.lines:
                yield Fact(each.title, f"{line.who} {line.text}")
                yield from line.roll.facts() if line.roll else ()
