"""What a unit can be told to do, and how it can be drawn up."""

from typing import Literal

from rules.entries import Entry

# What the rules do with an order. Its other fields give the numbers.
Action = Literal[
    "attack",
    "ambush",
    "charge",
    "split",
    "pincer",
    "run-through",
    "push",
    "hammer",
    "move",
    "withdraw",
    "retreat",
    "surrender",
    "scale",
    "reverse",
    "wheel",
    "form",
    "defend",
    "brace",
    "ready",
    "regroup",
    "recover",
    "reform",
    "sap",
    "burn",
]
AT_A_SPRINT: tuple[Action, ...] = ("charge", "run-through")
# What a unit does in later rounds. With "same", it keeps the standing order that it had.
Standing = Literal["nothing", "same", "attack", "repeat", "fall-back", "climb", "wait"]
AFTERWARD: dict[Standing, str] = {
    "nothing": "it does nothing",
    "same": "it keeps its earlier order",
    "attack": "it attacks",
    "repeat": "it carries on",
    "fall-back": "it falls back to its commander",
    "climb": "it climbs until it is up, then attacks",
    "wait": "it waits, then follows the order that it held",
}


class UnitOrder(Entry):
    modifier: int  # Added to the unit's Discipline.
    does: Action
    then: Standing = "nothing"
    is_common: bool = False  # So a page does not fold it away.
    # Who can be given it.
    setting: Literal["", "facing", "formations"] = ""
    unit_type: str = ""
    state: Literal["", "damaged", "disorganized", "routed"] = ""
    # Its attack. With no arm named, a unit fights what it touches and shoots at the rest.
    arm: Literal["", "fighting", "marksmanship"] = ""
    dice: int = 0
    later_dice: int = 0  # On each attack after the first.
    base_damage: int = 0
    times_base_damage: int = 1
    damage: int = 0  # Once, whatever the degrees.
    degrees_lost: int = 0
    hits_friends: bool = False
    # What else comes of it.
    defense: int = 0  # The unit's own, until the next round.
    suppresses: int = 0  # How much harder orders are to a foe that it hits.
    envelops: bool = False
    costs: dict[str, int] = {}  # To the house whose land it is.
    difficulty: int = 0  # Of the unit's own test, where that is not an attack.
    on_critical_failure: Literal["", "disorganized", "routed"] = ""
    on_failure: Literal["", "routed"] = ""

    @property
    def afterward(self) -> str:
        return AFTERWARD[self.then]


class UnitModifier(Entry):
    """A formation, or equipment for a siege: what it does to the unit that has it."""

    defense: int = 0
    melee_defense: int = 0
    missile_defense: int = 0
    discipline: int = 0
    slow: int = 0  # 1 is slow, and 2 very slow.
    yards_lost: int = 0  # Of its Movement, on any ground.
    movement: int | None = None  # Yards, in place of its own. It cannot sprint.
    cannot_attack: bool = False
    climbing_dice: int = 0
    eases_climbing: bool = False  # Scale Walls has no modifier.
    climbs_freely: bool = False  # With no test.
    lost_on_rout: bool = False


class Formation(UnitModifier):
    modifier: int  # Added to Discipline, for the order to take it up.
    is_of_the_routed: bool = False
    fighting_dice: int = 0
    dice_against_mobs: int = 0  # On Fighting.
    charge_dice: int = 0
    stops_charges: bool = False
    shelters: int = 0  # Defense for the units behind it.
    has_no_flanks: bool = False


class HostKind(Entry):
    """What a generated host is made of."""

    types: tuple[str, ...]  # Of unit. It takes each in turn.
    cheapest: str = ""  # For Power that buys none of those.
