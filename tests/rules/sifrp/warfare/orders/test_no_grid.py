import pytest

from campaigns.problems import Refusal
from rules.sifrp.warfare import numbers, orders, rounds
from tests.loaded_dice import faces
from tests.rules.sifrp.warfare.orders.fields import (
    ARCHERS,
    CAVALRY,
    ENGINEERS,
    INFANTRY,
    LEVIES,
    VETERANS,
    blows,
    chance,
    changed,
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


def table(a=INFANTRY, b=VETERANS, **more):
    return field(troops("a", a), troops("b", b), troops("b2", VETERANS), **more)


def test_every_foe_is_in_reach_and_no_square_is_asked_for():
    found = orders.offered(table(CAVALRY), table(CAVALRY).units["a"])
    assert not any(each.squares for each in found)
    for slug in ("attack", "charge", "trample"):
        assert offer(table(CAVALRY), slug).targets == ("b", "b2")


@pytest.mark.parametrize(
    ("unit", "yards", "name", "expected"),
    [
        (ARCHERS, None, "Marksmanship", "4D"),
        (ARCHERS, 0, "Fighting", "2D"),
        (ARCHERS, 200, "Marksmanship", "4D"),
        (ARCHERS, 210, "Marksmanship", "4D-1D"),
        (LEVIES, None, "Fighting", "2D"),
        (LEVIES, 20, "Marksmanship", "2D"),
    ],
)
def test_the_group_says_how_far_the_foe_is(unit, yards, name, expected):
    test = chance(table(unit), order("attack", "b", yards=yards)).test
    assert (test.name, str(test.pool)) == (name, expected)


def test_a_stated_distance_beyond_all_its_dice_is_refused():
    with pytest.raises(Refusal, match="that far"):
        orders.check(table(LEVIES), order("attack", "b", yards=50))


def test_the_group_says_how_the_foe_stands():
    before = table(on="facing formations")
    assert pool(before, order("attack", "b", arc="rear", is_surrounded=True)) == "6D"
    assert chance(before, order("attack", "b", is_sheltered=True)).difficulty.value == 10
    assert pool(duel(on="facing"), order("attack", "b", arc="rear")) == "4D"


def test_move_says_how_far_it_may_go_through_what_it_stands_in():
    before = changed(table(light="darkness"), "a", stands_in=("hill",))
    assert words(give(before, order("move"))) == [
        "A moves up to 20 yards, or sprints up to 80 yards"
    ]


def test_it_goes_on_attacking_until_the_foe_moves_off():
    after = give(table(), order("charge", "b"), 1, 1, 1, 1).field
    assert blows(next_round(after, 2, 2, 2, 2)) == [("a", "b", 1)]
    assert next_round(give(after, order("move", unit="b")).field).happenings == ()


def test_archers_go_on_shooting_at_a_foe_that_moves():
    after = give(table(ARCHERS), order("attack", "b2"), 1, 1, 1, 1).field
    after = give(after, order("move", unit="b2")).field
    assert blows(next_round(after, 2, 2, 2, 2)) == [("a", "b2", 2)]


def test_a_unit_with_no_target_fights_whoever_is_fighting_it():
    before = changed(table(), "a", standing=order("attack"))
    after = give(before, order("attack", "a", unit="b2"), 1, 1, 1).field
    assert blows(rounds.standing_orders(after, faces(2, 2, 2, 2))) == [("a", "b2", 1)]


def test_a_run_attacks_the_foes_named_in_order():
    played = give(table(CAVALRY), order("trample", "b2", "b"), *[2] * 8)
    assert blows(played) == [("a", "b2", 8), ("a", "b", 8)]


def test_force_back_says_how_far_and_breaks_contact():
    played = give(table(), order("force-back", "b"), 4, 3, 3, 3)
    assert "20 yards" in words(played)[-1]
    assert next_round(played.field).happenings == ()


def test_a_charge_sets_off_a_ready_unit_and_a_move_does_not():
    after = give(table(), order("ready", option="attack")).field
    assert rolls(give(after, order("move", unit="b"))) == []
    assert blows(give(after, order("charge", "a", unit="b"), *[1] * 7))[0] == ("a", "b", None)


def test_a_charge_that_a_ready_unit_forces_back_does_not_land():
    after = give(table(), order("ready", option="force-back")).field
    played = give(after, order("charge", "a", unit="b"), 2, 2, 2, 2)
    assert [each.unit for each in rolls(played)] == ["a"]


def test_hammer_and_anvil_and_envelop_need_no_squares():
    after = give(table(), order("ready", unit="b2", option="attack")).field
    played = give(after, order("hammer-and-anvil", "a", unit="b"), *[2] * 10)
    assert blows(played)[-1] == ("b2", "a", 1)
    after = give(table(), order("envelop", "b"), 1, 1, 1, 1).field
    assert blows(give(after, order("move", unit="b"), 2, 2, 2, 2)) == [("a", "b", 1)]


def test_a_retreat_takes_until_the_end_of_the_next_round():
    after = give(table(), order("retreat")).field
    assert not rounds.standing_orders(after, faces()).field.units["a"].has_left
    assert words(next_round(after)) == ["A leaves the field in good order"]


def test_sap_weakens_the_stronghold_for_all_who_stand_in_it():
    before = table(ENGINEERS)
    before = changed(changed(before, "b", stands_in=("hall",)), "b2", stands_in=("hall",))
    after = give(before, order("sap", "b"), 5, 4, 4, 4).field
    assert [numbers.defense(after, after.units[key]).value for key in ("b", "b2")] == [7, 7]
