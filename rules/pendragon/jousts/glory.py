"""The Glory for beating a knight in sport."""

from collections.abc import Collection

from rules.pendragon import foes
from rules.pendragon.combat.fighters import Fighter
from rules.pendragon.derived import divided


def for_beating(loser: Fighter, skills_used: Collection[str]) -> int:
    """A tenth of what they are worth in earnest, and nothing if they never rode."""
    return divided(foes.worth(loser.sheet, skills_used).glory, 10) if skills_used else 0
