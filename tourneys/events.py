from campaigns.payloads import Payload
from campaigns.topics import Topic
from dice.events import Throws

TOURNEYS = Topic(74, "tourneys", "Tourneys", runs_beside_scenes=True)


class InTourney(Payload, kind="tourney"):
    """Whatever happens at a tourney that a sentence can tell."""

    topic = TOURNEYS


class RoundRolled(Throws, kind="tourney-round"):
    """A round of archery or of a melee, with the dice that no player rolled."""

    topic = TOURNEYS
    template = "tourneys/round_event.html"


class Chronicled(Payload, kind="tourney-champion"):
    """A champion, in a house's chronicle."""

    topic = TOURNEYS
    has_no_numbers = True
