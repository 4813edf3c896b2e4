"""What the open scene wants of a seat, on every page."""

from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet

from campaigns.models import Seat
from campaigns.models.queries import built_once, one_or_none
from scenes.melee.lineup import Lineup
from scenes.models import Blow, Participant, Scene
from scenes.services import sides


def banner(seat: Seat) -> dict[str, Any]:
    if not (scene := one_or_none(_open(seat.campaign_id))):
        return {}
    due = (
        _due(scene, seat)
        if seat.campaign.game == "sifrp"
        else Lineup(scene, seat.campaign).due(seat)
    )
    return {"open_scene": scene, "due": due}


def _due(scene: Scene, seat: Seat) -> str:
    mine = list(_played_by(scene.pk, None if seat.is_narrator else seat.pk))
    if any(each["is_hit"] for each in mine):
        return "Your choice is needed"
    has_turn = any(each["has_turn"] for each in mine)
    must_roll = any(each["initiative"] is None and not each["is_out"] for each in mine)
    if (has_turn or must_roll) and not sides.is_decided(sides.everyone(scene)):
        return "Your turn" if has_turn else "Roll initiative"
    return ""


@built_once
def _open(campaign: UUID) -> QuerySet[Scene]:
    return Scene.objects.filter(campaign=campaign, is_open=True)


@built_once
def _played_by(scene: UUID, player: UUID | None) -> QuerySet[Participant, Any]:
    is_hit = Exists(Blow.objects.filter(target=OuterRef("pk"), is_answered=False))
    theirs = Participant.objects.filter(scene=scene, character__player=player).order_by()
    return theirs.values("has_turn", "initiative", "is_out", is_hit=is_hit)
