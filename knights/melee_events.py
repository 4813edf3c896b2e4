"""An exchange of blows, as the log keeps it."""

from collections.abc import Iterator

from campaigns import topics
from campaigns.payloads import Stored
from campaigns.words import Fact
from dice.core.pools import Die
from dice.core.tests import Line
from dice.events import WithDice
from dice.records import face_in_words


class FightRoll(Stored):
    """A d20 against a value, or dice that are added up."""

    who: str
    name: str
    value: str  # `15`, or `5d6`.
    dice: tuple[Die, ...]
    outcome: str
    lines: tuple[Line, ...] = ()
    is_unconfirmed: bool = False
    foe: str = ""  # Named where there are several.

    @property
    def against(self) -> str:
        return self.foe and f" against {self.foe}"

    @property
    def made_up_of(self) -> str:
        return ", ".join(map(str, self.lines)) if len(self.lines) > 1 else ""


class BlowsExchanged(WithDice, kind="exchange", in_scene=True):
    """It holds only what all who see it may know. The event's text tells what came of the dice."""

    topic = topics.ROLLS
    template = "knights/exchange.html"

    rolls: tuple[FightRoll, ...] = ()
    unnamed: str = ""  # The text without the names of hidden fighters, if it has any.

    def retold(self) -> str:
        return self.unnamed

    def facts(self) -> Iterator[Fact]:
        yield from super().facts()
        for each in self.rolls:
            faces = ", ".join(map(face_in_words, each.dice))
            roll = f"{each.name} {each.value}{each.against}"
            yield Fact("Roll", f"{each.who}: {roll}: {faces} → {each.outcome}")
            yield Fact("Made up of", each.made_up_of)
            yield Fact("Rule", "Unconfirmed" if each.is_unconfirmed else "")
