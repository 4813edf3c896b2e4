"""Choosing who takes part in a scene."""

from typing import Any

from django.db.models import QuerySet

from campaigns.models import Campaign, Seat, State, is_listed
from campaigns.text import by_name
from characters.models import Character
from scenes.models import Scene, Side
from scenes.services.common import in_open_scenes
from scenes.services.side_setup import USUAL_NAMES

COLOURS = {each: USUAL_NAMES.get(each, "") for each in Side.Colour.values}


def kinds_in(campaign: Campaign) -> list[str]:
    """The kinds of scene with turns that its game has."""
    return Scene.Kind.values if campaign.game == "sifrp" else []


def start_form(seat: Seat) -> dict[str, Any]:
    """For `scenes/start.html`, and for adding to a scene. The party comes first."""
    cast = sorted(by_name(could_join(seat)), key=lambda each: not each.player_id)
    return {
        "scene_cast": cast,
        "scene_ticked": {each.pk: Side.Colour.BLUE for each in cast if each.is_in_party},
        "scene_colours": COLOURS,
    }


def could_join(seat: Seat) -> QuerySet[Character]:
    here = in_open_scenes().filter(scene__campaign=seat.campaign_id, is_out=False)
    in_play = Character.objects.filter(campaign=seat.campaign_id, state=State.APPROVED)
    return in_play.filter(is_listed()).exclude(pk__in=here.values("character"))
