from collections.abc import Iterator

from battles.events import BATTLES
from campaigns.payloads import Payload
from campaigns.words import Fact
from dice.records import RollRecord


class SurvivorsRolled(Payload, kind="battle-survivors"):
    """Or the fighting stops, or another winner is named."""

    topic = BATTLES
    template = "houses/actions/event.html"

    rolls: tuple[RollRecord, ...] = ()

    def facts(self) -> Iterator[Fact]:
        for each in self.rolls:
            yield from each.facts()


class BattleEnded(Payload, kind="battle-ended"):
    topic = BATTLES
