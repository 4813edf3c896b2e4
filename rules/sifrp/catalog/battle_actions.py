"""What a character can do in a battle's character phases."""

from typing import Literal

from rules.entries import Entry, Some

Phase = Literal["first", "second"]
Role = Literal["free", "leader", "attached"]


class BattleAction(Entry):
    does: Literal["attach", "attack", "fight", "recover", "renounce", "detach", "command"]
    brief: str  # For its button.
    phases: Some[Phase]
    roles: Some[Role] = ("free",)
    rounds: int = 5  # Of the five combat rounds in a phase.
    target: Literal["", "friend", "foe"] = ""
    order: str = ""  # It is rolled, and works, as this order.
    status: int = 0  # The least that it needs.
    keeps_command_with: tuple[str, ...] = ()  # Types of unit.
    arms: tuple[str, ...] = ()  # The men who are fought get whichever best match their unit.

    @property
    def is_rolled(self) -> bool:
        return self.does in ("attack", "recover")
