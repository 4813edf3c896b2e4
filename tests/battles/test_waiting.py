"""A wait that ends by something other than an action in the battle."""

import re

from battles.models import Step
from battles.orders.due import due
from tests.battles.order_helpers import Ford, change, fresh


def test_the_narrator_is_told_to_go_on_when_the_last_one_awaited_retires(table):
    ford = Ford(table, Step.INITIATIVE)
    change(ford.theirs, precedence=[8, 3, 0])
    assert due(ford.battle, table.nora.seat) == ""
    change(ford.mine.character, state="retired")
    assert due(ford.battle, table.nora.seat) == "Go on to the next step"
    assert "Waiting for the Narrator" in ford.reads(table.ben)


def test_a_change_by_hand_ends_a_siege_step_with_nothing_left_to_fire(table):
    ford = Ford(table, Step.SIEGE)
    table.nora.does("battle-unit-by-hand", ford.foot, state="routed")
    assert fresh(ford.battle).step != Step.SIEGE


def test_the_banner_hears_of_retiring_of_time_and_of_a_fights_rounds(table):
    Ford(table)
    page = table.nora.get("battles").content.decode()
    [tags] = re.findall(r'id="battle-banner" data-shows="(.*?)"', page)
    assert {"subject", "log.time", "log.month", "scene.round"} <= set(tags.split())
