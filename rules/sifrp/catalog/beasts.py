"""The bestiary."""

from functools import cached_property
from typing import Literal

from rules.entries import Frozen
from rules.sifrp.catalog.effects import Affecting
from rules.sifrp.catalog.goods import Attack, Weapon

# A beast makes no test of any other.
ABILITIES = (
    *("agility", "athletics", "awareness", "cunning", "endurance"),
    *("fighting", "stealth", "survival", "will"),
)
DEFENSE_BY_SIZE = {"small": 2, "medium": 0, "large": -2}


class NaturalWeapon(Frozen):
    name: str
    plus: int = 0  # Its damage is Athletics and this.
    traits: tuple[str, ...] = ()

    @property
    def weapon(self) -> Weapon:
        traits = dict.fromkeys(self.traits, 1)
        attack = Attack(
            specialty="fighting.brawling", damage="athletics", plus=self.plus, traits=traits
        )
        return Weapon(slug=self.name.lower(), name=self.name, attacks=(attack,), innate=True)


class Beast(Affecting):
    ranks: dict[str, int]
    weapons: tuple[NaturalWeapon, ...]
    movement: int  # In yards, with its Run.
    flies: bool = False
    size: Literal["small", "medium", "large"] = "medium"
    extra_defense: int = 0  # Beyond what its abilities and size give.
    armor_rating: int = 0
    is_horse: bool = False
    is_war_trained: bool = False
    takes_barding: bool = True
    cohort: str = ""  # The choice of Animal Cohort that it stands for.

    @cached_property
    def natural_weapons(self) -> list[Weapon]:
        return [each.weapon for each in self.weapons]

    @property
    def defense_parts(self) -> list[tuple[str, int]]:
        return [(self.size, DEFENSE_BY_SIZE[self.size]), (self.name, self.extra_defense)]
