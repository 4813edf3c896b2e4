"""What the Family step of a winter shows."""

from typing import Any

from campaigns.models import Seat
from knights.services.year import Progress
from rules.pendragon.sheet import Sheet


def context(progress: Progress, sheet: Sheet, seat: Seat) -> dict[str, Any]:
    return {"living": progress.living}
