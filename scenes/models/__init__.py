from scenes.models.combatants import Combatant
from scenes.models.frame import Scene, Side
from scenes.models.participants import Blow, Hold, LastingDisposition, Participant, Reading

Member = Participant | Combatant  # Of a side, in either game.

__all__ = [
    "Blow",
    "Combatant",
    "Hold",
    "LastingDisposition",
    "Member",
    "Participant",
    "Reading",
    "Scene",
    "Side",
]
