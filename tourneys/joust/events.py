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

    @property
    def dice(self) -> str:
        if not (roll := self.roll):
            return ""
        faces = ", ".join(f"{die.face}{'' if die.kept else ' dropped'}" for die in roll.dice)
        against = f" against {roll.against}" if roll.against else ""
        return f"({roll.notation}: {faces}. Total {roll.total}{against}.)"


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
            lines = (f"{line.who} {line.text}. {line.dice}".strip() for line in each.lines)
            yield Fact("Stances and dice", " ".join([f"{each.title}.", *lines]))
