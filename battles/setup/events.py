from uuid import UUID

from battles.events import BATTLES
from campaigns.payloads import Payload


class BattleSetUp(Payload, kind="battle-setup"):
    """Always secret."""

    topic = BATTLES

    battle: UUID


class BattleBegun(Payload, kind="battle-begun"):
    topic = BATTLES
