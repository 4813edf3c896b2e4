"""What may be ticked on a roll, and what stays switched on at the sheet."""

import pytest

from campaigns.problems import Refusal
from rules.sifrp.character import states
from rules.sifrp.character.derived import Derived
from rules.sifrp.rolling import special_tests
from tests.rules.sifrp.effects.hero import BOOK, hero, on_offer, planned, ready, shown


@pytest.mark.parametrize(
    ("test", "boxes", "message"),
    [
        ("will", ["fury"], "does not apply"),
        ("mace", ["no-such-thing"], "does not apply"),
        ("mace", ["two-hands"], "does not apply"),
        ("mace", ["courage-found"], "does not apply"),
        ("mace", ["lucky"], "does not apply"),
        ("mace", ["fury=2"], "at most 1"),
        ("mace", ["fury=-1"], "at most 1"),
        ("mace", ["fury", "charge"], "Choose one of"),
        ("mace", ["ironmen-fury"], "used in this scene"),
        ("mace", ["pious:The Seven"], "used today"),
    ],
)
def test_a_box_that_is_not_to_be_had_is_refused(test, boxes, message):
    qualities = ("fury", "lucky", "craven", "blood-of-the-ironmen", "pious=The Seven")
    character = hero(*qualities, used=frozenset(["ironmen-fury", "pious:The Seven"]))
    with pytest.raises(Refusal, match=message):
        ready(character, test, *boxes)


@pytest.mark.parametrize(
    "test", ["juggling", "attack:mace/0", "deed:artist/0", "language:Ghiscari"]
)
def test_a_roll_that_the_character_does_not_have_is_refused(test):
    with pytest.raises(Refusal, match="no such test"):
        ready(hero(), test)


@pytest.mark.parametrize("whose", ["disposition", "their_disposition"])
def test_an_unknown_disposition_is_refused(whose):
    with pytest.raises(Refusal, match="no such disposition"):
        ready(hero(), "technique:charm", **{whose: "smitten"})


def test_a_box_that_would_be_refused_says_why_beforehand():
    trading = on_offer(planned(hero("long-blade-fighter-i", long_blades=0), "longsword"))
    assert "has 0 bonus dice" in trading["long-blade-degree"].barred
    divided = on_offer(planned(hero(), "maul"))["divided"]
    assert (divided.barred, divided.sources) == ("Not possible because of Slow", ())
    wary = planned(hero(), "mace", opponent=hero("danger-sense"))
    assert on_offer(wary)["surprise"].barred == "Not possible with Tester's Danger Sense"


def test_a_box_that_adds_a_rank_of_0_is_not_offered():
    assert "first-round" not in on_offer(planned(hero("haunted", memory=0), "mace"))


@pytest.mark.parametrize(
    ("quality", "their_status", "pool"),
    [
        ("favored-of-nobles", 4, "4D+3B"),
        ("favored-of-nobles", 3, "4D+2B"),
        ("favored-of-smallfolk", 4, "4D+2B"),
        ("favored-of-smallfolk", 3, "4D+3B"),
        ("bastard-born", 5, "4D+2B-1D"),
        ("bastard-born", 4, "4D+2B"),
    ],
)
def test_a_known_opponents_status_needs_no_box(quality, their_status, pool):
    prepared = ready(hero(quality), "technique:charm", opponent=hero(status=their_status))
    assert shown(prepared) == pool
    assert not any(box.sources for box in on_offer(prepared).values())


@pytest.mark.parametrize(("holding", "pool"), [("dagger", "4D+2B+1"), ("buckler", "4D+2B")])
def test_nor_does_whether_they_hold_a_shield(holding, pool):
    foe = hero(holding=holding)
    assert shown(ready(hero("long-blade-fighter-i"), "longsword", opponent=foe)) == pool


def test_each_thing_that_shaped_a_test_has_a_line():
    test = ready(hero("furtive", wounds=1), "sneak").test
    lines = ["4D Stealth", "+2B Sneak", "-1D wound", "+4 Furtive", "re-roll every 1: Furtive"]
    assert [str(line) for line in test.lines] == lines


def test_allowances_of_1s_add_up():
    assert shown(ready(hero("attractive", "marked", "maimed=Arm"), "charm")) == "4D+2B ones:2 sixes"
    both = hero("dexterous", "danger-sense")
    assert shown(ready(both, "deed:combat-initiative")) == "4D+2B ones:all"


def test_a_sheet_has_switches_for_its_own_qualities_and_counts_anointed():
    character = hero("anointed", "sinister", "fear=Fire", used=frozenset(["anointed"]))
    barred = {each.key: each.barred for each in states.switches(Derived(character))}
    assert barred == {
        "anointed": "Used today",
        "first-round": "",
        "fear-present:Fire": "",
        "fear-overcome": "",
    }
    assert states.switches(Derived(hero())) == []


def test_a_state_ends_its_rivals():
    character = hero(states="drunk intrigue mounted")
    assert states.changed(character, ["sobering", "combat", "-mounted"]) == {"sobering", "combat"}


def test_a_daily_use_outlasts_a_scene_and_a_fights_use_does_not():
    assert states.outlasts(BOOK.situations["lucky"].per, "scene")
    assert not states.outlasts(BOOK.situations["lucky"].per, "day")
    assert not states.outlasts(BOOK.situations["ironmen-fury"].per, "scene")
    assert states.outlasts(BOOK.situations["audience-offended"].ends, "month")


def test_the_sheet_shows_numbers_that_a_circumstance_would_change():
    assert dict(states.contingencies(Derived(hero("naive", "blood-of-valyria")))) == {
        "Against Deception": "Intrigue Defense 9",
        "Against fire or heat": "Passive Endurance 18",
    }


@pytest.mark.parametrize(
    ("key", "setting"),
    [
        ("fear/0", {"states": "fear-present:Fire"}),
        ("bound-to-the-bottle/2", {"states": "drunk"}),
        ("catch-breath", {"damage": 1}),
        ("recover-injuries", {"injuries": 1}),
        ("recover-wounds", {"wounds": 1}),
    ],
)
def test_a_special_test_is_called_for_only_when_there_is_something_to_get_over(key, setting):
    well, unwell = (hero("fear=Fire", "bound-to-the-bottle", **each) for each in ({}, setting))
    special_test = special_tests.known_to(well)[key]
    assert not special_tests.is_called_for(well, special_test)
    assert special_tests.is_called_for(unwell, special_test)
