"""Each weapon's effect. K deals 4d6, and the foe has SIZ 14, chainmail and a shield."""

from dataclasses import replace

import pytest

from campaigns.problems import Refusal
from rules.pendragon.combat import choices
from rules.pendragon.combat.fighters import Gear, Worn
from rules.pendragon.combat.hits import damage_of
from rules.pendragon.combat.modifiers import d20_of
from rules.pendragon.foes import fighter_of
from tests.rules.pendragon.combat.fighters import (
    CHAINMAIL,
    CHARGER,
    average,
    declare,
    fighter,
    play,
    saxon,
    wounds,
    young,
)
from tests.rules.pendragon.sheets import BOOK, sheet

PLATE, LEATHER = Worn(16, -12, "plate"), Worn(4, -5)
FOE = declare(average(), "sword", "K")
TARGET = declare(average(), "sword", tactic="busy")


def wielding(weapon, **more):
    return declare(young(skills={BOOK.weapons[weapon].skill: 15}, **more), weapon, "Foe")


@pytest.mark.parametrize(
    ("weapon", "armor", "damage"),
    [
        ("sword", CHAINMAIL, "4d6"),
        ("spear", CHAINMAIL, "4d6"),
        ("dagger", CHAINMAIL, "3d6"),
        ("axe", CHAINMAIL, "4d6"),
        ("mace", CHAINMAIL, "5d6"),
        ("mace", PLATE, "4d6"),
        ("flail", CHAINMAIL, "5d6"),
        ("flail", LEATHER, "4d6"),
        ("hammer", PLATE, "5d6"),
        ("hammer", CHAINMAIL, "4d6"),
        ("morning-star", CHAINMAIL, "6d6"),
        ("great-axe", LEATHER, "5d6"),
        ("great-sword", LEATHER, "5d6"),
        ("great-spear", LEATHER, "4d6"),
        ("javelin", LEATHER, "2d6"),
        ("bow", LEATHER, "3d6"),
        ("light-crossbow", LEATHER, "1d6+10"),
        ("medium-crossbow", LEATHER, "1d6+13"),
        ("heavy-crossbow", LEATHER, "1d6+16"),
    ],
)
def test_damage(weapon, armor, damage):
    foe = declare(average(armor=armor), "sword", "K")
    assert str(damage_of(wielding(weapon), foe)[0]) == damage


def test_no_weapon_deals_less_than_a_die():
    small = fighter("K", (6, 10, 6, 10), {"javelin": 10})
    assert str(damage_of(declare(small, "javelin"))[0]) == "1d6"


def test_ideals_add_to_a_sword_and_a_charge_but_not_to_a_bow():
    wotanic = sheet(
        religion="wotanic", generous=16, proud=16, worldly=16, reckless=16, indulgent=16, valorous=2
    )
    who = young(base=wotanic, horse=CHARGER)
    declared = declare(who, "sword"), declare(who, "lance", tactic="charge"), declare(who, "bow")
    assert [str(damage_of(each)[0]) for each in declared] == ["5d6", "7d6", "3d6"]


def test_a_shield_stops_a_die_of_an_axe_and_nothing_of_a_flail():
    assert wounds(play([wielding("axe"), FOE], 9, 5, *[4] * 4, 1, 2))["Foe"] == [4]
    assert wounds(play([wielding("flail"), FOE], 9, 5, *[4] * 5, 1))["Foe"] == [10]


def test_a_two_handed_weapon_leaves_no_shield():
    assert wounds(play([wielding("great-sword"), FOE], 5, 9, *[4] * 5, 1))["K"] == [10]


def test_a_flails_natural_one_hits_its_user():
    foe = declare(saxon("Foe"), "axe", "K")
    assert wounds(play([wielding("flail"), foe], 1, 15, *(3, 3, 3, 2, 2))) == {"K": [3], "Foe": []}


@pytest.mark.parametrize(("weapon", "is_dropped"), [("sword", True), ("mace", False)])
def test_a_fumble_drops_a_sword_and_breaks_the_rest(weapon, is_dropped):
    fate = play([wielding(weapon), declare(saxon("Foe"), "axe", "K")], 20, 15).fates["K"]
    assert (bool(fate.dropped), bool(fate.broken)) == (is_dropped, not is_dropped)
    assert ("sword" in fate.fighter.dropped) == is_dropped


def test_a_tie_breaks_nothing_between_two_swords_or_two_others():
    for pair in ([wielding("sword"), FOE], [wielding("mace"), declare(saxon("Foe"), "axe", "K")]):
        assert not any(each.broken for each in play(pair, 9, 9).fates.values())


def test_two_criticals_hurt_both_past_armor_but_never_kill():
    assert wounds(play([wielding("sword"), FOE], 15, 19, 3, 2)) == {"K": [3], "Foe": [2]}
    frail = fighter("K", (4, 10, 10, 4), {"sword": 15}, wounds=(5,))
    fate = play([declare(frail, "sword", "Foe"), FOE], 15, 19, 3, 1).fates["K"]
    assert fate.fighter.hit_points == 1


def test_paws_strike_twice_and_never_break():
    paws = BOOK.weapons["sword"].model_copy(
        update={"is_sword": False, "is_natural": True, "blows": 2}
    )
    bear = replace(wielding("sword"), weapon=paws)
    assert wounds(play([bear, TARGET], 5, *[3] * 4, *(3, 3, 3, 2)))["Foe"] == [2, 1]
    assert not play([bear, FOE], 9, 9).fates["K"].broken


def test_a_shot_is_unopposed_and_a_shield_is_cover_but_stops_nothing():
    archer = wielding("bow", horse=CHARGER)
    assert d20_of(archer, TARGET).value == 10
    assert d20_of(archer, declare(average(shield=0), "sword")).value == 15
    assert d20_of(archer, replace(TARGET, situations=("cover",))).value == 10
    exchange = play([archer, TARGET], 9, 4, 4, 4)
    assert wounds(exchange)["Foe"] == [2]
    assert exchange.fates["K"].has_shot


def test_a_crossbows_critical_doubles_only_the_die_and_it_must_be_reloaded():
    exchange = play([wielding("medium-crossbow"), TARGET], 10, 4, 1)
    assert wounds(exchange)["Foe"] == [11]
    again = declare(exchange.fates["K"].fighter, "medium-crossbow", "Foe")
    with pytest.raises(Refusal, match="2 more rounds"):
        play([again, TARGET])


@pytest.mark.parametrize(
    ("weapon", "terms", "lost"),
    [
        ("light-crossbow", {}, 1),
        ("bow", {}, 0),
        ("bow", {"is_battle": True}, 1),
        ("javelin", {"is_battle": True}, 0),
    ],
)
def test_some_shots_cost_honor(weapon, terms, lost):
    shooter = wielding(weapon, base=sheet(passions={"Honor": 15}))
    assert play([shooter, TARGET], 19, **terms).fates["K"].honor == lost


def test_a_crossbow_costs_no_honor_in_a_hunt():
    shooter = wielding("light-crossbow", base=sheet(passions={"Honor": 15}))
    boar = declare(fighter_of(BOOK.foes["boar"], BOOK, "Foe"), None, tactic="busy")
    assert not play([shooter, boar], 19).fates["K"].honor


@pytest.mark.parametrize(
    ("declared", "why"),
    [
        (declare(young(), "lance"), "needs a horse"),
        (declare(young(horse=CHARGER), "great-axe"), "on horseback"),
        (declare(young(horse=CHARGER), "sword", tactic="charge"), "a horse and a lance"),
        (declare(young(dropped=("sword",)), "sword"), "on the ground"),
        (declare(young(), None), "needs a weapon"),
        (declare(young(), "bow", tactic="defensive"), "hand weapon"),
        (declare(young(), "bow", "A", "B"), "one target"),
        (declare(young(), "sword", *"ABCD"), "more than 3"),
        (declare(young(), "sword", "A", "B", shares=(10, 6)), "total 15"),
        (declare(young(), "sword", "A", "B", shares=(16, -1)), "total 15"),
        (declare(young(is_down=True), "sword", tactic="berserk"), "standing"),
        (declare(young(wounds=(22,)), "sword"), "unconscious"),
    ],
)
def test_what_cannot_be_declared_says_why(declared, why):
    assert why in choices.why_not(declared)


def test_a_spear_serves_as_a_lance_but_the_usual_weapon_is_the_best_for_the_hand():
    gear = Gear(tuple(BOOK.weapons[each] for each in ("bow", "spear", "sword")))
    rider = replace(young(skills={"lance": 18, "bow": 19, "spear": 6}, horse=CHARGER), gear=gear)
    assert "lance" in [each.slug for each in choices.weapons_of(rider)]
    assert choices.usual_weapon(rider).slug == "sword"
    assert choices.usual_weapon(replace(rider, dropped=("sword",))).slug == "spear"


def test_a_specialty_is_rolled_for_the_weapons_that_it_replaces():
    mine = declare(young(skills={"spear-expertise": 17}), "great-spear", "Foe")
    assert (mine.stat.key, d20_of(mine, FOE).value) == ("skill:spear-expertise", 17)
