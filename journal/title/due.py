"""What a background tab's title says. It names no character, so it can betray none."""

from battles import due as battles
from campaigns.models import Seat
from campaigns.services import calls
from houses.pages.banner import banner as fortunes_banner
from knights.pages.winter import banner as winter_banner
from scenes.pages.banner import banner as scene_banner
from tourneys.due import banner as tourney_banner


def due_from(seat: Seat) -> str:
    """The most pressing of the seat's banners, in the banner's words, or nothing."""
    if seat.campaign.is_archived:
        return ""
    if in_a_scene := scene_banner(seat).get("due"):
        return str(in_a_scene)
    if seat.campaign.game == "sifrp":
        return _called_roll(seat) or _set_piece(seat) or _house_fortunes(seat)
    return _called_roll(seat) or _set_piece(seat) or _winter(seat)


def _called_roll(seat: Seat) -> str:
    owed = [] if seat.is_narrator else calls.owed_by(seat)
    return f"Roll {owed[0][0].call}" if owed else ""


def _set_piece(seat: Seat) -> str:
    return battles.due_from(seat) or tourney_banner(seat).get("tourney_due", "")


def _house_fortunes(seat: Seat) -> str:
    return "Roll House Fortunes" if fortunes_banner(seat)["fortunes_due"] else ""


def _winter(seat: Seat) -> str:
    return "Winter Phase" if winter_banner(seat)["winters_due"] else ""
