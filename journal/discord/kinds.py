"""What a Narrator can choose to post, and the events that each choice covers."""

from dataclasses import dataclass

from django.db.models import Q

from campaigns import topics
from campaigns.events import MonthEnded, RollCalled
from campaigns.models import ScenePart
from campaigns.models.subjects import NOT_YET_IN_PLAY
from characters.events.household import GiftGiven
from families.events import TreeEdited
from houses.events import HOUSE, FortuneRolled, ProjectsAdvanced
from journal.sessions.events import SessionEnded
from knights.events import WinterOpened, WinterStep, YearTurned

ROLLS, HOUSES, RECAPS, TURNS = "rolls", "house", "recaps", "turns"
IS_A_TURN = Q(scene_part=ScenePart.TURN, undoes=None)

OF_A_HOUSE = (
    Q(topic__in=[HOUSE.key, topics.LIVES.key])
    | Q(kind__in=[FortuneRolled.kind, MonthEnded.kind])
    | Q(kind=GiftGiven.kind, subject__is_shared=True)
)
OF_A_WINTER = Q(kind__in=[WinterOpened.kind, WinterStep.kind, YearTurned.kind])
IS_NO_NEWS = Q(kind__in=[ProjectsAdvanced.kind, TreeEdited.kind]) | Q(
    subject__state__in=NOT_YET_IN_PLAY
)

EVENTS = {
    ROLLS: Q(topic=topics.ROLLS.key),
    HOUSES: (OF_A_HOUSE | OF_A_WINTER) & ~IS_NO_NEWS,
    RECAPS: Q(kind=SessionEnded.kind),
    TURNS: IS_A_TURN | Q(kind=RollCalled.kind),
}


@dataclass(frozen=True)
class Choice:
    key: str
    name: str
    hint: str


_ROLLS = Choice(ROLLS, "Public rolls", "Never a private or secret roll")
_RECAPS = Choice(RECAPS, "Recaps", "When you end a game session")
CHOICES = {
    "sifrp": (
        _ROLLS,
        Choice(HOUSES, "House events", "Fortunes, holdings, weddings, births, deaths and heirs"),
        _RECAPS,
        Choice(TURNS, "Whose turn it is", "In scenes, battles and tourneys, and called rolls"),
    ),
    "pendragon": (
        _ROLLS,
        Choice(
            HOUSES,
            "Family and winter events",
            "Winters, weddings, births, deaths and heirs",
        ),
        _RECAPS,
        Choice(TURNS, "Whose turn it is", "In fights, battles and tourneys, and called rolls"),
    ),
}
