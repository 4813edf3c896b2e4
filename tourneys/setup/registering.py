from houses.services.actions import FOLLOW_UPS
from tourneys.setup import holding


def register() -> None:
    FOLLOW_UPS["tournament"] = holding.open_for_house
