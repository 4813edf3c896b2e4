"""Choosing who takes part in a scene."""

from typing import Any

from django.db.models import QuerySet

from campaigns.models import Seat, State
from campaigns.text import by_name
from characters.models import Character
from scenes.models import Side
from scenes.services.common import in_open_scenes
from scenes.services.side_setup import USUAL_NAMES


def start_form(seat: Seat) -> dict[str, Any]:
    """For `scenes/start.html`, and for adding to a scene. The party comes first."""
    return {
        "scene_cast": sorted(by_name(could_join(seat)), key=lambda each: not each.player_id),
        "scene_colours": {each: USUAL_NAMES.get(each, "") for each in Side.Colour.values},
    }


def could_join(seat: Seat) -> QuerySet[Character]:
    here = in_open_scenes().filter(scene__campaign=seat.campaign_id, is_out=False)
    in_play = Character.objects.filter(campaign=seat.campaign_id, state=State.APPROVED)
    return in_play.exclude(pk__in=here.values("character"))
