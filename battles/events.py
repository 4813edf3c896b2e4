from campaigns.payloads import Payload
from campaigns.topics import Topic

BATTLES = Topic(72, "battles", "Battles", runs_beside_scenes=True)


class InBattle(Payload, kind="battle"):
    """Whatever happens in a battle that a sentence can tell."""

    topic = BATTLES
