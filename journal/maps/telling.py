"""Telling of a map or a pin only to the players who see it."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from uuid import UUID

from campaigns.live import edits
from campaigns.models import Audience, Seat, players_of
from campaigns.services.log import record
from journal.maps.events import PinChanged
from journal.models import Map, Pin
from journal.pages.audiences import Readers, readers_of

TAG = "pins"


def who_sees(row: Pin | Map) -> Readers:
    """`seen_by`, asked the other way round."""
    if row.page.is_deleted:
        return Readers()
    if isinstance(row, Map):
        return readers_of(row.page)
    told = Readers(not row.is_hidden, frozenset([row.author_id] if row.author_id else []))
    return told & who_sees(row.map) & readers_of(row.page)


def is_for_others(readers: Readers, by: Seat) -> bool:
    return readers.is_everyone or bool(readers.seats - {by.pk})


def players_among(readers: Readers, by: Seat) -> list[Seat] | None:
    """None is everyone."""
    return None if readers.is_everyone else [e for e in players_of(by.campaign_id) if e in readers]


def log_pins(pins: Sequence[Pin], sentence: Callable[[list[Pin]], str], by: Seat) -> None:
    """Each player gets a sentence about just the pins that they see."""
    told: dict[tuple[str, Seat | None], list[Pin]] = defaultdict(list)
    for pin in pins:
        players = players_among(who_sees(pin), by)
        if not players:
            told[Audience.PUBLIC if players is None else Audience.SECRET, None].append(pin)
        for player in players or ():
            told[Audience.PRIVATE, player].append(pin)
    for (audience, confidant), theirs in told.items():
        record(by, PinChanged(), sentence(theirs), audience=audience, confidant=confidant)


def after_map_saved(pk: UUID, keys: Collection[str]) -> None:
    announce(Map.objects.select_related("page").get(pk=pk))


def after_pin_saved(pk: UUID, keys: Collection[str]) -> None:
    """By an action or an undo. One that is hidden or revealed is told to all who see it shown."""
    pin, is_new = _stored(pk), "map" in keys
    if "is_hidden" in keys and not is_new:
        pin.is_hidden = False
    announce(pin)


def before_pin_deleted(pk: UUID) -> None:
    announce(_stored(pk))


def announce(row: Pin | Map) -> None:
    readers = who_sees(row)
    edits.send(edits.Edit(row.page.campaign_id, TAG, readers.is_everyone, readers.seats))


def _stored(pk: UUID) -> Pin:
    return Pin.objects.select_related("map__page", "page").get(pk=pk)
