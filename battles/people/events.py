from uuid import UUID

from battles.events import BATTLES
from campaigns.payloads import Payload


class CharacterActed(Payload, kind="battle-character"):
    """A character joins a battle, acts in it, or leaves it."""

    topic = BATTLES
    has_no_numbers = True

    # For a roll, which can be changed and applied again.
    action: str = ""
    unit: UUID | None = None


class CadreLost(Payload, kind="cadre-lost"):
    topic = BATTLES
