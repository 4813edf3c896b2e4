"""Every list of names is in alphabetical order, whatever their capitals and accents."""

import re
from dataclasses import replace

from django.urls import reverse

from tests.factories import SeatFactory
from tests.houses.in_play_helpers import enter_house
from tests.knights.cast import knight
from tests.table import KNIGHT, RESOURCES

NAMES = ["Alys", "bran", "Cley", "d’Arcy", "Éowyn", "Zed"]
SHUFFLED = [NAMES[place] for place in (5, 3, 0, 4, 2, 1)]
# Where one list ends and another begins.
BREAK = r"</(?:select|optgroup|ul|ol|table|section|fieldset|datalist)>"


def disorder(response):
    """The page's lists of all six names that are out of order. It must have one such list."""
    assert response.status_code == 200
    main = re.search("<main.*</main>", response.content.decode(), re.DOTALL)[0]
    main = re.sub(r'(?s)<li class="event .*</li>', "", main)  # The log is in order of time.
    main = re.sub(r'<select name="side-.*?</select>', "", main)  # Each row of a list has one.
    found = [re.findall(rf"\b({'|'.join(NAMES)})\b", part) for part in re.split(BREAK, main)]
    lists = [order for each in found if len(order := list(dict.fromkeys(each))) == len(NAMES)]
    assert lists, response.request["PATH_INFO"]
    return [each for each in lists if each != NAMES]


def check(person, *pages):
    found = {page[0]: disorder(person.get(*page)) for page in pages}
    assert {name: lists for name, lists in found.items() if lists} == {}


def test_characters(table):
    house = table.house
    for name in SHUFFLED:
        table.character(replace(KNIGHT, name=name))
    check(
        table.nora,
        ["campaign"],
        ["narrator"],
        ["archive"],
        ["scene"],
        ["log"],
        ["house-household", house],
    )


def test_knights(round_table):
    for name in SHUFFLED:
        knight(round_table, name=name)
    check(round_table.nora, ["campaign"], ["narrator"], ["archive"], ["log"])


def test_houses(table):
    assert table.house  # The party's, which is no part of the cast.
    character = table.character()
    for name in SHUFFLED:
        enter_house(name, "north", RESOURCES, by=table.nora.seat)
    check(
        table.nora,
        ["cast"],
        ["narrator"],
        ["archive"],
        ["enter-existing", "character"],
        ["character-narrator", character],
        ["character-builder", table.blank(), "house"],
    )


def test_players(table):
    character = table.character()
    for name in SHUFFLED:
        table.seat(name)
    check(
        table.nora,
        ["settings"],
        ["group"],
        ["enter-existing", "character"],
        ["character-narrator", character],
    )
    assert disorder(table.nora.client.get(reverse("people"))) == []


def test_campaigns(table):
    for name in SHUFFLED:
        SeatFactory(campaign__name=name, account=table.ada.seat.account, role="narrator")
    assert disorder(table.ada.client.get(reverse("home"))) == []
