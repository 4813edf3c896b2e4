"""What can be done in a fight or an intrigue, and what the dice can make of it."""

from typing import Literal

from rules.entries import Entry, Some

SceneKind = Literal["fight", "intrigue"]


class Move(Entry):
    """An action other than an attack or a technique."""

    scene: SceneKind
    actions: int  # Lesser Actions; a Greater Action is two.
    special_test: str = ""  # Its roll, if it has one.
    is_common: bool = False  # So the scene's page does not fold it away.
    needs_target: bool = False
    from_degrees: int = 1
    once: bool = False  # In a scene.
    heavy_armor: int = 0  # From this rating, it takes a whole turn.
    travels: bool = False  # So it is not for someone who cannot move.
    during: str = ""  # Offered only in this state.
    holding: str = ""  # Offered only with this hold on someone, which it ends.
    over_armor: int | None = None  # Its difficulty is this, plus the armor of whoever is held.
    # What comes of it. A state lasts as its situation says; what it grants waits for the
    # roll it helps.
    gives: str = ""
    inflicts: str = ""
    ends: str = ""
    grants: str = ""
    grants_to: Literal["self", "target", "allies"] = "self"
    restores: bool = False  # The target's Composure, by the special test's amount.
    warms: bool = False  # The target's disposition, by a step.
    reads: bool = False  # The target's disposition and last technique.
    leaves: bool = False
    cuts: bool = False  # Each degree after the first deals the holding weapon's damage.
    on_failure: str = ""  # What befalls the holding weapon, whose hold then ends all the same.

    @property
    def helps_target(self) -> bool:
        return self.restores or self.grants_to == "target"


class Hold(Entry):
    """A state, of the same slug, that one fighter keeps on another."""

    meets: str = ""  # The target's passive result, which the attack must also reach.
    movement: int | None = None  # In place of the target's own.
    least_defense: int = 0
    ties_weapon: bool = False
    needs_holder: bool = False  # It ends when they are out of the fight.


class CriticalOrFumble(Entry):
    """A row of the critical or the fumble table, by how many 6s or 1s were rolled."""

    table: Literal["critical", "fumble"]
    count: int
    damage: int = 0  # Base damage.
    inflicts: Some[str] = ()  # "injuries", "wounds" or "death".
    gives: str = ""  # A state, for the attacker.
    allies: str = ""  # A state, for the attacker's side.
    weapon: Literal["", "dropped", "notched", "broken"] = ""  # The attacker's.
    hits_self: bool = False
    instead: dict[str, int] = {}  # The row that a weapon of this make suffers.
    dice: str = ""  # Thrown to fill in `{amount}`.

    @property
    def preview(self) -> str:
        return self.summary.replace("{amount}", self.dice)


class Defeat(Entry):
    """What a victor can choose."""

    dice: str = ""
    is_fatal: bool = False
    is_sporting: bool = False  # So it is allowed in a tourney's melee.
    needs_person: bool = False  # So it is not for a beast.
