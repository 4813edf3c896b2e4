"""Undoing what was done with gear and coin. The knight holds a longsword and a shield, in mail."""

from dataclasses import replace

import pytest

from tests.characters.in_play_helpers import now, veteran
from tests.characters.test_gear import buy
from tests.characters.undo_helpers import every_row, undo
from tests.coins import DRAGON
from tests.table import KNIGHT, rolling


@pytest.fixture
def trader(table):
    return veteran(table, "trade", coin=20 * DRAGON)


@pytest.fixture
def bryn(table):
    return table.character(replace(KNIGHT, name="Ser Bryn"), table.ben)


def thing(character, good):
    return character.items.get(entry=f"sifrp/{good}")


def ready(character):
    return sorted(character.items.filter(place="ready").values_list("entry__slug", flat=True))


def place(table, character, good, where):
    table.ada.does("character-place", character, set=f"{thing(character, good).pk}={where}")
    return table.last_event


def part_with(table, character, item, way, **more):
    table.ada.does("gear-part-with", character, row=item.pk, way=way, **more)
    return table.last_event


def test_putting_on_armor_is_undone_with_the_taking_off_of_the_other(table, trader):
    buy(table.ada, trader, "armor/padded")
    before = every_row()
    worn = place(table, trader, "armor/padded", "ready")
    assert ready(trader) == ["longsword", "padded", "shield"]
    assert (undo(table, worn), every_row()) == ([], before)


def test_no_undo_leaves_three_things_in_two_hands(table, trader):
    stowed = place(table, trader, "weapons/longsword", "carried")
    place(table, trader, "weapons/dagger", "ready")
    buy(table.ada, trader, "gear/torch")
    assert undo(table, stowed) == ["Ser Aldo readies Dagger."]
    assert ready(trader) == ["longsword", "mail", "shield"]


def test_no_undo_leaves_two_suits_worn(table, trader):
    sold = part_with(table, trader, thing(trader, "armor/mail"), "sell")
    buy(table.ada, trader, "armor/padded")
    assert undo(table, sold) == ["Ser Aldo buys Padded for 200 ss."]
    assert (ready(trader), now(trader).coin) == (["longsword", "mail", "shield"], 20 * DRAGON)


def test_a_hand_that_was_filled_outside_the_ledger_must_be_emptied_first(table, trader):
    sold = part_with(table, trader, thing(trader, "weapons/longsword"), "sell")
    trader.items.filter(entry__slug="dagger").update(place="ready")
    assert "Put something away" in table.nora.is_refused("undo-event", sold, reason="A mistake")
    place(table, trader, "weapons/dagger", "carried")
    assert (undo(table, sold), ready(trader)) == ([], ["longsword", "mail", "shield"])


def test_the_last_of_a_pile_comes_back_as_it_was(table, trader):
    torches = buy(table.ada, trader, "gear/torch", quantity=3)
    part_with(table, trader, torches, "discard", quantity=2)
    before = every_row()
    assert undo(table, part_with(table, trader, torches, "sell")) == []
    assert every_row() == before


def test_a_purchase_goes_with_what_used_it_or_handed_it_on_and_nothing_else(table, trader, bryn):
    torches, bought = buy(table.ada, trader, "gear/torch", quantity=3), table.last_event
    part_with(table, trader, torches, "discard")
    part_with(table, trader, torches, "hand", to=bryn.pk)
    part_with(table, trader, thing(trader, "weapons/dagger"), "discard")
    table.ben.does("gear-part-with", bryn, row=thing(bryn, "gear/torch").pk, way="discard")
    assert undo(table, bought) == [
        "Ser Aldo uses up or discards Torch.",
        "Ser Aldo gives Torch to Ser Bryn.",
        "Ser Bryn receives Torch from Ser Aldo.",
        "Ser Bryn uses up or discards Torch.",
    ]
    assert (now(trader).coin, trader.items.filter(entry__slug="torch").count()) == (20 * DRAGON, 0)


def test_adding_to_a_pile_is_undone_alone_while_enough_is_left(table, trader):
    torches = buy(table.ada, trader, "gear/torch", quantity=3)
    buy(table.ada, trader, "gear/torch", quantity=2)
    more = table.last_event
    part_with(table, trader, torches, "discard")
    assert (undo(table, more), thing(trader, "gear/torch").quantity) == ([], 2)


def test_undoing_a_purchase_takes_the_request_to_sell_it(table, trader):
    before = every_row()
    mace, bought = buy(table.ada, trader, "weapons/mace"), table.last_event
    part_with(table, trader, mace, "sell-at", gd=9)
    assert undo(table, bought) == ["Asked the Narrator: Ser Aldo wants to sell Mace for 1,890 ss."]
    assert every_row() == before


def test_a_request_to_sell_waits_again_when_the_thing_is_back(table, trader):
    sword = thing(trader, "weapons/longsword")
    part_with(table, trader, sword, "sell-at", gd=9)
    before = every_row()
    assert undo(table, part_with(table, trader, sword, "discard")) == []
    assert every_row() == before


def test_every_dealing_undone_in_reverse_leaves_each_row_as_it_began(table, trader, bryn):
    sword, ada, nora = thing(trader, "weapons/longsword").pk, table.ada, table.nora
    history = []

    def step(person, name, subject, /, **given):
        before = every_row()
        person.does(name, subject, **given)
        history.append((table.last_event, before))

    with rolling(3):
        step(ada, "gear-buy", trader, set="weapons/knife=common", factor=1, making="true")
    step(ada, "gear-rename", trader, row=sword, name="Ice", was="Longsword")
    step(ada, "gear-part-with", trader, row=sword, way="hand", to=bryn.pk)
    step(ada, "gear-pay", trader, way="hand", gd=1, to=bryn.pk)
    step(ada, "gear-pay", trader, way="out", gd=1, reason="A toll")
    step(ada, "gear-pay", trader, way="in", gd=5, reason="A ransom")
    step(nora, "answer", trader.requests.last(), answer="grant", version=0)
    step(ada, "gear-loot", trader, name="Woe", good="weapons/dirk", make="poor")
    step(nora, "answer", trader.requests.last(), answer="grant", version=0)
    step(nora, "narrator-adjust", trader, number="health", amount=2, way="add", reason="Fate")
    step(nora, "narrator-remove-adjustment", trader, row=trader.adjustments.get().pk)
    step(nora, "narrator-impose", trader, quality="marked")
    step(nora, "narrator-leave", trader, state="dead")
    step(nora, "narrator-bring-back", trader)
    for event, before in reversed(history):
        assert (undo(table, event), every_row()) == ([], before), event.text
