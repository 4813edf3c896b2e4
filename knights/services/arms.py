"""A knight's drawn arms."""

from dataclasses import asdict

from campaigns.actions import lock, one_action
from campaigns.models import Seat
from campaigns.pictures import services as pictures
from campaigns.problems import Refusal
from knights.models import Knight
from rules.heraldry import Arms


@one_action()
def set_arms(knight: Knight, arms: Arms, *, by: Seat) -> None:
    """They take the place of an uploaded picture."""
    lock(by, knight)
    if arms.fault:
        raise Refusal(arms.fault)
    columns = {"arms": asdict(arms), "arms_picture_id": None}
    pictures.change(knight, pictures.ARMS, f"{knight} has new arms: {arms.blazon}.", columns, by)
