"""The kinds of event that a character's rolls, Destiny and income log."""

from collections.abc import Iterator

from campaigns import topics
from campaigns.payloads import Payload, RequestDetails
from campaigns.words import Fact
from dice.events import DiceRolled
from dice.records import RollRecord
from rules.sifrp.rolling.plans import Plan


class TestRolled(DiceRolled, kind="test", in_scene=True):
    """The opponent is the event's `target`, and the healer its `helper`."""

    plan: Plan
    shot: int = 0  # Of a volley, whose rolls share their action.
    applied: tuple[str, ...] = ()  # The roll options that have changed it since the dice fell.

    def without_numbers(self, subject: str, target: str) -> str:
        """Nor the test's name: `Deception` would give a lie away."""
        return f"{subject} makes a roll{f' against {target}' if target else ''}."


class DestinyUsed(Payload, kind="destiny", in_scene=True):
    """Or fatigue, away from the character's own dice."""

    topic = topics.AWARDS

    holds: bool = False  # It took effect, and another's Destiny can cancel that.


class IncomeFellDue(Payload, kind="income"):
    topic = topics.AWARDS
    template = "characters/income.html"

    totals: tuple[int, ...] = ()  # Of each unclaimed month's test.
    roll: RollRecord | None = None  # For a single month.

    def facts(self) -> Iterator[Fact]:
        yield from self.roll.facts() if self.roll else ()


class Payout(RequestDetails):
    coin: int  # In pennies.
