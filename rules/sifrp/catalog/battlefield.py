"""What a battle is fought on, and under."""

from typing import Literal

from rules.entries import Entry

# From the bottom up. A square holds at most one terrain of each layer.
Layer = Literal["land", "water", "feature", "road", "works"]


class Terrain(Entry):
    layer: Layer
    group: str  # Its heading among the Narrator's brushes.
    cover: int = 0  # Defense, under a Defend order.
    slow: int = 0  # 1 is slow, and 2 very slow.
    bonus_dice: int = 0  # For attacking from it.
    is_blocked: bool = False
    is_navigable: bool = False  # Warships can enter.
    is_wall: bool = False  # It can be scaled, and walked along.
    is_gate: bool = False
    closed_to: tuple[str, ...] = ()  # Types of unit,
    open_by_road: bool = False  # unless they keep to a road.
    bars_engines: bool = False  # But for those of a unit in a fortification.
    floods_to: str = ""  # What days of rain make of it.
    defense: int = 0  # Whatever the unit's order.
    holding: str = ""  # The stronghold whose Defense it gives,
    holds: int = 0  # to so many units.


class Light(Entry):
    penalty_dice: dict[str, int] = {}  # By ability.
    is_slow: bool = False


class Weather(Entry):
    results: dict[str, int] = {}  # Added to the results of these abilities.
    is_slow: bool = False
    floods: bool = False
    light: str = ""  # It is at least this dark.
