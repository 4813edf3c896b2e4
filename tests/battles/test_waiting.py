"""A wait that ends by something other than an action in the battle."""

from battles.models import Step
from battles.orders.due import due
from campaigns.live.banners import BANNER_VALUES, tags_now
from tests.battles.order_helpers import Ford, change, fresh
from tests.test_stale_pages import fetch, fetches_again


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
