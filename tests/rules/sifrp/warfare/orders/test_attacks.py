from dataclasses import replace
from fractions import Fraction

import pytest

from campaigns.problems import Refusal
from rules.entries import EntryMap
from rules.sifrp.warfare import numbers, orders, rounds
from rules.sifrp.warfare.damage import health
from rules.sifrp.warfare.happenings import Burned
from tests.rules.sifrp.warfare.orders.fields import (
    ARCHERS,
    BOOK,
    INFANTRY,
    LEVIES,
    VETERANS,
    blows,
    chance,
    changed,
    difficulties,
    duel,
    field,
    give,
    next_round,
    offer,
    order,
    pool,
    rolls,
    troops,
    words,
)


def test_attack_is_fighting_up_close_and_marksmanship_from_afar():
    near, far = (chance(duel(ARCHERS, gap=gap), order("attack", "b")) for gap in (1, 2))
    assert (near.test.name, near.base_damage.value) == ("Fighting", 1)
    assert (far.test.name, far.base_damage.value) == ("Marksmanship", 5)
    assert offer(duel(gap=2), "attack").why_not == "No foe is next to it."


def test_armor_comes_off_once_after_the_degrees():
    played = give(duel(b=VETERANS), order("attack", "b"), 4, 4, 4, 3)
    assert blows(played) == [("a", "b", 3 * 4 - 3)]
    assert [str(each) for each in rolls(played)[0].damage_lines] == [
        "+4 base damage",
        "×3 degrees",
        "-3 armor",
    ]


def test_a_miss_deals_nothing():
    played = give(duel(), order("attack", "b"), 2, 2, 1, 1)
    assert blows(played) == [("a", "b", None)]
    assert played.field.units["b"] == duel().units["b"]


def test_the_chance_to_hit_is_exact():
    # Of 1,296 throws of four dice, 15 total 6 or less.
    assert chance(duel(), order("attack", "b")).hit == Fraction(1296 - 15, 1296)


def test_an_attached_character_adds_a_die():
    assert pool(changed(duel(), "a", has_character=True), order("attack", "b")) == "5D"


@pytest.mark.parametrize(("gap", "expected"), [(2, "2D"), (3, "2D-1D"), (4, "2D-1D")])
def test_each_further_range_or_part_of_one_costs_a_die(gap, expected):
    assert pool(duel(LEVIES, gap=gap), order("attack", "b")) == expected


def test_a_shot_with_no_dice_left_is_not_offered():
    assert offer(duel(LEVIES, gap=5), "attack").why_not == "It has no shot at any foe."


def test_the_range_is_a_stand_in_that_the_campaign_can_change():
    before = duel(LEVIES, gap=4)
    assert "(unconfirmed)" in chance(before, order("attack", "b")).test.lines[-1].source
    longer = BOOK.figures["close-range"].model_copy(update={"value": 40, "unconfirmed": ""})
    book = replace(BOOK, figures=EntryMap([*BOOK.figures.values(), longer]))
    assert pool(replace(before, book=book), order("attack", "b")) == "2D"


@pytest.mark.parametrize(
    ("conditions", "fighting", "shooting"),
    [
        ({"light": "dim"}, "4D-1D", "4D-2D"),
        ({"light": "darkness"}, "4D-2D", "4D-4D"),
        ({"weather": "heavy-rain"}, "4D-2", "4D-2"),
        ({"weather": "heavy-snow"}, "4D-2D-2", "4D-4D-2"),
    ],
)
def test_light_and_weather(conditions, fighting, shooting):
    assert pool(duel(**conditions), order("attack", "b")) == fighting
    before = duel(ARCHERS, **conditions)
    assert str(numbers.unit_test(before, before.units["a"], "marksmanship").pool) == shooting


def test_high_ground_gives_bonus_dice():
    assert pool(duel(terrain={(5, 5): "hill"}), order("attack", "b")) == "4D+1B"
    assert pool(duel(terrain={(5, 5): "mountain"}), order("attack", "b")) == "4D+2B"


def test_a_stronghold_counts_whatever_the_order_and_cover_does_not():
    assert chance(duel(terrain={(6, 5): "tower"}), order("attack", "b")).difficulty.value == 10
    assert chance(duel(terrain={(6, 5): "ruin"}), order("attack", "b")).difficulty.value == 7


def test_defend_rolls_agility_with_shields_and_armor_and_adds_cover():
    played = give(duel(terrain={(5, 5): "heavy-woods"}), order("defend"), 4, 4, 4)
    assert str(rolls(played)[0].result.test.pool) == "3D-2"
    assert chance(played.field, order("attack", "a", unit="b")).difficulty.value == 12 - 2 + 5


def test_defend_stands_even_if_lower_and_is_rolled_again_each_round():
    after = give(duel(), order("defend", unit="b"), 1, 2).field
    assert chance(after, order("attack", "b")).difficulty.value == 3
    after = next_round(after, 6, 5).field
    assert chance(after, order("attack", "b")).difficulty.value == 11
    after = give(after, order("slash-and-burn", unit="b")).field
    assert chance(after, order("attack", "b")).difficulty.value == 7


def test_probing_attack_loses_a_die_and_gains_2_defense_until_the_next_round():
    assert pool(duel(), order("probing-attack", "b")) == "4D-1D"
    after = give(duel(), order("probing-attack", "b"), 1, 1, 1, 1).field
    assert numbers.defense(after, after.units["a"]).value == 7
    after = rounds.end_round(after)
    assert numbers.defense(after, after.units["a"]).value == 5


@pytest.mark.parametrize(("dice", "damage"), [((2, 2, 2, 1), 0), ((3, 3, 3, 3), 5)])
def test_suppressing_fire_counts_a_degree_less_and_makes_orders_harder(dice, damage):
    played = give(duel(ARCHERS, gap=9), order("suppressing-fire", "b"), *dice)
    assert blows(played) == [("a", "b", damage)]
    after, found = played.field, []
    for _ in range(3):
        found += difficulties(after, order("defend", unit="b"))
        after = rounds.end_round(after)
    assert found == [15, 15, 12]


def test_suppressing_fire_needs_missiles_and_a_hit():
    assert offer(duel(), "suppressing-fire").why_not == "It has no missiles."
    after = give(duel(ARCHERS, gap=9), order("suppressing-fire", "b"), 1, 1, 1, 1).field
    assert difficulties(after, order("defend", unit="b")) == [12]


def three_foes(unit=INFANTRY):
    return field(troops("a", unit, (5, 5)), *(troops(f"b{y}", VETERANS, (6, y)) for y in (4, 5, 6)))


def test_split_attack_shares_its_dice():
    played = give(three_foes(), order("split-attack", "b6", "b4", "b5"), 3, 3, 5, 4)
    assert [str(each.result.test.pool) for each in rolls(played)] == ["2D", "1D", "1D"]
    assert blows(played) == [("a", "b6", 1), ("a", "b4", 1), ("a", "b5", None)]


def test_split_attack_takes_a_second_target_by_itself_but_no_more_than_it_has_dice():
    assert orders.check(three_foes(), order("split-attack", "b6")).targets == ("b6", "b4")
    assert pool(three_foes(), order("split-attack", "b6")) == "2D"
    with pytest.raises(Refusal, match="only 2 dice"):
        orders.check(three_foes(LEVIES), order("split-attack", "b4", "b5", "b6"))
    assert offer(duel(), "split-attack").why_not == "It needs two foes in reach of half its dice."


@pytest.mark.parametrize(("dice", "x"), [((2, 2, 2, 1), 6), ((2, 2, 2, 2), 7), ((4, 3, 3, 3), 8)])
def test_force_back_drives_the_foe_10_yards_a_degree_over_its_passive_agility(dice, x):
    assert chance(duel(), order("force-back", "b")).difficulty.value == 8
    b = give(duel(), order("force-back", "b"), *dice).field.units["b"]
    assert (b.square, health(b)) == ((x, 5), 6)


def test_force_back_stops_at_a_river_or_a_unit():
    river = duel(terrain={(8, 5): "river"})
    crowd = duel().with_units(troops("b2", at=(8, 5)))
    for before in (river, crowd):
        assert give(before, order("force-back", "b"), 6, 6, 6, 6).field.units["b"].square == (7, 5)


def test_slash_and_burn_costs_the_land_1_population_and_1_wealth():
    played = give(duel(), order("slash-and-burn"))
    assert played.happenings == (Burned("a", {"population": 1, "wealth": 1}),)
    assert words(played) == ["A lays waste the land, which loses 1 Population and 1 Wealth"]
    assert next_round(played.field).happenings == ()
