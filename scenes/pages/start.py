"""Choosing who takes part in a scene."""

from typing import Any

from django.db.models import Q, QuerySet

from campaigns.long_lists import long_by_name
from campaigns.models import Campaign, Seat, State, is_listed
from campaigns.text import by_name
from characters.models import Character
from knights.models import Knight
from rules.pendragon.catalog import Foe
from rules.store import pendragon
from scenes.models import Combatant, Scene, Side
from scenes.services.common import in_open_scenes
from scenes.services.setup.side_setup import USUAL_NAMES

COLOURS = {each: USUAL_NAMES.get(each, "") for each in Side.Colour.values}
FOE_ROWS = (1, 2, 3)  # Kinds of foe that one form can make.


def kinds_in(campaign: Campaign) -> list[str]:
    """The kinds of scene with turns that its game has."""
    return Scene.Kind.values if campaign.game == "sifrp" else [Scene.Kind.FIGHT]


def start_form(seat: Seat) -> dict[str, Any]:
    """For `scenes/start.html`, and for adding to a scene. The players' own come first."""
    free = could_join(seat)
    played = dict(free.exclude(player=None).values_list("pk", "companion_of"))
    ticked = {pk: Side.Colour.BLUE for pk, master in played.items() if not master}
    is_sifrp = seat.campaign.game == "sifrp"
    return {
        "scene_cast": long_by_name(free, first=ticked, second=played),
        "scene_ticked": ticked,
        "scene_colours": COLOURS,
        "scene_foes": () if is_sifrp else foes_in_catalog(seat),
        "foe_rows": FOE_ROWS,
    }


def foes_in_catalog(seat: Seat) -> list[Foe]:
    return by_name(pendragon(seat.campaign).foes.values())


def could_join(seat: Seat) -> QuerySet[Character | Knight]:
    in_play = Q(campaign=seat.campaign_id, state=State.APPROVED)
    if seat.campaign.game == "sifrp":
        here = in_open_scenes().filter(scene__campaign=seat.campaign_id, is_out=False)
        return Character.objects.filter(in_play, is_listed()).exclude(
            pk__in=here.values("character")
        )
    there = Combatant.objects.filter(scene__campaign=seat.campaign_id, scene__is_open=True)
    offered = Knight.objects.filter(in_play, is_listed() | Q(pk__in=there.values("character")))
    return offered.exclude(pk__in=there.filter(fate="").values("character"))
