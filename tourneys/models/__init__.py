from tourneys.models.bracket import Bout
from tourneys.models.joust import BoutPass, Joust
from tourneys.models.meetings import Meeting
from tourneys.models.ransoms import Ransom
from tourneys.models.rounds import Attempt, MeleeScene
from tourneys.models.tourney import Contest, Contestant, Entrant, Stage, Tourney

__all__ = [
    "Attempt",
    "Bout",
    "BoutPass",
    "Contest",
    "Contestant",
    "Entrant",
    "Joust",
    "Meeting",
    "MeleeScene",
    "Ransom",
    "Stage",
    "Tourney",
]
