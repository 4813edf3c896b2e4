"""How the app above tells the tree who lives in which house."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from uuid import UUID

from campaigns.models import Seat, Subject


@dataclass(frozen=True)
class Resident:
    who: UUID  # A person, or a sheet.
    house: Subject
    is_head: bool = False


# By game. Each gives only what the seat may know.
RESIDENTS: dict[str, Callable[[Seat], Iterable[Resident]]] = {}
