"""Every rider has Fighting 4 and Spears 1B, so each roll is five dice, of which four are kept."""

import pytest

from scenes.models import Participant
from scenes.services import defeats, turns
from scenes.services.setup import scene_setup
from tests.scenes.scene_helpers import part
from tests.table import rolling
from tests.tourneys import lists
from tests.tourneys.jousts import MISS, bout_of, give, ride_pass
from tests.tourneys.playing import answer, fresh, step, still_in, undone_whole
from tourneys.models import Ransom


@pytest.fixture
def people(table):
    return [lists.rider(table), *(lists.npc(table, f"Ser {e}") for e in ("Bryn", "Cai", "Dag"))]


def draw(table, melee, *dice):
    """Lots that pair them in their order."""
    with rolling(*[1] * len(still_in(melee)), *dice):
        step(table, "melee-draw", melee)


def end_round(table, melee, *totals):
    with rolling(*(total // 4 for total in totals for _ in range(5))):
        step(table, "melee-end-round", melee)


def beat(table, victor, loser):
    defeats.declare(part(loser), victor=part(victor), by=table.nora.seat)


def test_the_lower_of_each_pair_is_out_and_the_narrators_ties_are_rolled_again(table, people):
    melee = lists.contest(table, "melee", people)
    draw(table, melee)
    assert "Roll Fighting (Spears) Ser Aldo · Opposed roll" in table.ada.reads("campaign")
    answer(table.ada, people[0], *[4] * 5)
    assert "Opposed roll" in table.nora.reads("narrator")
    end_round(table, melee, 12, 8, 8, 4, 20)
    assert still_in(melee) == {"Ser Aldo", "Ser Dag"}
    assert "Ser Aldo beats Ser Bryn. Ser Dag beats Ser Cai." in table.ben.reads("log")
    assert [(str(e.loser), str(e.victor)) for e in Ransom.objects.all()] == [
        ("Ser Bryn", "Ser Aldo")
    ]


def test_a_player_who_ties_rolls_again(table, people):
    melee = lists.contest(table, "melee", people[:2])
    draw(table, melee)
    answer(table.ada, people[0], *[3] * 5)
    end_round(table, melee, 12)
    assert "End this round first" in table.nora.is_refused(
        "melee-draw", melee, seen=fresh(melee).version
    )
    answer(table.ada, people[0], *[2] * 5)
    end_round(table, melee, 12)
    assert str(fresh(melee).champion) == "Ser Bryn"
    assert "Ser Bryn beats Ser Aldo, 12 to 8" in table.nora.reads("tourney-contest", melee)
    assert "12 to 8" not in table.ada.reads("tourney-contest", melee)


def test_the_chance_against_a_hidden_foe_is_the_narrators_alone(table, people):
    melee = lists.contest(table, "melee", people[:2])
    draw(table, melee)
    assert "50% to win" in table.nora.reads("tourney-contest", melee)
    assert "to win" not in table.ada.reads("tourney-contest", melee)


def test_a_round_with_no_player_is_rolled_at_once_and_the_odd_one_stays(table, people):
    melee = lists.contest(table, "melee", people[1:])
    with undone_whole(table):
        draw(table, melee, *[1] * 5, *[2] * 5)
        assert still_in(melee) == {"Ser Cai", "Ser Dag"}


def test_the_last_one_standing_in_a_scene_is_the_champion(table, people):
    aldo, bryn, cai, _ = people
    melee = lists.contest(table, "melee", people[:3])
    step(table, "melee-scene", melee, teams=1)
    assert "End the scene first" in table.nora.is_refused("tourney-end", melee.tourney)
    beat(table, bryn, cai)
    beat(table, aldo, bryn)
    assert "Kill them" not in table.ada.reads("scene")
    assert "for sport" in table.ada.is_refused("scene-outcome", part(bryn), outcome="death")
    with undone_whole(table):
        table.nora.does("pass-time", span="scene")
        assert (str(fresh(melee).champion), fresh(aldo).glory) == ("Ser Aldo", 1)
        assert [str(each.loser) for each in Ransom.objects.all()] == ["Ser Bryn"]


def test_a_winning_team_comes_back_and_one_of_it_is_named(table, people):
    aldo, bryn, cai, dag = people
    melee = lists.contest(table, "melee", people)
    with undone_whole(table):
        step(table, "melee-scene", melee, teams=2)
    with rolling(1, 1, 1):
        step(table, "melee-scene", melee, teams=2)
    assert [str(part(each).side) for each in people] == ["Blue team"] * 2 + ["Red team"] * 2
    beat(table, bryn, cai)
    beat(table, bryn, dag)
    table.nora.does("pass-time", span="scene")
    assert still_in(melee) == {"Ser Aldo", "Ser Bryn"}
    assert "Ser Bryn (2 wins) Ser Aldo (0 wins)" in table.nora.reads("tourney-contest", melee)
    by_subject = {each.subject.pk: each.pk for each in melee.everyone()}
    assert "is out" in table.nora.is_refused("tourney-champion", melee, champion=by_subject[cai.pk])
    table.nora.does("tourney-champion", melee, champion=by_subject[aldo.pk])
    assert fresh(aldo).glory == 1


def test_whoever_yields_owes_a_ransom_to_their_foe(table, people):
    aldo, bryn, cai, _ = people
    melee = lists.contest(table, "melee", people[:3])
    step(table, "melee-scene", melee, teams=1)
    for each, initiative in ((aldo, 9), (bryn, 5), (cai, 3)):
        turns.set_initiative(part(each), initiative, table.nora.seat)
    Participant.objects.filter(character=aldo).update(target=part(cai))
    table.ada.does("scene-move", part(aldo), move="flee")
    aldo.items.all().delete()
    table.nora.does("pass-time", span="scene")
    assert [(str(e.loser), str(e.victor)) for e in Ransom.objects.all()] == [
        ("Ser Aldo", "Ser Cai")
    ]
    assert "Ser Cai (1 win)" in table.nora.reads("tourney-contest", melee)


def test_a_companion_wins_for_its_owner(table, people):
    aldo, bryn, _, dag = people
    melee = lists.contest(table, "melee", [aldo, bryn])
    step(table, "melee-scene", melee, teams=1)
    scene_setup.join([dag], by=table.nora.seat)
    give(dag, companion_of=aldo)
    beat(table, dag, bryn)
    table.nora.does("pass-time", span="scene")
    assert str(Ransom.objects.get().victor) == "Ser Aldo"


def test_someone_can_leave_between_rounds_and_the_dead_are_put_out(table, people):
    aldo, _, cai, _ = people
    melee = lists.contest(table, "melee", people)
    step(table, "melee-scene", melee, teams=1)
    mine = melee.contestants.get(entrant__subject=aldo)
    why = table.ada.is_refused("tourney-withdraw", mine, seen=fresh(melee).version)
    assert "End the scene first" in why
    table.nora.does("pass-time", span="scene")
    assert "Withdraw from the event" in table.ada.reads("tourney-contest", melee)
    table.ada.does("tourney-withdraw", mine, seen=fresh(melee).version)
    give(cai, state="retired")
    with undone_whole(table):
        step(table, "melee-scene", melee, teams=1)
        assert still_in(melee) == {"Ser Bryn", "Ser Dag"}
    give(people[3], wounds=4)
    step(table, "melee-scene", melee, teams=1)
    assert str(fresh(melee).champion) == "Ser Bryn"


def test_the_page_says_who_cannot_fight_and_heals_nobody_in_mid_bout(table, people):
    aldo, bryn, cai, _ = people
    melee = lists.contest(table, "melee", [bryn, cai])
    give(bryn, damage=12)
    page = table.nora.reads("tourney-contest", melee)
    assert "Ser Bryn is defeated" in page
    assert "restores everyone’s Health" in page
    bout = bout_of(table, aldo, lists.rider(table, table.ben, "Ser Bors"))
    ride_pass(table, bout, *MISS, *MISS)
    assert "restores everyone’s Health" not in table.nora.reads("tourney-contest", melee)
    give(cai, wounds=4)
    assert "Ser Cai is dead. Withdraw" in table.nora.reads("tourney-contest", melee)
