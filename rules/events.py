"""What the house rules write in the log, and ask of the Narrator."""

from campaigns import topics
from campaigns.payloads import Payload, RequestDetails


class HouseRuleChanged(Payload, kind="house-rule"):
    """An entry is added, changed, hidden, restored or deleted."""

    topic = topics.RULINGS
    why_permanent = "A house rule cannot be undone from the log. Change it back under House rules."


class ProposedDrawback(RequestDetails):
    answers: dict[str, str]  # What was typed in the editor, by field.
