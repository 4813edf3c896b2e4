"""A map's pins as one reader is shown them."""

from dataclasses import dataclass

from django.db.models import QuerySet, prefetch_related_objects

from campaigns.models import Seat, players_of
from campaigns.text import by_name, fold
from campaigns.words import listed
from journal.maps.telling import is_for_others
from journal.models import Map, Page, Pin
from journal.pages.audiences import readers_of

MOST_OFFERED = 30


@dataclass(frozen=True)
class ShownPin:
    pin: Pin
    may_change: bool
    page_is_hidden: bool = False  # From every player but its author.
    may_reveal_page: bool = False
    only_for: str = ""  # The players who see the page, if only some do.

    def __str__(self) -> str:
        return str(self.pin)

    @property
    def is_hidden(self) -> bool:
        return self.pin.is_hidden or self.page_is_hidden

    @property
    def may_reveal(self) -> bool:
        return self.may_change and (self.pin.is_hidden or self.may_reveal_page)

    @property
    def is_known_place(self) -> bool:
        """Where a person or a plot is, is more often a secret."""
        is_place = self.pin.page.kind in (Page.Kind.PLACE, Page.Kind.MAP)
        return is_place and not self.page_is_hidden and not self.pin.author_id


def pins_seen_by(seat: Seat) -> QuerySet[Pin]:
    pins = Pin.objects.seen_by(seat).select_related(
        "map__page__author", "page__subject", "page__author", "author__account"
    )
    return pins.defer("page__subject__entry").order_by("y", "x", "pk")


def shown_pins(the_map: Map, seat: Seat, **only: object) -> list[ShownPin]:
    """By name. Only the Narrator learns who else sees a page."""
    pins = by_name(pins_seen_by(seat).filter(map=the_map, **only))
    is_open = not seat.campaign.is_archived
    prefetch_related_objects(pins, "page__readers")
    map_readers = readers_of(the_map.page)
    # A player shares a page with everyone, or with nobody.
    may_reveal = bool(map_readers) if seat.is_narrator else map_readers.is_everyone
    players = players_of(seat.campaign_id) if seat.is_narrator else []
    shown = []
    for pin in pins:
        readers = readers_of(pin.page)
        is_own = seat.is_narrator or pin.page.author_id == seat.pk
        is_hidden = is_own and not is_for_others(readers, seat)
        some = [] if readers.is_everyone else [each for each in players if each in readers]
        may_change = is_open and pin.is_changed_by(seat)
        shown.append(ShownPin(pin, may_change, is_hidden, is_hidden and may_reveal, listed(some)))
    return shown


def pages_named(words: str, the_map: Map, seat: Seat) -> list[Page]:
    """To pin. The exact name comes first, then what is not pinned yet, then places."""
    pages = Page.objects.listed_for(seat).exclude(pk=the_map.page_id).exclude(kind=Page.Kind.RECAP)
    wanted = fold(words).split()
    found = [
        each
        for each in by_name(pages.select_related("subject").defer("subject__entry"))
        if all(word in fold(each.name) for word in wanted)
    ]
    pinned = set(Pin.objects.seen_by(seat).filter(map=the_map).values_list("page", flat=True))
    found.sort(
        key=lambda each: (
            not is_named(each, words),
            each.pk in pinned,
            each.kind not in (Page.Kind.PLACE, Page.Kind.MAP),
        )
    )
    prefetch_related_objects(found[:MOST_OFFERED], "readers")
    return found[:MOST_OFFERED]


def is_named(page: Page, name: str) -> bool:
    return fold(page.name) == fold(name)
