"""What a battle's page does not read again, or leaves out until it is asked for."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.battles import armies
from tests.battles.order_helpers import OBEYS, Ford, change, fresh
from tests.table import rolling, text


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
