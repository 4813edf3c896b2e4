from PIL import Image

from journal.maps import pins, services
from journal.pages import creating, revealing
from tests.pictures import BLUE, saved

FILES = dict.fromkeys(services.SIZES, saved(Image.new("RGB", (30, 20), BLUE), "WEBP"))


def shown(page, table, to):
    """`to` is "all", or some people."""
    if to:
        revealing.reveal(page, None if to == "all" else [e.seat for e in to], by=table.nora.seat)
    return page


def new_map(table, name="The Fells", to="all"):
    the_map = services.create_map(name, FILES, by=table.nora.seat)
    shown(the_map.page, table, to)
    return the_map


def new_page(table, name, to="all", kind="place", text=""):
    return shown(creating.create_page(kind, name, text, by=table.nora.seat), table, to)


def new_pin(the_map, page, person, is_hidden=False, at=(2500, 7500)):
    return pins.add_pin(the_map, page, *at, is_hidden=is_hidden, by=person.seat)
