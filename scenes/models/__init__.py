from scenes.models.combatants import Combatant
from scenes.models.frame import Scene, Side
from scenes.models.participants import Blow, Hold, LastingDisposition, Participant, Reading

__all__ = [
    "Blow",
    "Combatant",
    "Hold",
    "LastingDisposition",
    "Participant",
    "Reading",
    "Scene",
    "Side",
]
