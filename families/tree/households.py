"""How the app above tells the tree who lives in which house, and who is next in line."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from uuid import UUID

from campaigns.models import Seat, Subject
from families.kin import Kin


@dataclass(frozen=True)
class Resident:
    who: UUID  # A person, or a sheet.
    house: Subject
    is_head: bool = False


# By game. Each gives only what the seat may know.
RESIDENTS: dict[str, Callable[[Seat], Iterable[Resident]]] = {}
# By game. Given a house: the person or the sheet who is next in its line, if the seat may know.
NEXT_IN_LINE: dict[str, Callable[[Seat, UUID, Kin], UUID | None]] = {}
