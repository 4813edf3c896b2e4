from tourneys.models.ransoms import Ransom
from tourneys.models.rounds import Attempt, MeleeScene
from tourneys.models.tourney import Contest, Contestant, Entrant, Stage, Tourney

__all__ = [
    "Attempt",
    "Contest",
    "Contestant",
    "Entrant",
    "MeleeScene",
    "Ransom",
    "Stage",
    "Tourney",
]
