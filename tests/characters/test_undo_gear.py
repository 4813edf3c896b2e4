"""Undoing what was done with gear and coin. The knight holds a longsword and a shield, in mail."""

from dataclasses import replace

import pytest

from tests.characters.in_play_helpers import now, veteran
from tests.characters.test_gear import buy
from tests.characters.undo_helpers import every_row, undo
from tests.coins import DRAGON
from tests.table import KNIGHT, rolling


@pytest.fixture
def aldo(table):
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


def test_putting_on_armor_is_undone_with_the_taking_off_of_the_other(table, aldo):
    buy(table.ada, aldo, "armor/padded")
    before = every_row()
    worn = place(table, aldo, "armor/padded", "ready")
    assert ready(aldo) == ["longsword", "padded", "shield"]
    assert (undo(table, worn), every_row()) == ([], before)


def test_no_undo_leaves_three_things_in_two_hands(table, aldo):
    stowed = place(table, aldo, "weapons/longsword", "carried")
    place(table, aldo, "weapons/dagger", "ready")
    buy(table.ada, aldo, "gear/torch")
    assert undo(table, stowed) == ["Ser Aldo readies Dagger."]
    assert ready(aldo) == ["longsword", "mail", "shield"]


def test_no_undo_leaves_two_suits_worn(table, aldo):
    sold = part_with(table, aldo, thing(aldo, "armor/mail"), "sell")
    buy(table.ada, aldo, "armor/padded")
    assert undo(table, sold) == ["Ser Aldo buys Padded for 200 ss."]
    assert (ready(aldo), now(aldo).coin) == (["longsword", "mail", "shield"], 20 * DRAGON)


def test_a_hand_that_was_filled_outside_the_ledger_must_be_emptied_first(table, aldo):
    sold = part_with(table, aldo, thing(aldo, "weapons/longsword"), "sell")
    aldo.items.filter(entry__slug="dagger").update(place="ready")
    assert "Put something away" in table.nora.is_refused("undo-event", sold, reason="A mistake")
    place(table, aldo, "weapons/dagger", "carried")
    assert (undo(table, sold), ready(aldo)) == ([], ["longsword", "mail", "shield"])


def test_the_last_of_a_pile_comes_back_as_it_was(table, aldo):
    torches = buy(table.ada, aldo, "gear/torch", quantity=3)
    part_with(table, aldo, torches, "discard", quantity=2)
    before = every_row()
    assert undo(table, part_with(table, aldo, torches, "sell")) == []
    assert every_row() == before


def test_a_purchase_goes_with_what_used_it_or_handed_it_on_and_nothing_else(table, aldo, bryn):
    torches, bought = buy(table.ada, aldo, "gear/torch", quantity=3), table.last_event
    part_with(table, aldo, torches, "discard")
    part_with(table, aldo, torches, "hand", to=bryn.pk)
    part_with(table, aldo, thing(aldo, "weapons/dagger"), "discard")
    table.ben.does("gear-part-with", bryn, row=thing(bryn, "gear/torch").pk, way="discard")
    assert undo(table, bought) == [
        "Ser Aldo uses up or discards Torch.",
        "Ser Aldo hands Torch to Ser Bryn.",
        "Ser Bryn receives Torch from Ser Aldo.",
        "Ser Bryn uses up or discards Torch.",
    ]
    assert (now(aldo).coin, aldo.items.filter(entry__slug="torch").count()) == (20 * DRAGON, 0)


def test_adding_to_a_pile_is_undone_alone_while_enough_is_left(table, aldo):
    torches = buy(table.ada, aldo, "gear/torch", quantity=3)
    buy(table.ada, aldo, "gear/torch", quantity=2)
    more = table.last_event
    part_with(table, aldo, torches, "discard")
    assert (undo(table, more), thing(aldo, "gear/torch").quantity) == ([], 2)


def test_undoing_a_purchase_takes_the_request_to_sell_it(table, aldo):
    before = every_row()
    mace, bought = buy(table.ada, aldo, "weapons/mace"), table.last_event
    part_with(table, aldo, mace, "sell-at", gd=9)
    assert undo(table, bought) == ["Asked the Narrator: Ser Aldo sells Mace for 1,890 ss."]
    assert every_row() == before


def test_a_request_to_sell_waits_again_when_the_thing_is_back(table, aldo):
    sword = thing(aldo, "weapons/longsword")
    part_with(table, aldo, sword, "sell-at", gd=9)
    before = every_row()
    assert undo(table, part_with(table, aldo, sword, "discard")) == []
    assert every_row() == before


def test_every_dealing_undone_in_reverse_leaves_each_row_as_it_began(table, aldo, bryn):
    sword, ada, nora = thing(aldo, "weapons/longsword").pk, table.ada, table.nora
    history = []

    def step(person, name, subject, /, **given):
        before = every_row()
        person.does(name, subject, **given)
        history.append((table.last_event, before))

    with rolling(3):
        step(ada, "gear-buy", aldo, set="weapons/knife=common", factor=1, making="true")
    step(ada, "gear-rename", aldo, row=sword, name="Ice", was="Longsword")
    step(ada, "gear-part-with", aldo, row=sword, way="hand", to=bryn.pk)
    step(ada, "gear-pay", aldo, way="hand", gd=1, to=bryn.pk)
    step(ada, "gear-pay", aldo, way="out", gd=1, reason="A toll")
    step(ada, "gear-pay", aldo, way="in", gd=5, reason="A ransom")
    step(nora, "answer", aldo.requests.last(), answer="grant", version=0)
    step(ada, "gear-loot", aldo, name="Woe", good="weapons/dirk", make="poor")
    step(nora, "answer", aldo.requests.last(), answer="grant", version=0)
    step(nora, "narrator-adjust", aldo, number="health", amount=2, way="add", reason="Fate")
    step(nora, "narrator-remove-adjustment", aldo, row=aldo.adjustments.get().pk)
    step(nora, "narrator-impose", aldo, quality="marked")
    step(nora, "narrator-leave", aldo, state="dead")
    step(nora, "narrator-bring-back", aldo)
    for event, before in reversed(history):
        assert (undo(table, event), every_row()) == ([], before), event.text
