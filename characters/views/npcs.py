"""The Cast page's forms for a new NPC and a new rival house."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse

from campaigns.forms import valid
from campaigns.long_lists import LongList, long_by_name
from campaigns.models import Seat, Subject, is_listed
from campaigns.models.subjects import HAS_PLAYED
from campaigns.permissions import narrator_only
from campaigns.services.cast import LONGEST_NAME, MOST_AT_ONCE
from campaigns.views.decorators import action
from campaigns.views.responses import go_to
from campaigns.words import listed
from characters.forms.npcs import LONGEST_HOUSE_NAME, NpcForm, RivalHouseForm
from characters.services.narrator import cast, rival_houses
from houses.duplicate_names import namesakes
from houses.lists import houses_to_choose
from rules.sifrp.catalog.archetypes import Archetype
from rules.sifrp.catalog.beasts import Beast
from rules.store import rulebook


def npc_form(seat: Seat) -> dict[str, Any]:
    return {
        "book": rulebook(seat.campaign),
        "npc_originals": _originals(seat),
        "npc_houses": houses_to_choose(seat),
        "most_at_once": MOST_AT_ONCE,
        "longest_name": LONGEST_NAME,
    }


def rival_house_form(seat: Seat) -> dict[str, Any]:
    return {"book": rulebook(seat.campaign), "longest_house_name": LONGEST_HOUSE_NAME}


@action
def create_npc(request: HttpRequest, seat: Seat) -> HttpResponse | None:
    narrator_only(seat)
    book = rulebook(seat.campaign)
    # An archetype and a template may share a slug.
    sources: dict[str, Any] = {f"archetype:{slug}": each for slug, each in book.archetypes.items()}
    sources |= {f"template:{slug}": slug for slug in book.templates}
    sources |= {f"beast:{slug}": each for slug, each in book.beasts.items()}
    sources |= {str(each.pk): each for each in _originals(seat)}
    houses = {str(each.pk): each for each in houses_to_choose(seat)}
    given = valid(NpcForm, request, book=book, sources=sources, houses=houses)
    wishes = cast.Wishes(given["age"] or "", given["sex"] or "", given["house"])
    source, rest = given["source"], (given["name"], given["count"], wishes)
    if isinstance(source, Archetype):
        made = cast.create_from_archetype(source, *rest, by=seat)
    elif isinstance(source, Beast):
        made = cast.create_beasts(source, *rest, by=seat)
    elif isinstance(source, Subject):
        made = cast.copy(source, *rest, by=seat)
    else:
        made = cast.create_from_template(source, *rest, by=seat)
    verb = "is" if len(made) == 1 else "are"
    messages.success(request, f"{listed(made)} {verb} in play, hidden from the players.")
    return go_to(request, made[0].get_absolute_url()) if len(made) == 1 else None


@action
def create_rival_house(request: HttpRequest, seat: Seat) -> HttpResponse:
    narrator_only(seat)
    given = valid(RivalHouseForm, request, book=rulebook(seat.campaign))
    house = rival_houses.create(**given, by=seat)
    said = [f"{house} is in play, hidden from the players.", *namesakes(house)]
    messages.success(request, " ".join(said))
    return go_to(request, house.get_absolute_url())


def _originals(seat: Seat) -> LongList[Subject]:
    people = seat.campaign.subjects.filter(is_listed(), kind="character", state__in=HAS_PLAYED)
    return long_by_name(people)
