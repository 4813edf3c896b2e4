"""A character's place in a family: sex, age, and what an heir gets."""

import re

from rules.kinship import FEMALE, MALE
from rules.pendragon.derived import divided
from rules.pendragon.winter.phase import STEPS

SEXES = dict.fromkeys(("female", "woman", "lady", "girl", "she", "f"), FEMALE)
SEXES |= dict.fromkeys(("male", "man", "boy", "he", "m"), MALE)
USUAL_SEX = {"knight": MALE, "lady": FEMALE}  # By role.


def sex_in(gender: str) -> str:
    """By its first word. Empty if that says neither."""
    words = re.findall(r"\w+", gender.casefold())
    return SEXES.get(words[0], "") if words else ""


def sex_of(gender: str, role: str) -> str:
    """A first guess for the tree, where it can be changed."""
    return sex_in(gender) if re.search(r"\w", gender) else USUAL_SEX.get(role, "")


def year_aged_to(year: int, winter_steps: int) -> int:
    """Age plus year of birth. A birthday comes in the winter, before the year turns."""
    return year + (winter_steps > list(STEPS).index("aging"))


def inherited_glory(glory: int) -> int:
    return divided(glory, 10)
