"""A bout, through its page."""

import re
from dataclasses import replace

import pytest

from campaigns.models import Event
from campaigns.undo.plans import UndoPlan
from tests.table import rolling
from tests.tourneys import lists
from tests.tourneys.jousts import (
    FALLS,
    MISS,
    ONE_DEGREE,
    STAYS,
    TWO_DEGREES,
    act,
    bout_of,
    choose,
    fresh,
    give,
    ride_pass,
    seen,
)
from tourneys.due import due

BREATH = (3, 3, 3, 3)  # Three degrees.


@pytest.fixture
def aldo(table):
    return lists.rider(table)


@pytest.fixture
def bryn(table, aldo):
    return lists.rider(table, table.ben, "Ser Bryn")


@pytest.fixture
def bout(table, aldo, bryn):
    return bout_of(table, aldo, bryn)


def undo(table, event):
    table.nora.does("undo-event", event, reason="A mistake", seen_plan=UndoPlan.of(event).version)


def main_of(person, bout):
    page = person.get("bout", bout).content.decode()
    main = page[page.index("<main") : page.index("</main")]
    return re.sub(r'value="[\w-]{12,}"|[\w-]{36}', "", main)  # Tokens and ids.


def heard(person):
    events = Event.objects.seen_by(person.seat).filter(kind="joust")
    return " ".join(f"{each.text} {each.details}" for each in events)


def test_the_worked_example(table, bout, aldo, bryn):
    lances, rides = (6, 5, 5, 1, 4, 4, 3, 1), (5, 4, 2, 1, 4, 3, 3, 1)
    ride_pass(table, bout, *lances, *rides, stance="aggressive:2")

    assert due(bout.contest.tourney, table.ben.seat) == "Take the hit"
    page = table.ben.reads("bout", bout)
    assert "takes 14 damage: 6 from the lance, and 8 from the fall" in page
    assert "18 against 13" in page
    act(table.ben, "harm", bout, 1, answer="1", damage=14)

    assert fresh(bout).result == "Ser Aldo unhorses Ser Bryn on pass 1."
    assert (fresh(bryn).injuries, fresh(bryn).damage) == (1, 0)
    assert fresh(bout.contest).champion.subject_id == aldo.pk
    assert "Ser Aldo chooses Aggressive 2" in table.ben.reads(
        "log", scene=bout.contest.tourney.start_id
    )

    undo(table, bout.passes.get().start)
    assert (fresh(bryn).injuries, fresh(bryn).damage, fresh(aldo).glory) == (0, 0, aldo.glory)
    assert fresh(bout).is_ready
    assert not bout.passes.exists()


def test_a_stance_is_unseen_and_can_be_changed_until_the_foe_chooses(table, bout):
    pages = {}
    for stance in ("aggressive:2", "braced:1"):
        choose(table.ada, bout, 0, stance=stance, aim="rider" if "2" in stance else "")
        pages[stance] = [main_of(each, bout) for each in (table.ben, table.nora)]
    assert pages["aggressive:2"] == pages["braced:1"]
    assert "Braced" not in heard(table.nora)
    assert "has chosen Braced 1" in table.ada.reads("bout", bout)
    assert (
        table.ben.post("bout-stance", bout, side=0, seen="x", stance="braced:1").status_code == 403
    )


def test_a_second_tap_does_not_ride_the_next_pass(table, bout):
    before = seen(bout)
    ride_pass(table, bout, *MISS, *MISS)
    refusal = table.ben.is_refused("bout-stance", bout, side=1, seen=before, stance="standard:1")
    assert "moved on" in refusal


def test_damage_is_on_the_sheet_between_passes_and_degrees_decide_the_third(table, bout, bryn):
    ride_pass(table, bout, *TWO_DEGREES, *MISS, *STAYS)
    assert "between passes" in table.ben.is_refused("bout-yield", bout, side=1, seen=seen(bout))
    act(table.ben, "harm", bout, 1, *BREATH, answer="0", damage=6)
    assert fresh(bryn).damage == 3
    ride_pass(table, bout, *MISS, *ONE_DEGREE, *STAYS, 1, 1, 1, 1)
    assert fresh(bryn).damage == 2
    ride_pass(table, bout, *MISS, *MISS)
    assert (fresh(bout).result, fresh(bryn).damage) == (
        "Ser Aldo beats Ser Bryn by 2 degrees to 1.",
        0,
    )

    undo(table, bout.passes.get(number=2).start)
    assert (bout.passes.count(), fresh(bout).winner, fresh(bryn).damage) == (1, None, 3)


def test_the_settings(table, aldo):
    bare = replace(lists.RIDER, goods=[])
    bout = bout_of(table, aldo, lists.rider(table, table.ben, "Ser Bryn", bare))
    table.nora.does("joust-settings", bout.contest, shield_hurts="on")
    for _ in range(2):
        ride_pass(table, bout, *MISS, *MISS)
    ride_pass(table, bout, *ONE_DEGREE, *MISS, *STAYS)
    act(table.ben, "harm", bout, 1, *BREATH, answer="0", damage=8)
    assert "pass 4" in table.ada.reads("bout", bout)


def test_after_a_second_double_fall_they_fight_on_foot(table, bout, aldo, bryn):
    for breaths in (BREATH * 2, ()):
        ride_pass(table, bout, *ONE_DEGREE, *ONE_DEGREE, *FALLS, *FALLS)
        act(table.ada, "harm", bout, 0, answer="1", damage=8)
        act(table.ben, "harm", bout, 1, *breaths, answer="1", damage=8)
        give(aldo, injuries=0)
        give(bryn, injuries=0)
    assert due(bout.contest.tourney, table.nora.seat) == "Name the winner"
    assert "Start the fight" in table.nora.reads("bout", bout)
    table.nora.does("bout-on-foot", bout, seen=seen(bout))
    assert table.campaign.scenes.get().sides.count() == 2
    assert table.campaign.scenes.get().is_sporting
    act(table.nora, "winner", bout, 1)
    assert fresh(bout).winner.entrant.subject_id == bryn.pk


def test_the_narrators_knights_settle_a_fight_on_foot_by_dice(table):
    # Too tough to be knocked out. Five dice beat any stance, and three 1s fail any Ride test.
    tough = replace(lists.RIDER, ranks=lists.RIDER.ranks | {"fighting": 5, "endurance": 10})
    bout = bout_of(table, *(lists.npc(table, name, tough) for name in ("Ser Cole", "Ser Dunn")))
    both_fall = (1, 1, *[5, 4, 4, 4, 1] * 2, *FALLS, *FALLS)
    with rolling(*both_fall, *[6] * 20, *both_fall, *[1] * 6, *[2] * 6):
        table.nora.does("bout-ride", bout, seen=seen(bout), to_the_end="on")
    assert fresh(bout).result == "Ser Dunn beats Ser Cole on foot."


def test_yielding(table, bout):
    act(table.ben, "yield", bout, 1)
    assert fresh(bout).result == "Ser Bryn yields to Ser Aldo."
    assert "is over" in table.ada.is_refused("bout-yield", bout, side=0, seen=seen(bout))


def test_glory_and_real_dice_for_a_rider_who_rolls_by_hand(table, bout, aldo):
    table.campaign.allows_real_dice = True
    table.campaign.save()
    give(aldo, glory=3, destiny=0)
    ride_pass(table, bout, by_hand="on")
    assert "Spend Glory" in table.ada.reads("bout", bout)
    sent = {"step": "lance", "tick-glory": 2}
    asked = {"side": 0, "seen": seen(bout), **sent}
    assert "needs 6 numbers" in table.ada.is_refused("bout-roll", bout, faces="1 1 1 1", **asked)
    assert "not apply" in table.ada.is_refused("bout-roll", bout, **asked, **{"tick-surprise": 1})

    act(table.ada, "roll", bout, 0, *MISS, *STAYS, faces="1 1 1 5 4 4", **sent)
    assert (fresh(aldo).glory, bout.passes.get().read().runs[0].lance.result.total) == (1, 13)
    undo(table, Event.objects.filter(kind="joust").first())
    assert fresh(aldo).glory == 3


def test_a_falling_rider_can_burn_destiny_to_stay_on(table, bout, bryn):
    give(bryn, destiny=1)
    ride_pass(table, bout, *ONE_DEGREE, *MISS, *FALLS)
    assert "Burn Destiny to succeed" in table.ben.reads("bout", bout)
    act(table.ben, "change", bout, 1, roll="ride", change="burn-succeed")
    assert (fresh(bryn).destiny, fresh(bryn).destiny_burned, fresh(bryn).damage) == (0, 1, 0)
    assert "pass 2" in table.ben.reads("bout", bout)


def test_a_lucky_rider_is_asked_after_a_miss(table):
    lucky = replace(lists.RIDER, qualities=[*lists.RIDER.qualities, "lucky"])
    bout = bout_of(table, lists.rider(table, recipe=lucky), lists.rider(table, table.ben, "Bryn"))
    ride_pass(table, bout, *MISS, *MISS)
    assert "Keep the roll" in table.ada.reads("bout", bout)
    act(table.ada, "change", bout, 0, *ONE_DEGREE, *STAYS, roll="lance", change="lucky")
    assert bout.passes.get().read().runs[0].degrees == 1
    ride_pass(table, bout, *MISS, *MISS)  # It is used for today.
    assert "pass 3" in table.ada.reads("bout", bout)


def test_a_cheat_who_is_caught_forfeits(table, bout):
    ride_pass(table, bout, *MISS, *MISS, 3, 3, 2, aim="rider")
    assert fresh(bout).result == "Ser Aldo is caught cheating, and forfeits to Ser Bryn."


@pytest.mark.parametrize("is_npc", [False, True])
def test_only_the_cheat_and_the_narrator_know_of_unnoticed_cheating(table, is_npc):
    cheat = lists.npc(table, "Ser Aldo", visibility="open") if is_npc else lists.rider(table)
    bout = bout_of(table, cheat, lists.rider(table, table.ben, "Ser Bryn"))
    choose(table.nora if is_npc else table.ada, bout, 0, aim="rider")
    choose(table.ben, bout, 1, *MISS, *MISS, 3, 2, 2)
    for person, knows in ((table.nora, True), (table.ada, not is_npc), (table.ben, False)):
        assert ("aims at the rider" in heard(person)) == knows
        assert ("aims at the rider" in person.reads("bout", bout)) == knows


def test_a_cheat_can_kill_the_horse(table, bout, bryn):
    ride_pass(table, bout, *TWO_DEGREES, *MISS, aim="horse")
    act(table.ben, "harm", bout, 1, 1, 1, 1, answer="0", damage=8)
    horse = bryn.items.get(entry="sifrp/gear/courser")
    assert (horse.damage, fresh(bout).result) == (12, "Ser Aldo unhorses Ser Bryn on pass 1.")
    undo(table, bout.passes.get().start)
    assert (fresh(horse).damage, fresh(horse).wounds) == (0, 0)


def test_the_winner_may_choose_the_fate_of_a_foe_with_no_health(table, bout):
    ride_pass(table, bout, *TWO_DEGREES, *MISS, *FALLS)
    act(table.ben, "harm", bout, 1, answer="0", damage=14)
    assert "Is knocked out" in table.ada.reads("bout", bout)
    assert table.ben.post("bout-fate", bout, fate="maim").status_code == 403
    table.ada.does("bout-fate", bout, fate="black")
    assert "Ser Bryn must join the Night’s Watch." in table.ben.reads("bout", bout)
    assert "already chosen" in table.ada.is_refused("bout-fate", bout, fate="death")


def test_a_pass_against_a_hidden_knight_is_one_tap_and_shows_none_of_its_numbers(table, aldo):
    master = replace(lists.RIDER, ranks=lists.RIDER.ranks | {"animal-handling": 7})
    bouts = [bout_of(table, aldo, lists.npc(table, recipe=each)) for each in (lists.RIDER, master)]
    weak, strong = (main_of(table.ada, each) for each in bouts)
    assert weak[weak.index("Unhorse") :] == strong[strong.index("Unhorse") :]

    choose(table.ada, bouts[1], 0, 1, *TWO_DEGREES, *MISS)
    assert "18 against" in table.nora.reads("bout", bouts[1])
    page = table.ada.reads("bout", bouts[1])
    assert "pass 2" in page
    assert not re.search(r"18 against (\w+ \()?\d", page)
    assert heard(table.ada).count("'notation'") == 1
    assert heard(table.nora).count("'notation'") == 2


def test_the_narrator_can_ask_to_choose_for_their_knights(table, aldo):
    bout = bout_of(table, aldo, lists.npc(table), narrator_chooses=True)
    choose(table.ada, bout, 0)
    assert due(bout.contest.tourney, table.nora.seat) == "Choose a stance"
    assert "Waiting for Ser Bryn" in table.ada.reads("bout", bout)
    table.nora.does("joust-settings", bout.contest)
    assert "Waiting for Ser Bryn" in table.ada.reads("bout", bout)
    choose(table.nora, bout, 1, *MISS, *MISS, stance="braced:2")
    assert "Chooses Braced 2" in table.ada.reads("bout", bout)


def test_an_undo_that_begins_on_the_bouts_page_leads_back_to_it(table, bout):
    ride_pass(table, bout, *MISS, *MISS)
    back = table.nora.url("bout", bout)
    assert f'?back={back}#undo">Undo pass 1' in table.nora.get("bout", bout).content.decode()


def test_a_knockout_is_told_with_the_damage_that_was_chosen(table, bout, bryn):
    give(bryn, damage=7)  # 5 Health is left, and the fall deals 8.
    ride_pass(table, bout, *ONE_DEGREE, *MISS, *FALLS)
    assert "Take 8 damage" in table.ben.reads("bout", bout)
    act(table.ben, "harm", bout, 1, answer="0", damage=8)
    assert "Takes 8 damage, and has no Health left" in table.ben.reads("bout", bout)


def test_a_cheat_learns_that_a_hidden_foe_is_hurt_but_not_how_much(table, aldo):
    bout = bout_of(table, aldo, lists.npc(table, recipe=replace(lists.RIDER, goods=[])))
    table.nora.does("joust-settings", bout.contest, narrator_chooses="on")
    assert "Your dice, before the stance To hit:" in table.ada.reads("bout", bout)
    choose(table.ada, bout, 0, aim="rider")
    choose(table.nora, bout, 1, *ONE_DEGREE, *MISS, *STAYS, 1, 1, 1, *BREATH)
    page = table.ada.reads("bout", bout)
    assert ("Is hurt by the lance" in page, "Takes" in page) == (True, False)
