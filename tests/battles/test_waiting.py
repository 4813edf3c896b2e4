"""A wait that ends by something other than an action in the battle."""

import pytest

from battles.models import Step
from battles.orders.due import due
from campaigns.live.banners import BANNER_VALUES, tags_now
from tests.battles.order_helpers import FAILS, Ford, change, fresh
from tests.characters.in_play_helpers import improved
from tests.test_stale_pages import difference, fetch, fetches_again, tags_since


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


def test_the_banner_is_fetched_only_by_those_for_whom_it_changes(table):
    ford = Ford(table, Step.INITIATIVE)
    change(ford.theirs, precedence=[8, 3, 0])
    pages = {each: fetch(each, each.url("catalog")) for each in (table.nora, table.ben)}

    def fetching():
        return [
            person
            for person, page in pages.items()
            if fetches_again(page, tags_now(person.seat, BANNER_VALUES))
        ]

    assert fetching() == []
    change(ford.mine.character, state="retired")
    assert fetching() == [table.nora]


def test_only_a_roll_in_the_battle_is_fetched_by_its_page(table):
    ford = Ford(table)
    page, since = fetch(table.ben, ford.battle.get_absolute_url()), table.last_event
    table.ada.does("character-roll", ford.mine.character, test="awareness")
    assert not fetches_again(page, tags_since(since, table.ben))
    ford.order(table.ada, ford.foot, "defend", *FAILS)
    assert fetches_again(page, tags_since(since, table.ben))


@pytest.mark.parametrize("is_the_last_order", [False, True])
def test_a_leaders_next_roll_is_fetched_where_it_ends_a_chance_to_change(table, is_the_last_order):
    ford = Ford(table)
    improved(ford.mine.character, destiny=1)
    if is_the_last_order:
        change(ford.mine, orders_used=2)
        change(ford.theirs, has_passed=True)
    ford.order(table.ada, ford.foot, "defend", *FAILS)
    watcher, url = table.ben if is_the_last_order else table.ada, ford.battle.get_absolute_url()
    page, since = fetch(watcher, url), table.last_event
    table.ada.does("character-roll", ford.mine.character, test="awareness")
    assert difference(page, fetch(watcher, url))
    assert fetches_again(page, tags_since(since, watcher))
