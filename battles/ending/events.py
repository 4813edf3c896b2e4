from collections.abc import Collection, Iterator
from uuid import UUID

from battles.events import BATTLES
from battles.models import Battle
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

    def why_not_undo(self, event: UUID, together: Collection[UUID]) -> str:
        battles = Battle.objects.filter(campaign__battles__end=event)
        later = next((each for each in battles if each.is_under_way), None)
        if not later or later.start_id in together:
            return ""
        return f"Only one battle can be under way. Finish “{later}” before you undo this result."
