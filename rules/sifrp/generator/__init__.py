"""Making and finishing characters from archetypes. One seed always gives one result."""

from rules.sifrp.generator.basket import Purchase
from rules.sifrp.generator.benefits import suited_benefits
from rules.sifrp.generator.concept import first_name, full_name
from rules.sifrp.generator.draft import STEPS, Limits
from rules.sifrp.generator.finishing import Finished, finish, new_character, why_not
from rules.sifrp.generator.nearest import is_blank, nearest_archetype
from rules.sifrp.generator.shopping import Shopping, equipped, shop_for
from rules.sifrp.generator.weapons import usual_dragons

__all__ = [
    "STEPS",
    "Finished",
    "Limits",
    "Purchase",
    "Shopping",
    "equipped",
    "finish",
    "first_name",
    "full_name",
    "is_blank",
    "nearest_archetype",
    "new_character",
    "shop_for",
    "suited_benefits",
    "usual_dragons",
    "why_not",
]
