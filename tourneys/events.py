from campaigns.payloads import Payload
from campaigns.topics import Topic

TOURNEYS = Topic(74, "tourneys", "Tourneys", "sifrp", runs_beside_scenes=True)


class InTourney(Payload, kind="tourney"):
    """Whatever happens at a tourney that a sentence can tell."""

    topic = TOURNEYS
