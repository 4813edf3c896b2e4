"""New maps, and their pictures."""

from collections.abc import Mapping
from uuid import UUID

from campaigns import ledger
from campaigns.actions import lock, one_action
from campaigns.models import Seat
from campaigns.pictures import storage
from campaigns.pictures.uploads import Size, dimensions
from journal.maps.events import MapPictureChanged
from journal.maps.telling import players_among, who_sees
from journal.models import Map, Page
from journal.pages.creating import create_page
from journal.pages.events import record_for

# The small one shows at once on a slow link. The large one is fetched only on zooming in.
SIZES = {"small": Size(400), "medium": Size(1600), "large": Size(4096)}


@one_action()
def create_map(name: str, files: Mapping[str, bytes], *, by: Seat) -> Map:
    """It starts hidden, as any page does."""
    page = create_page(Page.Kind.MAP, name, by=by)
    width, height = dimensions(files["large"])
    picture = storage.store(files, by)
    return Map.objects.create(page=page, picture=picture, width=width, height=height)


@one_action()
def replace_picture(the_map: Map, files: Mapping[str, bytes], *, by: Seat) -> None:
    """Each pin stays as far across and down as it was."""
    lock(by)
    the_map.picture = storage.store(files, by)
    the_map.width, the_map.height = dimensions(files["large"])
    ledger.save(the_map, by=by)
    said = f"The map {the_map} has a new picture"
    record_for(players_among(who_sees(the_map), by), MapPictureChanged(), said, by)


def shows_picture(picture: UUID, seat: Seat) -> bool:
    return Map.objects.filter(picture=picture, page__in=Page.objects.seen_by(seat)).exists()


def pictures_in_use(seat: Seat) -> list[storage.InUse]:
    maps = Map.objects.filter(page__in=Page.objects.seen_by(seat)).select_related("page")
    return [
        storage.InUse(each.picture_id, str(each), "Map", each.page.get_absolute_url())
        for each in maps
        if each.picture_id
    ]
