"""Rolls that lead to something, and uses of Destiny that need no roll."""

from typing import Literal

from rules.entries import Entry, Frozen, Some
from rules.sifrp.catalog.amounts import Amount
from rules.sifrp.catalog.scenes import SceneKind


class Pay(Frozen):
    """Earnings from a roll, in one coin; with a stake, in multiples of it."""

    coin: Literal["gd", "ss", "stake"]
    always: int = 0
    on_success: str = "0"  # May be dice.
    per_degree: int = 0
    confirmed: bool = True  # By the Narrator, before it is paid.


class SpecialTest(Entry):
    slug: str = ""  # A quality's own special tests go by their place in it.
    tests: Some[str] = ()  # The player picks one. With none, it is a single d6.
    # Left out, the Narrator sets it. With "none", only the total matters.
    difficulty: int | Literal["none"] | None = None
    difficulties: dict[str, int] = {}  # To choose from.
    against: str = ""  # The opponent's passive result that is its difficulty.
    their_situation: Some[str] = ()  # In which that result is taken.
    in_scenes: bool = False  # Offered only there.
    situation: Some[str] = ()  # Implied while it is rolled.
    during: str = ""  # Offered only in this state.
    per: Literal["month"] | None = None
    wait: int = 0  # Days after the harm, or after the last try.
    stake: str = ""  # The gear whose price is risked.
    pay: Pay | None = None

    # By degrees, the last serving for any more. `{amount}` is `base` plus `per_degree` for each.
    # Besides ranks, those may name the "total", the "sprint" and the "defensive" bonus.
    success: Some[str] = ()
    base: Some[Amount] = ()
    per_degree: Amount = Amount(times=0)
    least: int = 0
    failure: str = ""
    critical: str = ""
    # States that begin, or with a leading "-" end, on each outcome.
    success_states: Some[str] = ()
    failure_states: Some[str] = ()
    critical_states: Some[str] = ()

    mends: Literal["", "damage", "injuries", "wounds"] = ""
    mended: tuple[int, ...] = ()  # By degrees.
    worsens: bool = False  # On a critical failure, unless tended.
    tended_with: str = ""  # A healer's test that can stand in for it.


class DestinyUse(Entry):
    costs: Literal["spend", "burn", "fatigue"]
    begins: str = ""  # A state.
    clears: tuple[str, ...] = ()
    ends_drawback: bool = False  # One drawback's penalties end.
    scene: SceneKind | None = None  # It is of no use in the other kind of scene.
    # What it does in a scene.
    effect: Literal[
        "", "penalty", "disposition", "cancel", "failure", "victory", "own-fate", "escape"
    ] = ""

    @property
    def needs_target(self) -> bool:
        return self.effect not in ("", "own-fate", "escape")
