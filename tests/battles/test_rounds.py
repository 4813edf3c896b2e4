"""Initiative, turns, the steps of a round, and what benefits and undo do to them."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from battles.models import Combatant, Leader, Step
from battles.orders import rounds
from battles.orders.due import due
from tests.battles import armies
from tests.battles.order_helpers import FAILS, OBEYS, Ford, change, fresh
from tests.characters.in_play_helpers import improved, now
from tests.characters.undo_helpers import undo
from tests.table import rolling


@pytest.fixture
def ford(table):
    return Ford(table)


@pytest.fixture
def mustered(table):
    return Ford(table, Step.INITIATIVE)


def initiative(ford, person, leader, *faces):
    with rolling(*faces):
        person.does("battle-initiative", ford.battle, leader=leader.pk)


def dues(ford):
    people = (ford.table.ada, ford.table.ben, ford.table.nora)
    return [due(fresh(ford.battle), each.seat) for each in people]


def amend(ford, key, *faces):
    roll = ford.mine.character.events.filter(kind="test").first()
    with rolling(*faces):
        ford.table.ada.does("battle-change-roll", ford.battle, event=roll.pk, amendment=key)


def test_npcs_roll_initiative_at_once_and_empty_steps_pass_by_themselves(table, mustered):
    ford = mustered
    with rolling(4, 4, 4), ford.battle.in_the_log():
        rounds.begin(ford.battle, by=table.nora.seat)
    assert dues(ford) == ["Roll initiative", "", ""]
    assert "Still to roll: Ser Aldo." in ford.reads(table.ben)
    assert "not a leader of yours" in table.ben.is_refused(
        "battle-initiative", ford.battle, leader=ford.mine.pk
    )
    initiative(ford, table.ada, ford.mine, 4, 4, 3)
    assert (ford.moment, ford.turn) == ((1, "orders"), ford.theirs)
    assert dues(ford) == ["", "", "Give an order"]


def test_a_tie_goes_to_the_higher_warfare(table, mustered):
    improved(mustered.theirs.character, ranks={"warfare": 4})
    mustered.next_step(table.nora, 4, 4, 4, 3, 3, 3, 3)
    assert mustered.turn == mustered.theirs


def test_danger_sense_rolls_the_ones_of_initiative_again(table, mustered):
    improved(mustered.mine.character, "danger-sense")
    initiative(mustered, table.ada, mustered.mine, 1, 1, 2, 6, 5)
    assert fresh(mustered.mine).initiative == 13


def test_lucky_changes_an_initiative_until_the_first_order(table, mustered):
    improved(mustered.mine.character, "lucky")
    initiative(mustered, table.nora, mustered.theirs, 3, 3, 3)
    initiative(mustered, table.ada, mustered.mine, 1, 1, 1)
    assert "Lucky: roll again" in mustered.reads(table.ada)
    amend(mustered, "lucky", 6, 6, 6)
    assert mustered.turn == mustered.mine


def test_leaders_take_turns_and_the_one_with_more_gives_the_rest(table, ford):
    improved(ford.theirs.character, ranks={"warfare": 2})
    bens = table.character(player=table.ben)
    second = Leader.objects.create(host=ford.blues, character=bens, precedence=[10])
    change(bens, destiny=0)
    people = {ford.mine: table.ada, second: table.ben, ford.theirs: table.nora}
    turns = []
    while ford.moment == (1, "orders"):
        turns.append(leader := ford.turn)
        unit, faces = (ford.levies, (3, 3)) if leader == ford.theirs else (ford.foot, FAILS)
        ford.order(people[leader], unit, "defend", *faces)
    assert turns == [ford.mine, second, ford.theirs, ford.mine, ford.theirs, ford.mine]
    assert (ford.moment, ford.turn) == ((2, "orders"), ford.mine)


def test_a_unit_with_no_new_order_carries_on_with_its_last(table, ford):
    ford.order(table.ada, ford.foot, "attack", *OBEYS, 1, 1, 1, 1, target=ford.levies)
    ford.next_step(table.nora)
    assert ford.moment == (2, "orders")
    ford.passes(table.nora, ford.theirs)
    before = ford.rows()
    ford.passes(table.ada, ford.mine, 3, 3, 3, 3)
    assert (ford.moment, fresh(ford.levies).state) == ((3, "orders"), "disorganized")
    assert "Units carry on with their standing orders." in ford.reads(table.ben)
    assert undo(table, table.last_event) == []
    assert ford.rows() == before


def test_a_player_can_neither_end_a_step_nor_pass_for_another(table, ford):
    seen = {"seen": ford.page(table.ada).version}
    assert "Only the Narrator" in table.ada.is_refused("battle-next-step", ford.battle, **seen)
    assert "not a leader of yours" in table.ada.is_refused(
        "battle-pass", ford.battle, leader=ford.theirs.pk, **seen
    )


def test_with_no_leaders_each_tap_plays_one_round(table, ford):
    Leader.objects.all().delete()
    ford.next_step(table.nora)
    assert ford.moment == (2, "orders")


def test_lucky_turns_a_failed_order_into_one_that_is_carried_out(table, ford):
    improved(ford.mine.character, "lucky")
    before = ford.rows()
    failed = ford.order(table.ada, ford.foot, "move", *FAILS, square="1,2")
    sheets = {"event": failed.follows_id, "amendment": "lucky"}
    assert "battle’s page" in table.ada.is_refused("character-amend", ford.mine.character, **sheets)
    amend(ford, "lucky", *OBEYS)
    assert (fresh(ford.foot).x, ford.foot.orders_this_round) == (1, 1)
    assert fresh(ford.mine).orders_used == 1
    undo(table, table.last_event)
    assert ford.rows() == before


def test_the_round_goes_on_when_a_changed_roll_fells_the_last_leader_with_orders(table, ford):
    improved(ford.mine.character, "lucky")
    change(ford.mine, orders_used=2)
    change(ford.theirs, orders_used=2)
    # With Endurance 3, he can take no more injuries, and a third wound kills him.
    foe = improved(ford.theirs.character, damage=8, injuries=3, wounds=2)
    Combatant.objects.create(host=ford.reds, character=foe, unit=ford.levies)
    armies.unit(ford.reds, armies.LEVIES, x=9, y=9)
    ford.order(table.ada, ford.foot, "attack", *FAILS, target=ford.levies)
    assert ford.turn == ford.theirs
    amend(ford, "lucky", *OBEYS, 3, 3, 3, 3)
    assert table.campaign.events.filter(text__contains="falls in the battle").exists()
    assert (ford.moment, ford.turn) == ((2, "orders"), ford.mine)


def test_a_roll_cannot_be_changed_once_it_is_obeyed_or_another_order_is_given(table, ford):
    improved(ford.mine.character, "lucky")

    def is_too_late(order):
        form = {"event": order.follows_id, "amendment": "lucky"}
        return "too late" in table.ada.is_refused("battle-change-roll", ford.battle, **form)

    failed = ford.order(table.ada, ford.foot, "move", *FAILS, square="1,2")
    ford.order(table.nora, ford.levies, "defend", 3, 3, 3)
    assert is_too_late(failed)
    assert is_too_late(ford.order(table.ada, ford.foot, "move", *OBEYS, square="1,2"))


def test_the_round_waits_for_a_last_roll_that_destiny_could_change(table, ford):
    improved(ford.mine.character, destiny=1)
    change(ford.mine, orders_used=2)
    ford.passes(table.nora, ford.theirs)
    ford.order(table.ada, ford.foot, "defend", *FAILS)
    assert dues(ford) == ["Keep or change your roll", "", ""]
    assert "Keep the roll" in ford.reads(table.ada)
    ford.next_step(table.ada)
    assert (ford.moment, now(ford.mine.character).destiny) == ((2, "orders"), 1)


def test_inspiring_gives_an_extra_order_which_can_buy_a_second_roll(table, ford):
    improved(ford.mine.character, "inspiring")
    assert "4 orders left" in ford.reads(table.ada)
    ford.order(table.ada, ford.foot, "move", *FAILS, square="1,2")
    amend(ford, "order-given-up", *OBEYS)
    assert (fresh(ford.foot).x, fresh(ford.mine).orders_used) == (1, 2)


def test_inspiring_buys_nothing_without_an_order_to_give_up(table, ford):
    improved(ford.mine.character, "inspiring")
    change(ford.mine, orders_used=3)
    change(ford.theirs, orders_used=3)
    ford.order(table.ada, ford.foot, "defend", *FAILS)
    assert ford.moment == (2, "orders")


def test_leader_of_men_rallies_one_unit_a_round_with_no_test(table, ford):
    improved(ford.mine.character, "leader-of-men")
    change(ford.foot, state="routed", damage=6, times_disorganized=1)
    before = ford.rows()

    def form():
        return {"unit": ford.foot.pk, "seen": ford.page(table.ada).version}

    assert "Rally with no test" in ford.reads(table.ada, unit=ford.foot)
    table.ada.does("battle-rally", ford.battle, **form())
    assert (fresh(ford.foot).state, fresh(ford.mine).orders_used) == ("disorganized", 0)
    assert "cannot do that" in table.ada.is_refused("battle-rally", ford.battle, **form())
    undo(table, table.last_event)
    assert ford.rows() == before


def test_the_round_waits_for_leader_of_men_after_the_last_order(table, ford):
    improved(ford.mine.character, "leader-of-men")
    change(ford.foot, state="disorganized", damage=6, times_disorganized=1)
    change(ford.mine, orders_used=3)
    ford.passes(table.nora, ford.theirs)
    assert dues(ford)[0] == "Rally a unit"


def test_undoing_an_order_gives_its_turn_back_and_leaves_unrelated_ones(table, ford):
    far = armies.unit(ford.reds, x=20, y=10)
    first = ford.order(table.ada, ford.foot, "move", *OBEYS, square="1,2")
    ford.order(table.nora, far, "move", *OBEYS, square="19,10")
    assert undo(table, first) == []
    assert (fresh(ford.foot).x, fresh(far).x, fresh(ford.mine).orders_used) == (2, 19, 0)


def test_an_order_of_an_earlier_round_is_undone_alone(table, ford):
    first = ford.order(table.ada, ford.foot, "move", *OBEYS, square="1,2")
    ford.next_step(table.nora)
    assert undo(table, first) == []
    assert (ford.moment, fresh(ford.foot).x, fresh(ford.mine).orders_used) == ((2, "orders"), 2, 0)


def test_undoing_a_move_takes_the_attack_that_it_made_possible(table, ford):
    move = ford.order(table.ada, ford.foot, "move", *OBEYS, square="2,3")
    attack = ford.order(table.nora, ford.levies, "attack", *OBEYS, 1, 1, target=ford.foot)
    assert attack.text in undo(table, move)


def test_undoing_a_move_takes_the_move_of_a_unit_onto_its_square(table, ford):
    move = ford.order(table.ada, ford.foot, "move", *OBEYS, square="0,2")
    after_it = ford.order(table.nora, ford.levies, "move", *OBEYS, square="2,2")
    assert after_it.text in undo(table, move)


def test_the_end_of_a_round_asks_no_more_for_more_units(table):
    def queries(units):
        ford = Ford(table)
        for y in range(units):
            unit = armies.unit(ford.reds, x=9, y=y)
            change(unit, standing={"slug": "defend", "unit": str(unit.pk)})
        with CaptureQueriesContext(connection) as made:
            table.nora.does("battle-next-step", ford.battle, seen=ford.page().version)
        assert ford.moment == (2, "orders")
        return len(made)

    queries(1)  # Fills the caches.
    assert queries(6) == queries(1)
