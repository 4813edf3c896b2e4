"""What an exchange came to."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from dice.core.d20 import Grade, Rolled
from dice.core.plain import Thrown
from dice.core.tests import Line
from rules.pendragon.combat.catalog import Weapon
from rules.pendragon.combat.fighters import IN_EARNEST, Fighter, Terms


class Out(StrEnum):
    """Why someone fights no more."""

    STOPPED = "stopped"  # By a failed Valorous roll, after a Major Wound.
    UNCONSCIOUS = "unconscious"
    DYING = "dying"


@dataclass(frozen=True)
class Hurt:
    size: int
    cause: str  # Never a name, which may be a secret.
    is_major: bool = False
    is_mortal: bool = False


@dataclass(frozen=True)
class Fate:
    """One fighter's part of the outcome. All but `out` tells only of this exchange."""

    fighter: Fighter  # As they are afterwards.
    wounds: tuple[Hurt, ...] = ()
    losses: tuple[str, ...] = ()  # Keys of attributes, each 1 lower.
    is_down: bool = False
    is_unhorsed: bool = False
    out: str = ""
    dropped: Weapon | None = None
    broken: Weapon | None = None
    reloading: int = 0  # Rounds that the shot will take to reload.
    honor: int = 0  # Points lost.
    has_evaded: bool = False
    has_shot: bool = False
    has_rerolled: bool = False
    skill: str = ""  # The key of what was rolled to fight or evade.
    grade: Grade | None = None  # The best of those rolls.
    criticals: tuple[str, ...] = ()  # Keys of whatever was rolled as one.
    hit: tuple[str, ...] = ()  # Keys of foes.
    beat: tuple[str, ...] = ()  # Those of them who are out as a result.


@dataclass(frozen=True)
class D20Step:
    who: str
    rolled: Rolled
    stat: str = ""  # Its key.
    foe: str = ""  # Set where there are several.


@dataclass(frozen=True)
class ThrowStep:
    who: str
    name: str
    thrown: Thrown
    outcome: str = ""
    lines: tuple[Line, ...] = ()
    is_unconfirmed: bool = False


@dataclass(frozen=True)
class Said:
    """A sentence, in which `{who}` and `{foe}` stand for names."""

    who: str
    text: str
    plain: str  # The same without the numbers of `who`. It may be empty.
    foe: str = ""


Step = D20Step | ThrowStep | Said


@dataclass(frozen=True)
class Exchange:
    fates: Mapping[str, Fate]
    steps: tuple[Step, ...]
    terms: Terms = IN_EARNEST
    has_real_dice: bool = False
