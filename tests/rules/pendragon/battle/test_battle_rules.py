from dataclasses import replace
from fractions import Fraction

import pytest

from rules.pendragon.battle import foes, glory, missiles, raids, rounds
from rules.pendragon.battle.rounds import Losses, Order
from rules.pendragon.battle.tables import tables_of
from tests.loaded_dice import faces
from tests.rules.pendragon.combat.fighters import CHARGER, play, wounds, young
from tests.rules.pendragon.sheets import BOOK

T = tables_of(BOOK)


def fighting(size, deeds, outcome, odds="even"):
    rows = [T.deeds[each] for each in deeds.split()]
    return glory.for_fighting(T.sizes[size], rows, T.outcomes[outcome], T.odds[odds])


def test_the_worked_example_of_a_battle():
    share = fighting("medium", "critical success failure disengaged", "victory")
    assert glory.total([share]) == 216
    assert share.working == "Fighting: 30 × (2 + 1 + 0.5 + 0.1) × 2 (decisive victory)"


@pytest.mark.parametrize(
    ("size", "deeds", "outcome", "odds", "expected"),
    [
        ("small", "success", "indecisive", "even", 15),
        ("large", "fumble rear", "indecisive", "fewer", 34),  # 33.75
        ("huge", "critical", "defeat", "far-fewer", 120),
        ("huge", "success", "indecisive", "more", 45),
        ("small", "success", "indecisive", "far-more", 8),  # 7.5
        ("small", "failure failure failure", "indecisive", "even", 23),  # Not 8 + 8 + 8.
        ("huge", "rear", "victory", "far-fewer", 0),
    ],
)
def test_glory_is_multiplied_and_rounded_once(size, deeds, outcome, odds, expected):
    assert glory.total([fighting(size, deeds, outcome, odds)]) == expected


def test_a_battalion_leader_has_a_third_of_the_army_commanders_glory():
    terms = T.sizes["medium"], 4, T.outcomes["victory"]
    assert glory.for_command(*terms, T.command["army"]).amount == 240
    assert glory.for_command(*terms, T.command["battalion"]).amount == 80


def test_the_commanders_modifiers():
    assert [each.modifier for each in T.odds.values()] == [-10, -5, 0, 5, 10]
    assert [each.modifier for each in T.ground.values()] == [0, 10, -10]
    assert [each.modifier for each in T.commanders.values()] == [5, 0, -5, -10]


@pytest.mark.parametrize(
    ("dice", "modifier", "retreat"),
    [
        ((1, 1, 1), -15, "we-rout"),
        ((1, 1, 2), -10, None),
        ((1, 2, 2), -10, None),
        ((2, 2, 2), -5, "we-retreat"),
        ((1, 2, 3), -5, None),
        ((2, 3, 3), -5, None),
        ((3, 3, 3), 0, None),
        ((4, 4, 4), 0, None),
        ((4, 4, 5), 5, None),
        ((4, 5, 6), 5, None),
        ((5, 5, 5), 5, "they-retreat"),
        ((5, 5, 6), 10, None),
        ((5, 6, 6), 10, None),
        ((6, 6, 6), 15, "they-rout"),
    ],
)
def test_events(dice, modifier, retreat):
    _, event, found = rounds.roll_event(T, faces(*dice))
    assert (event.modifier, found and found.slug) == (modifier, retreat)


def test_what_each_of_the_leaders_results_allows():
    assert {slug: (rounds.orders(each), each.modifier) for slug, each in T.leader.items()} == {
        "critical": ([Order.CHARGE, Order.WITHDRAW], 0),
        "success": ([Order.FIGHT, Order.WITHDRAW], 0),
        "failure": ([Order.FIGHT], 0),
        "fumble": ([Order.FIGHT], -5),
    }


def test_the_fate_of_a_hundred_followers():
    assert {slug: rounds.losses(100, each) for slug, each in T.followers.items()} == {
        "critical": Losses(captives=20),
        "success": Losses(2, 8),
        "failure": Losses(10, 25, 15),
        "fumble": Losses(50, 0, 25),
    }


def test_no_more_are_lost_than_there_were():
    worst = replace(T.followers["fumble"], wounded=100)
    for fate in (*T.followers.values(), worst):
        assert all(rounds.losses(men, fate).total <= men for men in range(30))


@pytest.mark.parametrize(
    ("face", "retreats", "expected"),
    [
        (2, "", "defeat"),
        (3, "", "indecisive"),
        (18, "", "indecisive"),
        (19, "", "victory"),
        (7, "we-retreat", "defeat"),
        (1, "we-rout", "defeat"),
        (13, "we-retreat we-rout", "indecisive"),
        (14, "they-retreat", "victory"),
        (14, "they-rout we-retreat", "victory"),
        (13, "they-retreat they-retreat", "indecisive"),
    ],
)
def test_the_outcome(face, retreats, expected):
    modifier = rounds.outcome_modifier(T.retreats[each] for each in retreats.split())
    assert rounds.roll_outcome(T, modifier, faces(face))[1].slug == expected


def test_the_enemy_tables():
    def rolled(enemy):
        return [foes.roll_foe(enemy, BOOK, faces(face)).slug for face in range(1, 21)]

    saxons = ["saxon-warrior"] * 16 + ["saxon-chieftain"] * 2 + ["berserker"] * 2
    men = ["foot-soldier"] * 6 + ["sergeant"] * 4
    knights = ["young-knight"] * 4 + ["average-knight"] * 4 + ["notable-knight", "famous-knight"]
    assert (rolled("table:saxon"), rolled("table:british")) == (saxons, men + knights)
    assert foes.roll_foe("foe:pict", BOOK, faces()).slug == "pict"


def test_a_knight_charges_when_he_may_and_otherwise_fights_as_before():
    rider, walker = young(horse=CHARGER), young()
    assert foes.usual_way(foes.ways(rider, may_charge=True), "attack:sword").key == "charge:lance"
    assert foes.usual_way(foes.ways(rider, may_charge=False), "charge:lance").key == "attack:sword"
    assert foes.usual_way(foes.ways(rider, may_charge=False), "evade:").key == "evade:"
    assert foes.usual_way(foes.ways(walker, may_charge=True)).key == "attack:sword"
    unarmed = replace(walker, gear=replace(walker.gear, weapons=()))
    assert [each.key for each in foes.ways(unarmed, may_charge=True)] == ["evade:"]


def test_only_a_mounted_foe_with_a_lance_meets_the_first_charge_with_one():
    def way(slug, is_first):
        declared = foes.declared_by(BOOK.foes[slug], young(), is_first_charge=is_first)
        return foes.Way(declared).key

    assert way("young-knight", True) == "charge:lance"
    assert way("young-knight", False) == "attack:sword"
    assert way("saxon-warrior", True) == "attack:axe"


@pytest.mark.parametrize(
    ("key", "dice", "expected"),
    [
        ("attack:sword", (15, 15, 1, 1, 1, 1), "critical"),
        ("attack:sword", (7, 12, 1, 1, 1, 1, 1, 1), "success"),  # A partial one.
        ("attack:sword", (16, 15), "failure"),
        ("attack:sword", (20, 15), "fumble"),
        ("evade:", (5, 15), "disengaged"),
        ("evade:", (19, 15), "failure"),
    ],
)
def test_a_knights_own_roll_decides_the_rounds_glory(key, dice, expected):
    [mine] = (each.declared for each in foes.ways(young(), may_charge=False) if each.key == key)
    theirs = foes.declared_by(BOOK.foes["saxon-warrior"], young(), is_first_charge=False)
    assert foes.result_of(mine, play([mine, theirs], *dice).fates["K"]) == expected


def shot(*loaded, horse="charger"):
    """A Pict's Javelin 18 is 13 against a shield, and deals 1d6. A bandit's Bow is 3, and 3d6."""
    dice, foe = faces(*loaded[1:]), BOOK.foes[loaded[0]]
    knight = young(horse=CHARGER if horse else None, armor=replace(young().gear.armor, points=4))
    exchange = missiles.shoot(foe, knight, BOOK.horses.get(horse), dice)
    assert not dice.left
    return wounds(exchange)["K"], exchange.fates["K"].is_unhorsed


def test_an_odd_missile_hits_the_horse_and_an_even_one_the_rider():
    assert shot("pict", 14) == ([], False)
    assert shot("pict", 12, 6) == ([2], False)
    assert shot("pict", 11, 6) == ([], False)
    assert shot("pict", 11, 6, horse="") == ([2], False)


def test_a_major_wound_fells_the_horse_and_its_rider():
    # A critical: 8 or 9 doubled, less 5 armor, against CON 12. The fall is 3.
    assert shot("bandit", 3, 2, 3, 3) == ([], False)
    assert shot("bandit", 3, 3, 3, 3, 3) == ([3], True)


def test_the_size_of_a_raid():
    sizes = [raids.roll_size(T, faces(face))[1] for face in (1, 2, 5, 6)]
    assert [(each.glory, each.modifier, each.events, each.knights) for each in sizes] == [
        (50, -5, 1, 5),
        (100, 0, 2, 10),
        (100, 0, 2, 10),
        (150, 5, 3, 20),
    ]


@pytest.mark.parametrize(
    ("knights", "expected"),
    [(4, -10), (5, -5), (9, -5), (10, 0), (20, 0), (21, 5), (30, 5), (31, 10)],
)
def test_the_defenders_numbers_against_a_raid_that_needs_ten_knights(knights, expected):
    found = raids.strength(T, T.raids["medium"], {"knights": knights})
    assert (found.modifier if found else 0) == expected


def test_kin_and_levy_count_as_parts_of_a_knight():
    assert raids.in_knights(T, {"knights": 2, "kin": 9, "levy": 45}) == Fraction(13, 2)
