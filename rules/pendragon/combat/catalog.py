"""The shapes of weapons, armor, tactics and combat modifiers."""

from typing import Literal

from rules.entries import Entry

Material = Literal["", "chainmail", "plate", "hide"]  # Hide is a beast's own, and is not worn.


class Weapon(Entry):
    skill: str
    dice: int = 0  # Added to the user's own.
    own_dice: int = 0  # In place of the user's.
    own_bonus: int = 0  # Added to `own_dice`, and not doubled by a critical.
    blows: int = 1  # Dealt for one win, as by a bear's two paws.
    good_against: Literal["", "chainmail", "plate", "shield"] = ""  # One more die.
    shield: Literal["", "rolled", "ignored"] = ""  # What becomes of the foe's.
    against_riders: int = 0
    stops_charge: bool = False
    hits_user: bool = False  # On a natural 1.
    is_sword: bool = False
    is_lance: bool = False
    is_natural: bool = False  # Claws and tusks are never dropped or broken.
    is_two_handed: bool = False
    is_for_foot: bool = False
    serves_as: str = ""  # Another weapon, for someone who does not carry that one.
    is_missile: bool = False
    yards: int = 0
    reload: int = 0  # Rounds.
    costs_honor: Literal["", "in-battle", "outside-hunts"] = ""


class Armor(Entry):
    points: int
    dex: int = 0
    material: Material = ""


class Tactic(Entry):
    own: int = 0
    foes: int = 0
    charges: bool = False
    only_defends: bool = False
    strikes_last: bool = False
    feint: int = 0  # The bonus against a foe who wears no armor. A critical doubles it.
    failure_forfeits: bool = False  # A failed feint deals no damage.
    evades: bool = False
    loss_is_a_hit: bool = True  # For an evader. Otherwise losing only keeps them in the fight.
    is_idle: bool = False
    cancels: str = ""  # Against that tactic, both sides simply attack.


class CombatModifier(Entry):
    of_foe: str = ""  # Its name in the foe's roll.
    own: int = 0
    foes: int = 0
    group: str = ""
    is_idle: bool = False
    is_for_missiles: bool = True
    is_chosen: bool = False  # By the Narrator. The others follow from the fight itself.
