from campaigns import topics
from campaigns.payloads import Payload
from campaigns.topics import Topic

SCENES = Topic(70, "scenes", "Fights and intrigues", names_by_game={"pendragon": "Fights"})


class InScene(Payload, kind="scene", in_scene=True):
    """Whatever happens in a fight or an intrigue, other than a roll or a change to a sheet."""

    topic = SCENES


class SidesChanged(Payload, kind="sides", in_scene=True):
    """Someone changes sides, or a side is renamed, recoloured, shown or hidden."""

    topic = SCENES


class DispositionChanged(Payload, kind="disposition", in_scene=True):
    """An NPC's, toward a player's character. It is always secret."""

    topic = topics.RULINGS
