from campaigns import topics
from dice.events import DiceRolled


class RolledForCreation(DiceRolled, kind="creation-roll"):
    topic = topics.ROLLS
    why_permanent = "A roll made in the builder stays. The Narrator can allow another there."
