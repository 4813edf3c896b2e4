"""Changing pins. What no other player sees is preparation, and only its removal is logged."""

from collections.abc import Collection, Sequence

from campaigns import ledger
from campaigns.actions import lock, one_action
from campaigns.models import Seat
from campaigns.problems import Refusal
from campaigns.text import by_name
from campaigns.words import some
from journal.maps.events import PinChanged
from journal.maps.showing import pins_seen_by
from journal.maps.telling import announce, is_for_others, log_pins, players_among, who_sees
from journal.models import Map, Page, Pin
from journal.pages import revealing
from journal.pages.audiences import readers_of
from journal.pages.creating import create_page
from journal.pages.events import record_for

# On each map. Each person's are counted apart, so a refusal tells nothing of hidden pins.
MOST_OF_THE_NARRATOR, MOST_OF_A_PLAYER = 200, 30


@one_action()
def add_pin(
    the_map: Map, page: Page | str, x: int, y: int, *, is_hidden: bool = True, by: Seat
) -> Pin:
    """Given a name, it creates that place, which is revealed with the pin."""
    lock(by)
    author = None if by.is_narrator else by
    most = MOST_OF_THE_NARRATOR if by.is_narrator else MOST_OF_A_PLAYER
    if Pin.objects.seen_by(by).filter(map=the_map, author=author).count() >= most:
        raise Refusal(f"You have {most} pins on this map, which is the limit. Remove one first.")
    if page == the_map.page:
        raise Refusal("A map cannot be pinned on itself. Choose another page.")
    is_new = isinstance(page, str)
    if isinstance(page, str):
        page = create_page(Page.Kind.PLACE, page, by=by)
    pin = Pin(map=the_map, page=page, x=x, y=y, is_hidden=is_hidden, author=author)
    if is_hidden:
        pin.save()
        announce(pin)
        return pin
    if is_new:
        _reveal_page(pin, by)
    ledger.save(pin, by=by)
    log_pins([pin], _now_on_the_map, by)
    return pin


@one_action()
def reveal_pins(pins: Sequence[Pin], *, with_pages: Collection[Pin] = (), by: Seat) -> None:
    """All of one map. The pages of `with_pages` are revealed to whoever sees the map."""
    lock(by)
    if not (pins := [each for each in pins if each.is_hidden or each in with_pages]):
        raise Refusal("Choose at least one hidden pin.")
    for pin in {each.page_id: each for each in with_pages}.values():
        _reveal_page(pin, by)
    for pin in pins:
        ledger.put(pin, "is_hidden", False, by=by)
    log_pins(list(pins_seen_by(by).filter(pk__in=[each.pk for each in pins])), _now_on_the_map, by)


@one_action()
def hide_pin(pin: Pin, *, by: Seat) -> None:
    """A line in the players' log would only point at what is gone."""
    lock(by)
    if pin.is_hidden:
        raise Refusal("That pin is already hidden.")
    ledger.put(pin, "is_hidden", True, by=by)
    how = "hidden" if by.is_narrator else "made private"
    record_for([], PinChanged(), f"The pin of {pin} is {how} on the map “{pin.map}”", by)


@one_action()
def move_pin(pin: Pin, x: int, y: int, *, by: Seat) -> None:
    lock(by)
    pin.x, pin.y = x, y
    if not is_for_others(who_sees(pin), by):
        pin.save(update_fields=["x", "y"])
        announce(pin)
        return
    ledger.save(pin, "x", "y", by=by)
    said = f"The pin of {pin} is moved on the map “{pin.map}”."
    log_pins([pin], lambda pins: said, by)


@one_action()
def remove_pin(pin: Pin, *, by: Seat) -> None:
    lock(by)
    ledger.delete(pin, by=by)
    record_for([], PinChanged(), f"The pin of {pin} is removed from the map “{pin.map}”", by)


def _reveal_page(pin: Pin, by: Seat) -> None:
    """Never to more people than see the map. A player shares with everyone, or with nobody."""
    players = players_among(who_sees(pin.map), by)
    if not is_for_others(readers_of(pin.page), by) and (
        players is None or (players and by.is_narrator)
    ):
        revealing.reveal(pin.page, players, by=by)


def _now_on_the_map(pins: list[Pin]) -> str:
    names = by_name({str(each) for each in pins})
    verb = "is" if len(names) == 1 else "are"
    return f"{some(names)} {verb} now on the map “{pins[0].map}”."
