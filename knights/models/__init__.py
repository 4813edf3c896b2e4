from knights.models.draft import Creation
from knights.models.knight import NUMBER_ROWS, Belonging, Knight, Wound
from knights.models.manors import Manor
from knights.models.statistics import Attribute, Directed, Passion, Skill, Trait

__all__ = [
    "NUMBER_ROWS",
    "Attribute",
    "Belonging",
    "Creation",
    "Directed",
    "Knight",
    "Manor",
    "Passion",
    "Skill",
    "Trait",
    "Wound",
]
