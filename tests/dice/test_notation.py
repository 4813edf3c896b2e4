"""Dice as people type them."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.problems import Refusal
from dice.core.notation import read, read_labelled, read_sum
from dice.core.plain import Sum, throw
from dice.core.pools import Pool
from tests.loaded_dice import faces


@pytest.mark.parametrize(
    "typed",
    [
        "3D+2B-1D+1",
        "3d+2b-1d+1",
        "  3D + 2B - 1D + 1\n",
        "3 D +2 B -1 D +1",
        "3D\u00a0+\u00a02B−1D+1",
        "3D+2B–1D+1",
        "+3D+1-1D+2B",
        "2D+1D+3B-1B-1D+3-2",
        "3D 2B -1D +1",
        "3d2b-1d+1",
    ],
)
def test_a_pool_is_read_however_it_is_spaced_cased_or_ordered(typed):
    assert read(typed) == Pool(3, 2, 1, 1)


@pytest.mark.parametrize(
    ("typed", "dice"),
    [
        ("2d6+3", Sum(((2, 6),), 3)),
        ("2D6 + 3", Sum(((2, 6),), 3)),
        ("2 d6−6", Sum(((2, 6),), -6)),
        ("d20", Sum(((1, 20),))),
        ("144+10d6", Sum(((10, 6),), 144)),
        ("2d6-d4", Sum(((2, 6), (-1, 4)))),
    ],
)
def test_dice_with_sides_are_simply_added(typed, dice):
    assert read(typed) == dice


@pytest.mark.parametrize("typed", ["2D+5B", "2D-2D", "40D", "3D-999", "40d100+999", "1d2", "6-2d6"])
def test_dice_within_the_limits_are_taken_as_typed(typed):
    assert str(read(typed)) == typed


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "no dice to roll"),
        ("   ", "no dice to roll"),
        ("7", "no dice to roll"),
        ("0D+2B", "no dice to roll"),
        ("-3D", "no dice to roll"),
        ("three dice", "“three dice” cannot be read"),
        ("3D+", "cannot be read"),
        ("3D++2B", "cannot be read"),
        ("3D 2", "cannot be read"),
        ("1 2d6", "cannot be read"),
        ("2.5D", "cannot be read"),
        ("2d6*2", "cannot be read"),
        ("3D\0", "cannot be read"),
        ("3d8+2B", "mix a pool with plain"),
        ("3d6k4", "no more than are rolled"),
        ("3d6k0", "at least one die"),
        ("1d4+2d20kh1", "keep from first"),
        ("3D+1d6", "mix a pool with plain"),
        ("3D-1B", "more bonus dice than there are"),
        ("30D+11B", "at most 40 dice"),
        ("9" * 50 + "D", "at most 40 dice"),
        ("21d6-20d6", "At most 40 dice"),
        ("0d6", "at least one die"),
        ("1d1", "2 to 100 sides"),
        ("1d101", "2 to 100 sides"),
        ("3D+1000", "between -999 and"),
        ("1d6-1000", "between -999 and"),
        ("3D" + "+1" * 30, "at most 60 characters"),
    ],
)
def test_what_cannot_be_rolled_is_refused_with_the_reason(typed, reason):
    with pytest.raises(Refusal, match=reason):
        read(typed)


@settings(max_examples=300)
@given(st.lists(st.sampled_from(["3D", "2b", "d6", "1", "0", "+", "+", "-", " ", "k"]), max_size=7))
def test_anything_typed_is_refused_or_reads_back_as_it_is_logged(pieces):
    dice = None
    with suppress(Refusal):
        dice = read("".join(pieces))
    assert dice is None or read(str(dice)) == dice


def test_an_amount_in_the_catalog_is_a_number_or_dice_but_not_a_pool():
    assert (read_sum("-5"), read_sum("1d6")) == (Sum(modifier=-5), Sum(((1, 6),)))
    with pytest.raises(Refusal, match="is a pool"):
        read_sum("3D")
    with pytest.raises(Refusal, match="leaves dice out"):
        read_sum("2d20kh1")


@pytest.mark.parametrize(
    ("typed", "dice", "label"),
    [
        ("5d6k3", Pool(3, 2), ""),
        ("4d6kh3", Pool(3, 1), ""),
        ("4d6dl1+2", Pool(3, 1, 0, 2), ""),
        ("4d6+2B", Pool(4, 2), ""),
        ("4d6 2B -1D", Pool(4, 2, 1), ""),
        ("d%", Sum(((1, 100),)), ""),
        ("２ｄ６＋１", Sum(((2, 6),), 1), ""),
        ("1d20+4 perception", Sum(((1, 20),), 4), "perception"),
        ("1d20 + 4 bluff Guard 2", Sum(((1, 20),), 4), "bluff Guard 2"),
        ("/roll 2d6 damage", Sum(((2, 6),)), "damage"),
        ("2d6 keep watch", Sum(((2, 6),)), "keep watch"),
        ("3D+1B # climb", Pool(3, 1), "climb"),
        ("3D#2d6 of rope", Pool(3), "2d6 of rope"),
    ],
)
def test_dice_are_read_as_other_tables_write_them_with_words_as_the_label(typed, dice, label):
    assert read_labelled(typed) == (dice, label)


@pytest.mark.parametrize(
    "typed", ["2d6 fire + 1d6 cold", "2d6 x2", "3D 2", "2d6 plus 3", "3D+2 bonus dice", "2d6 d8"]
)
def test_more_dice_are_never_taken_for_a_label(typed):
    with pytest.raises(Refusal, match="cannot be read as dice"):
        read_labelled(typed)


@pytest.mark.parametrize(("typed", "total"), [("3d6k2", 11), ("3d6kl2+1", 8), ("3d6dh2", 2)])
def test_where_there_are_no_pools_the_dice_kept_are_added_up(typed, total):
    dice = read(typed, pools=False)
    assert throw(dice, faces(5, 2, 6)).total == total
    assert read(str(dice), pools=False) == dice
