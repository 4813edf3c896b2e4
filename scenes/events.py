from campaigns.payloads import Payload
from campaigns.topics import Topic

SCENES = Topic(70, "scenes", "Fights and intrigues", "sifrp")


class InScene(Payload, kind="scene"):
    """Whatever happens in a fight or an intrigue, other than a roll or a change to a sheet."""

    topic = SCENES
