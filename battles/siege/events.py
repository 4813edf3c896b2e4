from battles.events import BATTLES
from campaigns.payloads import Payload


class FireHeld(Payload, kind="fire-held"):
    topic = BATTLES
