"""What players learn of hidden units, and of a house or a leader that is not open."""

import pytest

from tests.battles import armies
from tests.battles.order_helpers import FAILS, OBEYS, Ford, change, fresh
from tests.characters.in_play_helpers import improved


@pytest.fixture
def ford(table):
    return Ford(table)


@pytest.fixture
def closed(table, ford):
    change(table.house, visibility="known")
    change(ford.levies, house=table.house)
    return ford


def heard(person):
    return person.campaign.events.seen_by(person.seat).filter(scene__isnull=False)


def test_a_closed_units_defense_and_health_stay_off_the_page(table, closed):
    query = {"unit": closed.foot.pk, "order": "attack"}
    assert "to hit" not in closed.reads(table.ada, **query)
    assert "98.8%" not in table.ada.get("battle", closed.battle, **query).content.decode()
    assert "98.8%" in closed.reads(table.nora, **query)
    assert "Its numbers are hidden." in closed.reads(table.ada, unit=closed.levies)


def test_players_hear_a_closed_units_state_and_the_narrator_its_numbers(table, closed):
    event = closed.order(table.ada, closed.foot, "attack", *OBEYS, 3, 3, 3, 2, target=closed.levies)
    assert event.text.endswith("Blues 1 attacks Reds 1 and hits. Reds 1 is Damaged.")
    roll = event.payload.told[0].roll
    assert (roll.total, roll.difficulty, roll.blow) == (11, None, None)
    assert "2 Health left" not in closed.reads(table.ada)
    assert "2 Health left" in closed.reads(table.nora)


def test_the_narrator_reads_an_attack_on_a_closed_unit_once_and_then_its_numbers(table, closed):
    closed.order(table.ada, closed.foot, "attack", *OBEYS, 3, 3, 3, 2, target=closed.levies)
    log = " ".join(each.text for each in heard(table.nora))
    assert log.count("Blues 1 attacks Reds 1") == 1
    assert "Blues 1 rolled 11 against" in log
    assert "rolled 11" not in closed.reads(table.ada)


def test_a_closed_units_dice_and_discipline_are_not_logged_for_players(table, closed):
    closed.order(table.nora, closed.levies, "defend", *OBEYS, 4, 4)
    [order, _] = heard(table.ada)
    assert [each.roll for each in order.payload.told] == [None]


def test_a_hidden_leader_is_not_named_and_shows_no_numbers(table, ford):
    change(ford.theirs.character, visibility="hidden")
    ford.order(table.nora, ford.levies, "defend", *OBEYS, 4, 4)
    page = ford.reads(table.ada)
    assert "The commander of Reds orders Reds 1: Defend." in page
    assert "Rolf" not in page
    assert "Initiative 8" not in page


def test_an_order_to_a_hidden_unit_shows_only_as_a_turn(table, ford):
    lurking = armies.unit(ford.reds, x=9, y=9, is_hidden=True)
    ford.order(table.nora, lurking, "move", *OBEYS, square="8,9")
    assert [each.text for each in heard(table.ada)] == ["Ser Rolf has taken a turn.", "It begins."]
    assert "Reds 2" not in ford.reads(table.ada, unit=lurking)
    assert "That unit is not in this battle." in ford.refusal(table.ada, lurking, "defend")


def test_a_player_who_walks_into_a_hidden_unit_finds_it(table, ford):
    lurking = armies.unit(ford.reds, x=1, y=2, is_hidden=True)
    ford.order(table.ada, ford.foot, "move", *OBEYS, square="1,2")
    assert (fresh(ford.foot).x, fresh(lurking).is_hidden) == (2, False)


def test_a_hidden_units_standing_order_stays_secret_when_a_player_ends_the_round(table, ford):
    lurking = armies.unit(ford.reds, armies.LEVIES, x=9, y=9, is_hidden=True)
    change(lurking, standing={"slug": "defend", "unit": str(lurking.pk)})
    ford.passes(table.nora, ford.theirs)
    ford.passes(table.ada, ford.mine, 4, 4)
    assert "Reds 2 defends" in ford.reads(table.nora)
    assert not heard(table.ada).filter(text__regex="Reds 2|standing").exists()


def test_a_secret_failure_in_a_players_name_offers_no_destiny_and_holds_no_round(table, ford):
    change(ford.mine.character, destiny=1)
    lurking = armies.unit(ford.blues, x=9, y=9, is_hidden=True)
    assert "Glory, Destiny" in ford.reads(table.nora, unit=ford.foot, order="defend")
    assert "Glory, Destiny" not in ford.reads(table.nora, unit=lurking, order="defend")
    change(ford.mine, orders_used=2)
    change(ford.theirs, has_passed=True)
    ford.order(table.nora, lurking, "defend", *FAILS)
    assert ford.moment == (2, "orders")


def test_a_roll_is_secret_if_any_unit_that_it_commands_is_closed(table, ford):
    change(table.house, visibility="known")
    change(ford.theirs.character, visibility="open")
    improved(fresh(ford.theirs.character), ranks={"warfare": 4})
    own = armies.unit(ford.reds, x=1, y=2)
    change(ford.levies, house=table.house, **armies.INFANTRY)
    ford.order(table.nora, own, "pincer", 1, 1, 1, 1, target=ford.foot, partner=ford.levies)
    assert heard(table.nora).filter(kind="test").count() == 2
    assert not heard(table.ada).filter(kind="test").exists()
