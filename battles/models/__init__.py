from battles.models.battle import Battle, Host, OptionalRules, Step
from battles.models.leaders import Leader
from battles.models.pendragon import (
    BattleRound,
    Commander,
    Encounter,
    KnightBattle,
    Rank,
    UnitKnight,
)
from battles.models.people import BattleHit, Combatant, UnitFight
from battles.models.siege import Fire, SiegePiece
from battles.models.terrain import Stroke
from battles.models.units import BattleUnit

__all__ = [
    "Battle",
    "BattleHit",
    "BattleRound",
    "BattleUnit",
    "Combatant",
    "Commander",
    "Encounter",
    "Fire",
    "Host",
    "KnightBattle",
    "Leader",
    "OptionalRules",
    "Rank",
    "SiegePiece",
    "Step",
    "Stroke",
    "UnitFight",
    "UnitKnight",
]
