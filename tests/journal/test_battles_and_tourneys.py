"""A battle or a tourney, on the pages that are not its own."""

from battles.ending import survivors
from battles.models import Step
from campaigns.log import folding
from journal.title.due import due_from
from tests.battles import armies
from tests.battles.order_helpers import FAILS, Ford
from tests.journal.discord_helpers import connect, news
from tests.journal.session_helpers import draft, start
from tests.scenes.scene_helpers import duel, end_turn
from tests.table import text
from tests.tourneys import jousts, lists
from tourneys.rewards import champions
from tourneys.setup import holding


def test_every_page_leads_to_a_battle_once_it_has_begun(table):
    armies.battle(table, Step.SETUP)
    assert "The Ford" not in table.ada.reads("tray") + table.ada.reads("search", q="battle")
    assert "The Ford" in table.nora.reads("search", q="battle")
    ford = Ford(table)
    assert "Give an orderThe Ford" in table.ada.reads("tray")
    assert "Go to the battleThe Ford" in table.ben.reads("tray")
    assert [due_from(each.seat) for each in (table.ada, table.ben)] == ["Give an order", ""]
    assert "Go to the battle" not in ford.reads(table.ben)


def test_a_rider_is_led_to_the_joust_and_an_onlooker_to_the_tourney(table):
    contest = jousts.drawn(table, [lists.rider(table), lists.npc(table)])
    for person, words, place in (
        (table.ada, "Choose a stance", contest.bouts.get()),
        (table.ben, "Go to the tourney", contest.tourney),
    ):
        page = person.get("tray")
        assert f'id="tourney-banner" href="{place.get_absolute_url()}"' in page.content.decode()
        assert words in text(page)
    assert due_from(table.ada.seat) == "Choose a stance"
    assert "The Harvest Tourney" in table.ben.reads("search", q="harvest")


def test_a_fight_during_a_battle_has_its_own_entry_in_the_log(table):
    ford = Ford(table)
    duel(table)
    order = ford.order(table.ada, ford.foot, "defend", *FAILS)
    end_turn(table)
    fight, battle = folding.entries(table.ben.seat, 2)
    assert fight.latest.scene_name.startswith("Fight")
    assert battle.latest.scene_name == "The Ford"
    assert order in battle.lines
    table.nora.does("undo-event", order, reason="A slip")
    assert table.last_event.scene_id == ford.battle.start_id
    table.nora.does("pass-time", span="scene")
    fight, battle = folding.entries(table.ben.seat, 2)
    assert (fight.is_under_way, battle.is_under_way) == (False, True)


def test_a_recap_says_who_won_and_names_no_hidden_champion(table):
    start(table)
    ford, nora = Ford(table), table.nora.seat
    assert "**The Ford.** Blues fights Reds. It is not over yet." in draft(table)
    survivors.stop(ford.battle, 1, by=nora)
    tourney = lists.tourney(table)
    riders = [lists.rider(table, name="Ser Cai"), lists.npc(table, "Quillon")]
    for name, winner in zip(("Singing", "Riddles"), riders, strict=True):
        contest = lists.contest(table, "", riders, tourney, name=name)
        champions.name(contest.contestants.get(entrant__subject=winner), by=nora)
    holding.end(tourney, by=nora)
    assert draft(table).startswith(
        "## Battles and tourneys\n\n- **The Ford.** Reds defeats Blues.\n"
        "- **The Harvest Tourney.** Singing: [[Ser Cai]] wins. Riddles: an opponent wins.\n"
    )


def test_discord_hears_once_that_a_battle_waits_for_a_player(table, discord):
    connect(table, discord, "turns")
    ford = Ford(table)
    assert news(table, discord) == "The Ford, round 1. **Ada**: Give an order."
    ford.passes(table.nora, ford.theirs)
    table.ben.does("note", text="Hold the line", audience="public")
    assert news(table, discord) == ""


def test_discord_calls_a_player_for_each_order_of_a_round(table, discord):
    connect(table, discord, "turns")
    ford, call = Ford(table), "The Ford, round 1. **Ada**: Give an order."
    assert news(table, discord) == call
    ford.order(table.ada, ford.foot, "defend", *FAILS)
    assert news(table, discord) == ""
    ford.passes(table.nora, ford.theirs)
    assert news(table, discord) == call


def test_discord_calls_the_riders_for_each_pass(table, discord):
    connect(table, discord, "turns")
    bout = jousts.bout_of(table, lists.rider(table), lists.rider(table, table.ben, "Ser Bryn"))
    call = news(table, discord)
    assert "**Ada**: Choose a stance." in call
    jousts.ride_pass(table, bout, *jousts.MISS, *jousts.MISS)
    assert news(table, discord) == call
