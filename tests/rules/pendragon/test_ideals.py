"""Who holds an ideal, and what it brings."""

import pytest

from rules.pendragon.derived import derive
from rules.pendragon.ideals import attained, ideal_progress
from tests.rules.pendragon.sheets import sheet

# Its virtues, then Hit Points, damage dice, damage, Healing Rate and Move from 24, 4, 0, 2 and 2.
RELIGIONS = {
    "british-christian": ("chaste energetic generous modest temperate", (27, 4, 2, 2, 2)),
    "roman-christian": ("chaste forgiving merciful modest temperate", (30, 4, 0, 2, 2)),
    "british-pagan": ("lustful energetic generous honest proud", (24, 4, 0, 4, 2)),
    "wotanic": ("generous proud worldly reckless indulgent", (24, 5, 0, 2, 2)),
    "heathen": ("vengeful honest arbitrary proud worldly", (24, 4, 0, 3, 4)),
    "jewish": ("chaste energetic just prudent temperate", (27, 4, 0, 3, 2)),
    "arian": ("chaste honest just merciful temperate", (24, 4, 0, 2, 2)),
}


def held(*role, **more):
    return [each.ideal.name for each in attained(sheet(*role, **more))]


def short(ideal, **more):
    return next(each.short for each in ideal_progress(sheet(**more)) if each.ideal.slug == ideal)


@pytest.mark.parametrize("religion", RELIGIONS)
def test_five_virtues_at_sixteen_earn_a_religions_bonus(religion):
    virtues, expected = RELIGIONS[religion]
    devout = dict.fromkeys(virtues.split(), 16)
    it = derive(sheet("lady", religion, valorous=0, **devout))
    assert (it.hit_points, it.damage_dice, it.damage_bonus, it.healing_rate, it.move) == expected
    for lapsed in devout:
        assert short("religious", religion=religion, **devout | {lapsed: 15}) == 1


def test_chivalry_takes_eighty_and_is_not_for_ladies():
    traits = {"energetic": 14, "generous": 14, "just": 13, "merciful": 13, "modest": 13}
    assert (held(**traits, valorous=13), held(**traits, valorous=12)) == (["Chivalric"], [])
    assert derive(sheet(**traits, valorous=13)).armor_bonus == 3
    assert held("lady", **traits, valorous=13) == []


def test_a_gentlewoman_is_a_lady():
    traits = {"chaste": 14, "energetic": 14, "honest": 13, "modest": 13, "prudent": 13}
    assert held("lady", **traits, temperate=13) == ["Gentlewoman"]
    assert held("lady", **traits, temperate=12) == held(**traits, temperate=13) == []


def test_arbitrary_replaces_the_lowest_pugnacious_trait_even_for_the_worse():
    traits = dict.fromkeys(
        ["vengeful", "generous", "proud", "reckless", "trusting", "valorous"], 14
    )
    assert short("pugnacious", **traits, arbitrary=9) == 1
    assert short("pugnacious", **traits | {"proud": 2}, arbitrary=10) == 0


def test_the_player_picks_between_ideals_that_exclude_each_other():
    both = dict.fromkeys(["generous", "valorous", "energetic", "vengeful"], 20)
    assert held(**both) == ["Chivalric"]
    assert held(**both, picks=("pugnacious",)) == ["Pugnacious"]
    both = dict.fromkeys(["chaste", "energetic", "generous", "modest", "temperate"], 16)
    both |= {"honest": 18, "valorous": 0}
    assert (held(**both), held(**both, picks=("romantic",))) == (["Religious"], ["Romantic"])


@pytest.mark.parametrize(
    ("passion", "value", "lacking"),
    [
        *[(name, 16, 14) for name in ("Love (Elaine)", "amour: Isolde", "Adoration (Ladies)")],
        *[(name, 16, 20) for name in ("Love (family)", "Love of Family", "Love (God)", "Honor")],
        ("Love (Elaine)", 15, 20),
    ],
)
def test_a_notable_love_for_one_person_stands_in_for_a_romantic_trait(passion, value, lacking):
    assert short("romantic", passions={passion: value}) == lacking
