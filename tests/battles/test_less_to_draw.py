"""What a battle's page does not read again, or leaves out until it is asked for."""

import re
from random import Random
from unittest.mock import patch

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from battles.orders import rounds
from rules.sifrp.warfare import offers
from tests.battles import armies
from tests.battles.order_helpers import OBEYS, Ford, change, fresh
from tests.houses.in_play_helpers import enter_house
from tests.table import RESOURCES, rolling, text


def answer(ford, person, **more):
    """The page that comes back from an order to move, and how often sheets were read for it."""
    form = ford.form(person, ford.foot, "move", square="1,2", **more)
    page = f"http://testserver{person.url('battle', ford.battle)}"
    headers = {"HX-Request": "true", "HX-Current-URL": page}
    with rolling(*OBEYS, *[6] * len(more)), CaptureQueriesContext(connection) as made:
        response = person.client.post(
            person.url("battle-order", ford.battle), form, headers=headers
        )
    assert response.status_code == 200, text(response)
    return main(response), sum('FROM "characters_rank"' in each["sql"] for each in made)


def main(response):
    found = re.search(r"<main.*</main>", response.content.decode(), re.DOTALL)[0]
    return re.sub(r'name="(key|csrfmiddlewaretoken)" value="[^"]*"', "", found)


@pytest.mark.parametrize("who", ["ada", "nora"])
def test_the_answer_to_an_order_is_the_page_afresh_though_it_reads_sheets_once(table, who):
    ford, person = Ford(table), getattr(table, who)
    armies.unit(ford.reds, x=6, y=6, is_hidden=True)
    page, reads = answer(ford, person)
    assert page == main(person.get("battle", ford.battle))
    assert reads == 1


def test_an_order_that_changes_its_leaders_sheet_reads_the_battle_again(table):
    ford = Ford(table)
    change(ford.mine.character, glory=1)
    page, reads = answer(ford, table.ada, **{"tick-glory": 1})
    assert fresh(ford.mine.character).glory == 0
    assert page == main(table.ada.get("battle", ford.battle))
    assert reads == 2


def attacks(page):
    """Each unit and target that the leader with the turn could choose."""
    units = page.field.units.values() if page.current else ()
    for unit in (each for each in units if each.side == page.current.side):
        offer = offers.offer(page.field, unit, "attack")
        yield from () if offer.why_not else ((unit.key, target) for target in offer.targets)


def test_the_answer_is_the_page_afresh_through_failures_losses_and_the_ends_of_rounds(table):
    ford, chance = Ford(table), Random(1)
    closed = enter_house("House Rival", "north", RESOURCES, is_hidden=True, by=table.nora.seat)
    for y, kind in ((4, armies.INFANTRY), (6, armies.LEVIES), (8, armies.LEVIES)):
        armies.unit(ford.blues, kind, x=2, y=y)
        armies.unit(ford.reds, armies.LEVIES, x=3, y=y, house=closed)
    change(ford.mine.character, destiny=1)
    shown = f"http://testserver{table.nora.url('battle', ford.battle)}"
    headers, pages = {"HX-Request": "true", "HX-Current-URL": shown}, []
    with patch("dice.core.source.secrets", randbelow=chance.randrange):
        while (page := ford.page()).battle.round < 4 and not page.beaten:
            if not (possible := list(attacks(page))):
                rounds.next_step(ford.battle, by=table.nora.seat)
                continue
            unit, target = chance.choice(possible)
            person = table.ada if page.current.leader == ford.mine else table.nora
            seen = ford.page(person).version
            form = {"seen": seen, "unit": unit, "order": "attack", "target": target}
            url = person.url("battle-order", ford.battle)
            response = person.client.post(url, form, headers=headers)
            assert response.status_code == 200, text(response)
            pages.append(main(response))
            assert pages[-1] == main(person.get("battle", ford.battle))
    for words in ("Round 2", "failure", "Disorganized"):
        assert any(words in each for each in pages), words


def test_a_large_battle_fills_its_folds_only_when_they_are_opened(table):
    ford = Ford(table)

    def filled(**query):
        page = table.nora.get("battle", ford.battle, **query).content.decode()
        return 'id="unit-lists"' in page, "A character in the battle can attach" in page

    for x in range(18):
        armies.unit(ford.blues, x=x, y=8)
    assert filled() == (True, True)
    armies.unit(ford.blues, x=0, y=9)
    assert filled() == (False, False)
    assert filled(more="units") == (True, False)
    assert filled(more="characters") == (False, True)
