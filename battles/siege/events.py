from battles.events import BATTLES
from campaigns.payloads import Payload


class SiegeChanged(Payload, kind="battle-siege"):
    """A unit gets a piece or gives one up, or a side holds its fire."""

    topic = BATTLES
