"""Sir Elad has 28 Hit Points, CON 14 and Healing Rate 3. Ben's Lady Nia heals at 12."""

import pytest

from campaigns.models import Event
from dice.services import allow_real_dice
from knights.models import Knight
from tests.knights.cast import knight
from tests.knights.play_helpers import undo_listed
from tests.table import rolling, text


@pytest.fixture
def nia(round_table):
    skills = {"first-aid": 12, "chirurgery": 12}
    return knight(round_table, round_table.ben, name="Lady Nia", skills=skills)


def hurt(table, who, blow):
    table.nora.does("knight-blow", who, blow=blow)
    return who.wounds.last().pk


def now(who):
    """Hit Points, and whether Chirurgery is needed."""
    who = Knight.objects.get(pk=who.pk)
    total = who.attributes["siz"] + who.attributes["con"]
    return total - sum(each.left for each in who.wounds.all()), who.needs_chirurgery


def stored(who):
    who = Knight.objects.get(pk=who.pk)
    state = who.needs_chirurgery, who.chirurgery_roll, who.weeks_tended
    return state, who.attributes, list(who.wounds.values())


def test_the_worked_example_is_played_by_two_players(round_table, elad, nia):
    wound, ben = hurt(round_table, elad, 20), round_table.ben
    assert now(elad) == (8, True)
    assert "Lady Nia: 12 (60%)" in ben.reads("healing")
    with rolling(7, 2):
        said = text(ben.does("knight-first-aid", elad, wound=wound, healer=nia.pk))
    assert "heals 2 Hit Points. Hit Points: 10 of 28." in said
    with rolling(15):
        ben.does("knight-chirurgery", elad, healer=nia.pk)
    with rolling(4):
        round_table.ada.does("knight-rest", elad, weeks=1)
    assert now(elad) == (9, True)


def test_first_aid_is_once_a_wound_on_its_day_and_from_someone_else(round_table, elad, nia):
    first, second = hurt(round_table, elad, 5), hurt(round_table, elad, 4)
    ada, ben = round_table.ada, round_table.ben
    assert "themselves" in ada.is_refused("knight-first-aid", elad, wound=first, healer=elad.pk)
    assert "your own" in ada.is_refused("knight-first-aid", elad, wound=first, healer=nia.pk)
    assert "your own" in ada.is_refused("knight-first-aid", elad, wound=first, healer="other")
    with rolling(13):
        ben.does("knight-first-aid", elad, wound=first, healer=nia.pk)
    assert "no more" in ben.is_refused("knight-first-aid", elad, wound=first, healer=nia.pk)
    round_table.nora.does("pass-time", span="day")
    assert "on the day" in ben.is_refused("knight-first-aid", elad, wound=second, healer=nia.pk)
    assert now(elad) == (19, False)


def test_an_unconscious_healer_is_not_offered_and_cannot_roll(round_table, elad, nia):
    wound, _ = hurt(round_table, elad, 5), hurt(round_table, nia, 25)
    assert "Lady Nia: 12" not in round_table.ben.reads("healing")
    said = round_table.ben.is_refused("knight-first-aid", elad, wound=wound, healer=nia.pk)
    assert "unconscious" in said


def test_a_fumble_with_a_real_die_hurts_and_calls_for_chirurgery(round_table, elad, nia):
    allow_real_dice(True, by=round_table.nora.seat)
    wound = hurt(round_table, elad, 5)
    with rolling(3):
        round_table.ben.does("knight-first-aid", elad, wound=wound, healer=nia.pk, faces="20")
    assert now(elad) == (20, True)


def test_chirurgery_is_once_a_week_until_the_narrator_ends_it(round_table, elad, nia):
    hurt(round_table, elad, 20)
    nora, ben = round_table.nora, round_table.ben
    with rolling(7):  # A critical, at 12 less 5.
        ben.does("knight-chirurgery", elad, healer=nia.pk, is_dirty="on")
    assert "this week" in ben.is_refused("knight-chirurgery", elad, healer=nia.pk)
    with rolling(3):
        nora.does("knight-rest", elad, weeks=2, healer="other", skill=8)
    assert now(elad) == (8 + 6 + 3, True)
    assert "2 successful weeks" in nora.reads("healing")
    round_table.ada.does("knight-exert", elad, effort="moderate")
    nora.does("knight-needs-chirurgery", elad, is_needed="no")
    assert now(elad) == (15, False)
    assert "does not need" in round_table.ada.is_refused("knight-exert", elad, effort="light")


def test_a_rest_from_an_old_page_is_refused(round_table, elad):
    hurt(round_table, elad, 9)
    round_table.nora.does("knight-rest", elad, weeks=1, seen=19)
    assert "now has 22" in round_table.ada.is_refused("knight-rest", elad, weeks=1, seen=19)


def test_the_party_rests_together_but_for_the_dying(round_table, elad, nia):
    kay, bors = (knight(round_table, name=name) for name in ("Sir Kay", "Sir Bors"))
    for who, blow in ((elad, 14), (kay, 7), (bors, 30)):
        hurt(round_table, who, blow)
    form = {"weeks": 8, "seen": round_table.nora.get("healing").context["page"].party_version}
    with rolling(*[5] * 5):
        round_table.nora.does("knights-rest", healer=nia.pk, **form)
    assert "have changed" in round_table.nora.is_refused("knights-rest", **form)
    assert [now(each) for each in (elad, kay, bors)] == [(28, False), (28, False), (-2, True)]


def test_surviving_a_mortal_wound_costs_three_loss_rolls_and_not_the_life(round_table, elad, nia):
    wound = hurt(round_table, elad, 29)
    assert "within an hour" in round_table.ben.reads("healing")
    assert "dying" in round_table.ada.is_refused("knight-rest", elad, weeks=1)
    with rolling(7, 2, 1, 6, 3):
        round_table.ben.does("knight-first-aid", elad, wound=wound, healer=nia.pk)
    lost = Knight.objects.get(pk=elad.pk).attributes
    assert (lost["siz"], lost["str"], now(elad)) == (13, 12, (1, True))
    with rolling():
        round_table.ada.does("knight-treat", elad, wound=wound, points=1)


def test_the_narrator_hears_what_a_new_day_means_for_the_dying(round_table, elad):
    hurt(round_table, elad, 30)
    assert "the chance of First Aid for Sir Elad" in round_table.nora.reads("narrator")
    round_table.nora.does("pass-time", span="day")
    assert "decides whether Sir Elad has died" in round_table.ada.reads("log")
    assert "the chance of First Aid" not in round_table.nora.reads("narrator")


@pytest.mark.parametrize("is_aided", [True, False])
def test_someone_who_passed_out_wakes_with_healing_or_after_the_scene(
    round_table, elad, nia, is_aided
):
    wound = hurt(round_table, elad, 18)
    with rolling(11, 6):
        round_table.ada.does("knight-major-wound", elad, wound=wound)
    assert "unconscious" in round_table.ada.is_refused("knight-roll", elad, stat="skill:sword")
    if is_aided:
        with rolling(3, 1):
            round_table.ben.does("knight-first-aid", elad, wound=wound, healer=nia.pk)
    else:
        round_table.nora.does("pass-time", span="scene")
    round_table.ada.does("knight-roll", elad, stat="skill:sword")


def test_each_act_of_healing_is_undone_whole(round_table, elad, nia):
    wound, by = hurt(round_table, elad, 29), {"healer": nia.pk}
    acts = [
        ("knight-first-aid", {"wound": wound, **by}, (12, 3, 1, 2, 4)),
        ("knight-chirurgery", by, (20, 1)),
        ("knight-rest", {"weeks": 3, **by}, (1, 3, 12)),
        ("knight-exert", {"effort": "strenuous"}, ()),
        ("knight-needs-chirurgery", {"is_needed": "no"}, ()),
    ]
    done = []
    for name, form, dice in acts:
        before = stored(elad)
        with rolling(*dice):
            round_table.nora.does(name, elad, **form)
        assert stored(elad) != before
        done.append((round_table.last_event, before))
    for event, before in reversed(done):
        assert undo_listed(round_table, event) == []
        assert stored(elad) == before


def test_undoing_a_grave_wound_takes_its_chirurgery_too(round_table, elad, nia):
    hurt(round_table, elad, 15)
    blow = round_table.last_event
    with rolling(3):
        round_table.ben.does("knight-chirurgery", elad, healer=nia.pk)
    roll, result = undo_listed(round_table, blow)
    assert roll.startswith("Chirurgery 12: rolled 3.")
    assert result.startswith("Lady Nia gives Chirurgery to Sir Elad.")
    assert stored(elad)[0] == (False, "", 0)
    assert not Event.objects.in_force().filter(kind="healer-roll").exists()


def test_the_pages_queries_do_not_grow_with_the_wounded(round_table, elad, nia):
    hurt(round_table, elad, 15)
    round_table.nora.reads("healing")
    few = round_table.nora.queries("healing")
    for _ in range(3):
        hurt(round_table, knight(round_table), 15)
    assert round_table.nora.queries("healing") == few
