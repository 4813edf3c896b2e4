from dataclasses import replace

from campaigns.actions import one_action
from campaigns.models import Event, State
from characters.services.gear import trading
from characters.services.growth import advancement
from characters.services.narrator import leaving_play, rewards
from houses.services import actions
from knights.services.health import harm
from rules.store import rulebook
from tests.characters.in_play_helpers import now
from tests.houses import holding_helpers, months
from tests.houses.action_helpers import stewarded
from tests.knights.cast import knight
from tests.table import KNIGHT

BRAN = replace(KNIGHT, name="Ser Bran")


def undo(table, event, **more):
    table.nora.does("undo-event", event, reason="A slip", **more)


def refused(table, event):
    """The event's page says so before the click."""
    words = table.nora.is_refused("undo-event", event, reason="A slip")
    assert "Reason, for the log" not in table.nora.reads("event", event)
    return words


def needs_first(table, event, later):
    """The refusal names the later action, and undoes nothing."""
    assert later in table.nora.is_refused("undo-event", event, reason="A slip")
    return Event.objects.in_force().filter(pk=event.pk).exists()


def award(table, *characters, xp):
    with one_action():
        rewards.award(characters, xp=xp, glory=0, pennies=0, reason="", by=table.nora.seat)
    return table.last_event


def test_a_rank_is_undone_once_and_only_after_what_was_built_on_it(table, book):
    aldo = table.character()
    awarded = award(table, aldo, xp=40)
    rank = advancement.buy_rank(aldo, "endurance", 4, 30, by=table.ada.seat)
    assert needs_first(table, awarded, "Ser Aldo raises Endurance to 4")
    undo(table, rank)
    assert (now(aldo).xp, now(aldo).sheet(book).rank("endurance")) == (40, 3)
    assert "already been undone" in refused(table, rank)
    assert "An undo cannot be undone" in refused(table, table.last_event)
    assert "A slip" in table.ben.reads("event", rank)

    award(table, aldo, xp=10)
    rank = advancement.buy_rank(aldo, "endurance", 4, 30, by=table.ada.seat)
    for dice in (3, 4):
        advancement.buy_rank(aldo, "endurance.resilience", dice, 10, by=table.ada.seat)
    assert needs_first(table, rank, "Resilience")
    assert now(aldo).sheet(book).rank("endurance") == 4


def test_a_party_award_is_undone_for_one_or_for_all(table):
    party = table.character(), table.character(BRAN, table.ben)
    undo(table, award(table, *party, xp=5), alone="on")
    undo(table, award(table, *party, xp=7))
    assert [now(each).xp for each in party] == [5, 0]


def test_both_sides_of_a_hand_over_go_together_or_not_at_all(table):
    aldo, bran = table.character(), table.character(BRAN, table.ben)
    coin = aldo.coin, bran.coin
    given = trading.hand_coin(aldo, 10, "", bran, by=table.ada.seat)
    spent = trading.pay_out(bran, bran.coin, "Dice", by=table.ben.seat)
    assert needs_first(table, given, "Ser Bran pays")
    assert now(aldo).coin == coin[0] - 10
    undo(table, spent)
    undo(table, given)
    assert (now(aldo).coin, now(bran).coin) == coin


def test_a_purchase_stands_once_the_item_is_sold(table):
    aldo, book = table.character(), rulebook(table.campaign)
    good, make = book.goods["weapons/dagger"], book.makes["common"]
    bought = trading.buy(aldo, good, make, quantity=1, factor=1, by=table.ada.seat)
    trading.sell(
        aldo, aldo.items.get(entry=f"sifrp/{good.key}", is_given=False).pk, 1, by=table.ada.seat
    )
    assert needs_first(table, bought, "Ser Aldo sells")


def test_a_death_is_not_undone_into_a_post_that_another_has_taken(table):
    house, aldo, bran = table.house, table.character(), table.character(BRAN, table.ben)
    table.nora.does("house-steward", house, character=aldo.pk)
    death = leaving_play.leave(aldo, State.DEAD, "", by=table.nora.seat)
    table.nora.does("house-steward", house, character=bran.pk)
    assert needs_first(table, death, "Ser Bran")
    undo(table, house.members.get(is_steward=True).events.first())
    undo(table, death)
    assert (now(aldo).state, now(aldo).is_steward) == (State.APPROVED, True)


def test_an_undone_roll_shows_as_undone_and_cannot_be_amended(table):
    aldo = table.character()
    table.ada.does("character-roll", aldo, test="fighting", difficulty=9)
    roll = table.last_event
    assert "Undone" not in table.ben.reads("log")
    undo(table, roll)
    assert f'undone" data-event="{roll.pk}"' in table.ben.get("log").content.decode()
    amending = {"event": roll.pk, "amendment": "burn-five"}
    assert "can still be changed" in table.ada.is_refused("character-amend", aldo, **amending)

    table.ada.does("character-roll", aldo, test="fighting", difficulty=9)
    roll = table.last_event
    table.ada.does("character-amend", aldo, event=roll.pk, amendment="burn-five")
    assert now(aldo).destiny_burned == 1
    undo(table, roll)
    assert now(aldo).destiny_burned == 0


def test_the_undoing_of_a_private_roll_is_as_private(table):
    table.ada.does("tray-roll", written="2d6", label="Sneak", audience="private")
    undo(table, table.last_event)
    assert "Undone: Sneak" in table.ada.reads("log")
    assert "Sneak" not in table.ben.reads("log")


def test_a_step_of_a_houses_turn_is_undone_and_can_be_taken_again(table):
    house = stewarded(table, table.character())
    for _ in range(2):
        table.nora.does("house-action-manage", house, first="wealth:law", first_points=6)
        undo(table, actions.taken(house, table.campaign.month))
        months.take_point(table)
        undo(table, house.turns.get().fortune)
    assert not house.turns.exists()
    assert months.moved(table) == {}
    months.take_point(table)
    months.end(table)
    undo(table, months.latest(table))
    assert months.month(table) == months.FIRST


def test_a_domain_stands_while_something_is_built_in_it(table):
    domain = holding_helpers.granted(table, "hills")
    event = table.last_event
    holding_helpers.granted(table, "stream", domain=domain.pk)
    assert needs_first(table, event, "Stream")


def test_a_knights_wound_is_undone(round_table):
    sir = knight(round_table)
    undo(round_table, harm.take_blow(sir, 5, [], by=round_table.ada.seat))
    assert not sir.wounds.exists()


def test_a_gift_is_undone_for_the_giver_and_the_house(table):
    house, aldo = table.house, table.character()
    table.ada.does("give-coin", aldo, ss=1)
    undo(table, table.last_event)
    house.refresh_from_db()
    assert (now(aldo).coin, house.coffer) == (aldo.coin, 0)
