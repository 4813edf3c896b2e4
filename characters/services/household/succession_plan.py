"""What the Narrator chooses when someone of a household dies or retires."""

from dataclasses import dataclass
from enum import StrEnum, auto
from uuid import UUID

from campaigns.models import State
from characters.household import Household, HouseholdMember


class Investment(StrEnum):
    """What becomes of the Influence in an heir who is one no longer."""

    KEPT = auto()
    FREED = auto()
    LOST = auto()


@dataclass(frozen=True)
class Succession:
    """People are given by `HouseholdMember.key`. What is left out goes by the rules, or to
    nobody.
    """

    state: State
    reason: str = ""
    head: UUID | None = None
    status: int | None = None
    heir: UUID | None = None
    investment: Investment | None = None
    settles_heirs: bool = False
    steward: UUID | None = None
    possessions: UUID | None = None
    heirloom: UUID | None = None


def leaves_the_seat(people: Household, departed: HouseholdMember) -> bool:
    """Also one who left play earlier, and whose seat is still empty."""
    is_empty = not people.head and people.is_own(departed) and departed.holds("head")
    return people.head is departed or is_empty
