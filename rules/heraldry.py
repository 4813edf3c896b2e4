"""The arms of a house or a knight, and their blazon."""

from dataclasses import dataclass
from random import Random

# With what anyone but a herald would call them.
TINCTURES = {
    "or": "gold",
    "argent": "silver",
    "gules": "red",
    "azure": "blue",
    "vert": "green",
    "purpure": "purple",
    "tenné": "orange",
    "cendrée": "grey",
    "sable": "black",
}
METALS = ("or", "argent")
# Each with the blazon that it gives.
DIVISIONS = {
    "plain": "{field}{charges}",
    "pale": "per pale {field} and {second}{charges}",
    "fess": "per fess {field} and {second}{charges}",
    "bend": "per bend {field} and {second}{charges}",
    "chevron": "per chevron {field} and {second}{charges}",
    "saltire": "per saltire {field} and {second}{charges}",
    "quarterly": "quarterly {field} and {second}{charges}",
    "chief": "{field}{charges}, a chief {second}",
    "bordure": "{field}{charges}, a bordure {second}",
}
# One, and three.
CHARGES = {
    "wolf": ("a wolf's head", "wolves' heads"),
    "stag": ("a stag's head", "stags' heads"),
    "eagle": ("an eagle displayed", "eagles displayed"),
    "trout": ("a trout", "trout"),
    "tower": ("a tower", "towers"),
    "ship": ("a ship", "ships"),
    "swords": ("two swords in saltire", "pairs of swords in saltire"),
    "axe": ("a double axe", "double axes"),
    "crown": ("a crown", "crowns"),
    "key": ("a key", "keys"),
    "anchor": ("an anchor", "anchors"),
    "oak": ("an oak", "oaks"),
    "rose": ("a rose", "roses"),
    "sun": ("a sun", "suns"),
    "crescent": ("a crescent", "crescents"),
    "star": ("a star of seven points", "stars of seven points"),
}
NUMBERS = {1: "One", 3: "Three"}


@dataclass(frozen=True)
class Arms:
    division: str = "plain"
    field: str = "azure"
    second: str = "gules"  # The other part of a divided field.
    charge: str = ""
    tincture: str = "or"  # The charge's.
    number: int = 1

    @property
    def blazon(self) -> str:
        charges = ""
        if self.charge:
            one, many = CHARGES[self.charge]
            charges = f", {one if self.number == 1 else 'three ' + many} {self.tincture}"
        pattern = DIVISIONS[self.division]
        return pattern.format(field=self.field, second=self.second, charges=charges).capitalize()

    @property
    def fault(self) -> str:
        """Why part of the design could not be seen, if it could not."""
        if self.division != "plain" and self.field == self.second:
            return "The two parts of the shield need different colours."
        lies_on_both = self.division not in ("plain", "chief", "bordure")
        if self.charge and self.tincture in (self.field, self.second if lies_on_both else ""):
            return "The symbol needs a different colour from the background under it."
        return ""


def random_arms(chance: Random) -> Arms:
    """Gold or silver on colours, as heralds like it, so that the symbol is easy to see."""
    field, second = chance.sample([each for each in TINCTURES if each not in METALS], 2)
    division, charge = chance.choice([*DIVISIONS]), chance.choice([*CHARGES])
    return Arms(division, field, second, charge, chance.choice(METALS), chance.choice((1, 1, 3)))
