"""Orders through the page. A is trained infantry, and B green levies with Defense 7."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from battles.models import Leader, OptionalRules
from battles.orders import services
from rules.sifrp.warfare.field import Order
from tests.battles import armies
from tests.battles.order_helpers import FAILS, OBEYS, Ford, change, fresh
from tests.characters.in_play_helpers import improved, now
from tests.characters.undo_helpers import undo
from tests.table import rolling


@pytest.fixture
def ford(table):
    return Ford(table)


def test_each_order_shows_the_exact_chance_that_the_unit_obeys(table, ford):
    page = ford.reads(table.ada, unit=ford.foot)
    # Of the 216 throws of 3d6, 206 reach 6 and 160 reach 9.
    assert "Attack 95.4%" in page
    assert "Set for Charge 74.1%" in page
    assert "Rally. It is not Routed." in page


def test_an_order_lights_up_its_targets_with_the_chance_to_hit(table, ford):
    query = {"unit": ford.foot.pk, "order": "attack"}
    # 15 of the 1,296 throws of 4d6 are below 7.
    lit = table.ada.get("battle", ford.battle, **query).context["lit"]
    assert lit.targets == {str(ford.levies.pk): "98.8%"}
    assert "95.4% that it obeys" in ford.reads(table.ada, **query)


def test_nothing_lights_up_out_of_turn_and_the_page_says_why(table, ford):
    ford.order(table.ada, ford.foot, "defend", *FAILS)
    query = {"unit": ford.foot.pk, "order": "move"}
    assert not table.ada.get("battle", ford.battle, **query).context["lit"].squares
    why = "It is not your turn: Ser Rolf gives an order first."
    assert why in ford.reads(table.ada, **query)
    assert why in ford.refusal(table.ada, ford.foot, "defend")


def test_every_order_on_offer_can_be_opened_with_and_without_a_grid(table, ford, book):
    armies.unit(ford.blues, x=3, y=3, state="damaged", damage=1)
    armies.unit(ford.reds, x=2, y=1)
    change(ford.foot, state="damaged", damage=1)
    for has_grid in (True, False):
        change(ford.battle, has_grid=has_grid)
        choosing = table.ada.get("battle", ford.battle, unit=ford.foot.pk).context["choosing"]
        for each in (*choosing.common, *choosing.rare):
            entry = each.offer.entry
            assert entry.summary in ford.reads(table.ada, unit=ford.foot, order=entry.slug)


def test_a_selection_that_makes_no_sense_selects_nothing(table, ford):
    assert "Your turn" in ford.reads(table.ada, unit="x", order="y", leader="z", yards="-1")


def test_an_attack_of_11_leaves_the_levies_damaged_with_2_health(table, ford):
    event = ford.order(table.ada, ford.foot, "attack", *OBEYS, 3, 3, 3, 2, target=ford.levies)
    assert (fresh(ford.levies).state, ford.levies.damage) == ("damaged", 4)
    assert event.text == (
        "Ser Aldo orders Blues 1: Attack. Blues 1 attacks Reds 1 and hits. "
        "Reds 1 takes 4 damage and has 2 Health left."
    )
    assert event.payload.told[0].roll.total == 11
    assert event.scene_id == ford.battle.start_id
    assert "has 2 Health left" in ford.reads(table.ben)


def test_a_failed_order_is_used_up_and_the_unit_keeps_its_standing_order(table, ford):
    ford.order(table.ada, ford.foot, "defend", *OBEYS, 1, 1, 1)
    ford.passes(table.nora, ford.theirs)
    ford.order(table.ada, ford.foot, "set-for-charge", 3, 3, 2)
    assert fresh(ford.foot).standing["slug"] == "defend"
    assert fresh(ford.mine).orders_used == 2


def test_only_the_sides_leaders_and_the_narrator_command_a_unit(table, ford):
    assert "You are not in command of Blues 1." in ford.refusal(table.ben, ford.foot, "defend")
    assert "You are not in command of Reds 1." in ford.refusal(table.ada, ford.levies, "defend")
    assert "not in command" in ford.refusal(table.nora, ford.foot, "defend", leader=ford.theirs)
    assert ford.order(table.nora, ford.foot, "defend", *FAILS).follows.on_behalf_of == "Ada"


def test_the_narrator_may_give_an_order_out_of_turn_and_is_told_so(table, ford):
    assert "Ser Rolf would give this order out of turn." in ford.reads(table.nora, unit=ford.levies)
    ford.order(table.nora, ford.levies, "defend", 3, 3, 3)
    assert ford.turn == ford.mine


def test_a_stale_page_gives_no_order(table, ford):
    stale = ford.form(table.ada, ford.foot, "attack", target=ford.levies)
    change(ford.levies, y=3)
    assert "has moved on" in table.ada.is_refused("battle-order", ford.battle, **stale)
    assert fresh(ford.mine).orders_used == 0


def test_a_square_out_of_reach_costs_no_order(table, ford):
    assert "not in reach" in ford.refusal(table.ada, ford.foot, "move", square="23,14")
    assert fresh(ford.mine).orders_used == 0


def test_glory_buys_a_bonus_die_and_comes_back_on_undo(table, ford):
    improved(ford.mine.character, glory=2)
    before, glory = ford.rows(), {"tick-glory": 1}
    # 15 of the 1,296 throws of 4d6 keep less than 6.
    assert "98.8% that it obeys" in ford.reads(table.ada, unit=ford.foot, order="move", **glory)
    event = ford.order(table.ada, ford.foot, "move", 1, 1, 1, 4, square="1,2", **glory)
    assert (fresh(ford.foot).x, now(ford.mine.character).glory) == (1, 1)
    assert undo(table, event) == []
    assert ford.rows() == before


def test_a_modifier_changes_the_chance_and_the_roll(table, ford):
    # At -3, 3d6 must reach 9, which 160 of its 216 throws do.
    assert "74.1% that it obeys" in ford.reads(table.ada, unit=ford.foot, order="move", modifier=-3)
    assert "30" in ford.refusal(table.ada, ford.foot, "defend", modifier=31)
    event = ford.order(table.ada, ford.foot, "move", *FAILS, square="1,2", modifier=1)
    assert (event.follows.payload.roll.total, fresh(ford.foot).x) == (6, 1)


def test_real_dice_are_the_leaders_and_the_server_rolls_for_the_unit(table, ford):
    change(table.campaign, allows_real_dice=True)
    assert "needs 3 numbers" in ford.refusal(table.ada, ford.foot, "defend", faces="6 6")
    event = ford.order(
        table.ada, ford.foot, "attack", 3, 3, 3, 2, target=ford.levies, faces="2 2 2"
    )
    assert event.follows.payload.real_dice
    assert fresh(ford.levies).damage == 4


def test_a_pincer_splits_the_leaders_dice_and_uses_one_order(table, ford):
    improved(ford.mine.character, ranks={"warfare": 4})
    armies.unit(ford.blues, x=4, y=2)
    # Each unit needs 9 on 2d6, which is 10 throws in 36.
    assert "7.7% that both units obey" in ford.reads(table.ada, unit=ford.foot, order="pincer")
    event = ford.order(table.ada, ford.foot, "pincer", 5, 4, 4, 5, *[1] * 10, target=ford.levies)
    assert [each.roll.notation for each in event.payload.told] == ["5D", "5D"]
    assert fresh(ford.mine).orders_used == 1


def test_a_ready_unit_is_let_go_out_of_turn_with_no_test(table, ford):
    ford.order(table.ada, ford.foot, "ready", *OBEYS, option="attack", event="The horn")
    ford.order(table.ada, ford.foot, "attack", 3, 3, 3, 2, target=ford.levies)
    assert (fresh(ford.levies).damage, fresh(ford.mine).orders_used) == (4, 1)


def test_slash_and_burn_costs_the_lands_house_until_it_is_undone(table, ford):
    change(ford.battle, land_of=table.house)
    event = ford.order(table.ada, ford.foot, "slash-and-burn", *OBEYS)
    assert (fresh(table.house).population, table.house.wealth) == (34, 24)
    undo(table, event)
    assert (fresh(table.house).population, table.house.wealth) == (35, 25)


def test_the_rounds_stop_when_a_side_has_no_unit_left(table, ford):
    ford.order(table.ada, ford.foot, "attack", *OBEYS, 6, 6, 6, 6, target=ford.levies)
    assert fresh(ford.levies).state == "destroyed"
    assert "The field is held by Blues." in ford.reads(table.ben)
    assert "The fighting is over." in ford.refusal(table.ada, ford.foot, "defend")
    assert "End the battle when you are ready" in ford.reads(table.nora)


def test_the_pages_queries_do_not_grow_with_units_or_leaders(table, ford):
    query = {"unit": ford.foot.pk, "order": "charge"}
    armies.unit(ford.reds, x=8, y=2)
    change(ford.levies, x=20)  # Out of the way, so that the charge is on offer throughout.
    assert "that it obeys" in ford.reads(table.ada, **query)
    few = [each.queries("battle", ford.battle, **query) for each in (table.ada, table.nora)]
    for y in range(4, 12):
        armies.unit(ford.blues, x=2, y=y)
        armies.unit(ford.reds, x=8, y=y)
    Leader.objects.create(
        host=ford.blues, character=table.character(player=table.ben), precedence=[1]
    )
    assert [each.queries("battle", ford.battle, **query) for each in (table.ada, table.nora)] == few


def test_each_formation_says_what_it_does(table):
    OptionalRules.objects.create(campaign=table.campaign, formations=True)
    ford = Ford(table)
    assert "+1D on a Charge" in ford.reads(table.ada, unit=ford.foot, order="change-formation")


def test_an_order_reads_the_sheets_and_the_ground_once(table):
    ford = Ford(table)
    with CaptureQueriesContext(connection) as made, rolling(*FAILS):
        services.give(ford.battle, Order("defend", str(ford.foot.pk)), by=table.ada.seat)
    for name in ("characters_rank", "battles_stroke"):
        assert sum(f'FROM "{name}"' in each["sql"] for each in made) == 1
