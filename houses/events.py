"""The kinds of event that a house has."""

from collections.abc import Iterator
from uuid import UUID

from campaigns import topics
from campaigns.events import DraftChanged, EnteredPlay
from campaigns.payloads import Payload, Stored
from campaigns.topics import Topic
from campaigns.words import Fact
from dice.events import DiceRolled, Throws
from dice.records import RollRecord
from rules.sifrp.houses.fortune_outcomes import FortuneModifier

HOUSE = Topic(80, "house", "Fortunes and holdings", "sifrp")


class FoundingRolled(Throws, kind="founding-rolls"):
    topic = topics.CREATION
    why_permanent = DraftChanged.why_permanent


class HouseFounded(Payload, kind="house-founded"):
    topic = HOUSE
    why_permanent = EnteredPlay.why_permanent


class RivalCreated(HouseFounded, kind="rival-house"):
    why_permanent = ""


class HouseChanged(Payload, kind="house"):
    """Its resources, name, liege, motto or arms, or whether it takes turns."""

    topic = HOUSE


class HouseHiddenOrRevealed(Payload, kind="house-visibility"):
    """In older logs only."""

    topic = HOUSE
    why_permanent = "That cannot be undone. Hide or reveal the house on its page instead."


class HoldingChanged(Payload, kind="holding"):
    topic = HOUSE


class FortuneRolled(DiceRolled, kind="fortune-roll"):
    """The event's `helper` is the Steward, if that is a character.

    Players learn only the outcome of a hidden Steward's roll. A secret event follows with the rest.
    """

    fortune: str
    offer: int  # An amount for one resource, left to a die.
    modifiers: tuple[FortuneModifier, ...]
    spent: dict[str, int] = {}  # By roll option.
    applied: tuple[str, ...] = ()  # The changes made to the roll so far.


class FortuneSettled(Payload, kind="house-fortune"):
    """Or +1 is taken instead."""

    topic = HOUSE

    def without_numbers(self, subject: str, target: str) -> str:
        return f"{subject} takes its turn for the month."


class ActionTaken(Payload, kind="house-action"):
    """The month's action, or what a battle did to the house. A war's `target` is its enemy."""

    topic = HOUSE
    template = "houses/actions/event.html"

    rolls: tuple[RollRecord, ...] = ()
    tourney: UUID | None = None  # The one that hosting a tournament opens.
    foe: str = ""  # If it is a war.

    def facts(self) -> Iterator[Fact]:
        for each in self.rolls:
            yield from each.facts()


class ProjectsAdvanced(Payload, kind="building"):
    topic = HOUSE

    month: int  # The last of those that went by.


class ProjectsFinished(ProjectsAdvanced, kind="building-finished"):
    pass


class SkippedMonth(Stored):
    month: int
    moves: dict[str, int]
    told: str


class MonthsSkipped(Payload, kind="house-stretch"):
    topic = HOUSE
    template = "houses/month/stretch.html"

    months: tuple[SkippedMonth, ...]

    def facts(self) -> Iterator[Fact]:
        return (Fact("Month", each.told) for each in self.months)
