"""What the Narrator's forms for an NPC show."""

from typing import Any

from campaigns.models import Seat
from campaigns.services.cast import LONGEST_NAME
from rules.pendragon import stats
from rules.pendragon.sheet import Sheet
from rules.store import pendragon


def npc_form(seat: Seat) -> dict[str, Any]:
    return {"book": pendragon(seat.campaign), "longest_name": LONGEST_NAME}


def editable(sheet: Sheet) -> dict[str, list[stats.Stat]]:
    """By heading. Skills at 0 are apart, so that they can be folded."""
    groups = stats.by_heading(sheet)
    skills = groups["Skills"]
    return groups | {
        "Skills": [each for each in skills if each.value],
        "Untrained": [each for each in skills if not each.value],
    }
