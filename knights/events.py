"""Pendragon's kinds of event, and the details of its requests."""

from collections.abc import Iterator
from uuid import UUID

from campaigns import topics
from campaigns.events import DraftChanged
from campaigns.payloads import Payload, RequestDetails
from campaigns.words import Fact
from dice.events import Throws, WithDice
from dice.records import D20Record
from knights.family_events import FamilyRolls
from rules.pendragon.sheet import DirectedTrait
from rules.pendragon.winter.living import Living


class D20Rolled(WithDice, kind="d20"):
    topic = topics.ROLLS
    template = "dice/d20.html"

    stat: str  # Its key.
    roll: D20Record
    hides_number: bool = False  # It answers a call whose modifier is hidden.
    theirs: D20Record | None = None
    hides_theirs: bool = False  # Its numbers would give a private roll away.
    verdict: str = ""  # Of an opposed roll.
    told: str = ""
    is_romantic: bool = False  # Love inspired it, so a Romantic may roll it again.

    def without_numbers(self, subject: str, target: str) -> str:
        """Nor the statistic's name, which may be a passion."""
        return f"{subject} makes {'an opposed' if self.theirs else 'a'} roll."

    @property
    def theirs_as_shown(self) -> D20Record | None:
        if self.theirs and self.hides_theirs:
            blank = {"value": "", "lines": (), "dice": (), "modifier": 0, "total": 0}
            return self.theirs.model_copy(update=blank)
        return self.theirs

    def facts(self) -> Iterator[Fact]:
        yield from super().facts()
        if self.hides_number:
            yield Fact("Roll", self.roll.name)
            yield Fact("Outcome", f"{self.roll.outcome} with a hidden modifier")
        else:
            yield from self.roll.facts("Roll")
        if theirs := self.theirs_as_shown:
            yield from theirs.facts("Opposing roll")
            yield Fact("Result", self.verdict)
        yield Fact("Effect", self.told)


class HealerRolled(D20Rolled, kind="healer-roll", in_scene=True):
    """First Aid or Chirurgery. What it does is the patient's own event."""


class Treated(Throws, kind="treated", in_scene=True):
    """Or rested."""

    topic = topics.HARM
    template = "knights/winter/event.html"


class CreationRolled(Throws, kind="knight-creation-rolls"):
    topic = topics.CREATION
    why_permanent = DraftChanged.why_permanent


class TaskFailed(Throws, kind="failed-task"):
    topic = topics.HARM
    template = "knights/winter/event.html"


class PassionChanged(Payload, kind="passion"):
    """A new passion, or a change in what one has brought."""

    topic = topics.GROWTH


class IdealChosen(Payload, kind="ideal"):
    topic = topics.GROWTH


class BelongingsChanged(Payload, kind="belongings"):
    topic = topics.GOODS


class ManorsChanged(Payload, kind="manors"):
    """Or other yearly income."""

    topic = topics.GOODS


class Inherited(Payload, kind="inherited"):
    """One for the character whose property passes, and one for the heir."""

    topic = topics.LIVES
    is_heir: bool = False


class WinterOpened(Payload, kind="winter-opened"):
    topic = topics.TIME


class WinterStep(Throws, kind="winter"):
    """It follows the winter's opening."""

    topic = topics.TIME
    template = "knights/winter/event.html"

    step: str
    is_partial: bool = False  # The step goes on after it.
    standard: str = ""  # Of living.
    living: Living | None = None  # If the standard was paid for.
    usual_standard: str = ""  # The one to go back to, if the purse could not pay for it.
    spent: int = 0  # On living, in pounds.
    harvest: int | None = None  # Percent of the manors' usual income.
    income: int = 0  # From land, in pounds.
    other_land: int | None = None  # The part of that which no manor gave. None is all of it.
    manors: tuple[UUID, ...] = ()  # The `land_id` of each that paid.
    family: FamilyRolls | None = None
    to_place: int = 0  # Skill points that were rolled.


class Birthday(Payload, kind="birthday"):
    """Of someone who had not aged when the year turned."""

    topic = topics.TIME


class YearTurned(Payload, kind="year-turned"):
    """It follows the winter's opening."""

    topic = topics.TIME


class PassionWanted(RequestDetails):
    name: str
    value: int


class DirectedTraitWanted(RequestDetails):
    wanted: DirectedTrait
