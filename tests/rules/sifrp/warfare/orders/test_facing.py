import pytest

from campaigns.problems import Refusal
from rules.sifrp.warfare import orders, rounds
from rules.sifrp.warfare.field import Facing, Square
from tests.rules.sifrp.warfare.orders.fields import (
    FAILURE,
    LEVIES,
    changed,
    difficulties,
    duel,
    give,
    offer,
    order,
    pool,
    troops,
)


def struck(facing, *others):
    before = changed(duel(on="facing"), "b", facing=facing)
    return before.with_units(*(troops(f"a{n}", at=at) for n, at in enumerate(others)))


@pytest.mark.parametrize(
    ("facing", "alone", "surrounded"),
    [(Facing.WEST, "4D", "4D+1B"), (Facing.NORTH, "4D+1B", "5D"), (Facing.EAST, "5D", "6D")],
)
def test_front_flank_and_rear(facing, alone, surrounded):
    assert pool(struck(facing), order("attack", "b")) == alone
    assert pool(struck(facing, (7, 5), (6, 4), (6, 6)), order("attack", "b")) == surrounded


def test_facing_counts_for_nothing_where_it_is_not_played():
    before = changed(changed(duel(), "b", facing=Facing.EAST), "a", facing=Facing.WEST)
    assert pool(before, order("attack", "b")) == "4D"
    with pytest.raises(Refusal, match="plays without facing"):
        orders.check(before, order("reverse"))


def test_a_unit_attacks_to_its_flank_with_a_die_less_and_never_to_its_rear():
    assert (
        pool(changed(duel(on="facing"), "a", facing=Facing.NORTH), order("attack", "b")) == "4D-1D"
    )
    backward = changed(duel(on="facing"), "a", facing=Facing.WEST)
    assert offer(backward, "attack").why_not == "It cannot attack to its rear."
    assert offer(changed(backward, "b", square=Square(9, 5)), "charge").why_not


@pytest.mark.parametrize(
    ("given", "facing", "difficulty", "kept"),
    [
        (order("reverse", unit="b"), Facing.EAST, 12, "5D"),
        (order("wheel", unit="b", option="west"), Facing.NORTH, 15, "4D+1B"),
    ],
)
def test_reverse_and_wheel_turn_even_on_a_failure(given, facing, difficulty, kept):
    assert difficulties(struck(facing), given) == [difficulty]
    assert pool(give(struck(facing), given).field, order("attack", "b")) == "4D"
    after = give(struck(facing), given, outcomes=[FAILURE]).field
    assert after.units["b"].facing == Facing.WEST
    assert pool(after, order("attack", "b")) == kept
    assert pool(rounds.end_round(after), order("attack", "b")) == "4D"


def test_wheel_turns_only_to_a_flank_and_moving_does_not_turn():
    assert set(offer(duel(on="facing"), "wheel").options) == {"north", "south"}
    assert give(duel(on="facing"), order("move", to=(2, 5))).field.units["a"].facing == Facing.EAST


def test_bonus_dice_never_outnumber_test_dice():
    before = changed(
        duel(LEVIES, on="facing", terrain={(5, 5): "mountain"}), "b", facing=Facing.NORTH
    )
    assert pool(before, order("attack", "b")) == "2D+2B"
