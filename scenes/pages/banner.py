"""What the open scene wants of a seat, on every page."""

from typing import Any

from django.db.models import Count, Q

from campaigns.models import Seat
from scenes.melee.lineup import Lineup
from scenes.models import Scene
from scenes.services import sides


def banner(seat: Seat) -> dict[str, Any]:
    if not (scene := Scene.objects.filter(campaign=seat.campaign_id, is_open=True).first()):
        return {}
    due = (
        _due(scene, seat)
        if seat.campaign.game == "sifrp"
        else Lineup(scene, seat.campaign).due(seat)
    )
    return {"open_scene": scene, "due": due}


def _due(scene: Scene, seat: Seat) -> str:
    mine = scene.participants.filter(character__player=None if seat.is_narrator else seat)
    counts = mine.aggregate(
        hits=Count("pk", filter=Q(blows__is_answered=False)),
        turns=Count("pk", filter=Q(has_turn=True)),
        unrolled=Count("pk", filter=Q(initiative=None, is_out=False)),
    )
    if counts["hits"]:
        return "Your choice is needed"
    if any(counts.values()) and not sides.is_decided(sides.everyone(scene)):
        return "Your turn" if counts["turns"] else "Roll initiative"
    return ""
