import pytest

from campaigns.actions import one_action
from characters.models import Character
from rules.sifrp.economy.money import STAG
from tests.factories import HouseFactory
from tests.table import RESOURCES
from tests.tourneys import lists
from tests.tourneys.playing import fresh, owns, still_in, undone_whole
from tourneys.due import due
from tourneys.models import Ransom
from tourneys.rewards import ransoms

PRICE = (600 + 3000) // 2 * STAG  # A courser and full plate.
GEAR = {"gear/courser", "armor/full-plate"}
CHAMPION = "is the champion of the Singing at The Harvest Tourney."


@one_action()
def defeat(table, victor, loser, at=None):
    melee = lists.contest(table, "melee", [victor, loser], at)
    ransoms.claim(melee, *(lists.entrant(melee, e) for e in (victor, loser)), by=table.nora.seat)
    return melee.ransoms.first()


def with_coin(character, coin):
    Character.objects.filter(pk=character.pk).update(coin=coin)
    return character


def crown(table, champion, other, host=None):
    singing = lists.contest(
        table, "", [champion, other], lists.tourney(table, host=host), name="Singing"
    )
    chosen = singing.contestants.get(entrant__subject=champion)
    table.nora.does("tourney-champion", singing, champion=chosen.pk)


@pytest.fixture
def aldo(table):
    return with_coin(lists.rider(table), PRICE)


def test_the_loser_buys_back_the_horse_and_armor_for_half_the_list_price(table, aldo):
    bors = with_coin(lists.rider(table, table.ben, "Ser Bors"), 0)
    ransom = defeat(table, bors, aldo)
    tourney = ransom.contest.tourney
    assert [due(tourney, each.seat) for each in (table.ada, table.ben)] == ["Settle a ransom", ""]
    assert "ransoms first" in table.nora.is_refused("tourney-end", tourney)
    assert table.ada.post("tourney-ransom", ransom, outcome="waived").status_code == 403
    assert table.ben.post("tourney-ransom", ransom, outcome="taken").status_code == 403
    with undone_whole(table):
        table.ada.does("tourney-ransom", ransom, outcome="paid")
        assert (fresh(aldo).coin, fresh(bors).coin, owns(aldo) >= GEAR) == (0, PRICE, True)
        assert "already settled" in table.ben.is_refused("tourney-ransom", ransom, outcome="waived")
    table.ben.does("tourney-ransom", ransom, outcome="waived")
    assert (fresh(aldo).coin, owns(aldo) >= GEAR) == (PRICE, True)


def test_a_loser_who_cannot_pay_hands_them_over(table, aldo):
    bryn = lists.npc(table)
    ransom = defeat(table, bryn, with_coin(aldo, STAG))
    assert "only 1 ss. The ransom must be settled before" in table.ada.reads(
        "tourney-contest", ransom.contest
    )
    assert "That needs" in table.ada.is_refused("tourney-ransom", ransom, outcome="paid")
    with undone_whole(table):
        table.ada.does("tourney-ransom", ransom, outcome="taken")
        assert not owns(aldo) & GEAR
        assert bryn.items.filter(entry="sifrp/gear/courser").count() == 2


def test_selling_the_horse_first_is_no_way_out(table, aldo):
    ransom = defeat(table, lists.npc(table), aldo)
    aldo.items.filter(entry="sifrp/gear/courser").delete()
    assert "no longer has all" in table.ada.is_refused("tourney-ransom", ransom, outcome="taken")
    page = table.ada.reads("tourney-contest", ransom.contest)
    assert ("no longer has all" in page, "Hand it over" in page) == (True, False)


def test_a_ransom_that_can_only_be_waived_asks_nothing_of_the_loser(table, aldo):
    ransom = defeat(table, bryn := lists.npc(table), aldo)
    Character.objects.filter(pk=bryn.pk).update(state="dead")
    assert due(ransom.contest.tourney, table.ada.seat) == ""
    page = table.ada.reads("tourney-contest", ransom.contest)
    assert ("can only be waived" in page, "Hand it over" in page) == (True, False)


def test_what_is_handed_over_can_be_bought_back_while_the_victor_has_it(table, aldo):
    bors = with_coin(lists.rider(table, table.ben, "Ser Bors"), 0)
    ransom = defeat(table, bors, aldo)
    back = {"outcome": "bought-back"}
    assert "Nothing has been" in table.ada.is_refused("tourney-ransom", ransom, **back)
    table.ada.does("tourney-ransom", ransom, outcome="taken")
    assert "Buy it back for 8 gd 120 ss" in table.ada.reads("tourney-contest", ransom.contest)
    assert table.ben.post("tourney-ransom", ransom, **back).status_code == 403
    with undone_whole(table):
        table.ada.does("tourney-ransom", ransom, **back)
        assert (fresh(aldo).coin, fresh(bors).coin, owns(aldo) >= GEAR) == (0, PRICE, True)
        assert bors.items.filter(entry="sifrp/gear/courser").count() == 1
        assert "already settled" in table.ada.is_refused("tourney-ransom", ransom, **back)
    bors.items.filter(entry="sifrp/gear/courser").delete()
    assert "Buy it back" not in table.ada.reads("tourney-contest", ransom.contest)
    assert "no longer has all" in table.ada.is_refused("tourney-ransom", ransom, **back)


def test_a_knight_who_has_lost_his_gear_does_not_fill_the_next_field(table, aldo):
    first = lists.contest(table, "melee", [])
    table.nora.does("tourney-fill", first, to=2)
    stripped, other = (Character.objects.get(pk=e.subject.pk) for e in first.everyone())
    ransom = defeat(table, aldo, stripped, first.tourney)
    table.ada.does("tourney-ransom", ransom, outcome="taken")
    later = lists.contest(table, "melee", [], first.tourney)
    table.nora.does("tourney-fill", later, to=2)
    assert still_in(later) & {stripped.name, other.name} == {other.name}


def test_a_player_takes_the_coin_of_a_hidden_knight_without_learning_his_purse(table, aldo):
    bryn = with_coin(lists.npc(table), 7 * STAG)
    ransom = defeat(table, aldo, bryn)
    page = table.ada.reads("tourney", ransom.contest.tourney)
    assert "courser and full plate, or 8 gd 120 ss" in page.lower()
    assert "has only" not in page
    table.ada.does("tourney-ransom", ransom, outcome="paid")
    assert (fresh(aldo).coin, fresh(bryn).coin) == (2 * PRICE, 0)
    assert "7 ss" not in table.ada.reads("log")


def test_nothing_is_owed_twice_or_between_the_narrators_or_at_a_friendly_tourney(table, aldo):
    bryn, cai = lists.npc(table), lists.npc(table, "Ser Cai")
    first = defeat(table, bryn, aldo)
    defeat(table, cai, aldo, first.contest.tourney)
    defeat(table, bryn, cai)
    defeat(table, cai, aldo, lists.tourney(table, has_ransoms=False))
    assert list(Ransom.objects.all()) == [first]


def test_the_champion_is_in_the_chronicles_of_the_host_and_of_their_own_house(table):
    house, aldo = table.house, lists.rider(table)
    host = HouseFactory(resources=RESOURCES, by=table.nora.seat, name="House Tarn")
    other = lists.npc(table)
    crown(table, aldo, other, host)
    for each in (house, host):
        assert table.ben.reads("house", each).count(f"Ser Aldo {CHAMPION}") >= 1
        assert each.events.filter(kind="tourney-champion").count() == 1


def test_a_hidden_champions_house_stays_a_secret(table):
    house, spy = table.house, lists.npc(table)
    Character.objects.filter(pk=spy.pk).update(house=house)
    crown(table, spy, lists.rider(table))
    assert CHAMPION in table.nora.reads("house", house)
    assert CHAMPION not in table.ada.reads("house", house) + table.ada.reads("log")
    assert "Ser Bryn is the champion, and wins" in table.ada.reads("log")


def test_the_narrator_is_told_when_the_choice_is_a_players(table, aldo):
    contest = defeat(table, aldo, lists.npc(table)).contest
    assert "Waiting for Ada to choose" in table.nora.reads("tourney-contest", contest)
    table.ada.does("tourney-ransom", contest.ransoms.get(), outcome="waived")
    assert "Waiting for Ada" not in table.nora.reads("tourney-contest", contest)
