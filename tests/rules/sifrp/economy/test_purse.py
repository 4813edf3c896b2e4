"""Starting coin."""

import pytest

from rules.sifrp.economy.purse import Purse, fingerprint, starting_test
from tests.coins import DRAGON, STAG
from tests.rules.sifrp.sheets import sheet


def test_starting_coin_is_a_plain_status_test_with_what_modifies_it():
    assert str(starting_test(sheet({"status": 4, "status.breeding": 2})).pool) == "4D"
    assert str(starting_test(sheet({"status": 4}, "heir", "flaw=status")).pool) == "4D-1D+1"


def test_only_status_or_what_modifies_it_voids_the_roll():
    rolled = fingerprint(sheet({"status": 4}))
    assert fingerprint(sheet({"status": 4, "will": 5, "status.breeding": 1}, "lucky")) == rolled
    assert fingerprint(sheet({"status": 4}, conditions={"wounds": 1})) == rolled
    assert fingerprint(sheet({"status": 5})) != rolled
    for quality in ("heir", "outcast", "flaw=status", "talented=status"):
        assert fingerprint(sheet({"status": 4}, quality)) != rolled


@pytest.mark.parametrize(
    ("purse", "keys"),
    [
        (Purse(None, 0), ["coin-roll"]),
        (Purse(9, 5 * DRAGON, is_void=True), ["coin-roll:void"]),
        (Purse(9, 9 * DRAGON // 2 - 1), ["coin:unspent"]),
        (Purse(9, 9 * DRAGON // 2), []),
        (Purse(9, 9 * DRAGON), []),
        (Purse(9, 9 * DRAGON + 1), ["coin"]),
        (Purse(0, 0), []),
        (Purse(-2, 0), []),
    ],
)
def test_from_half_to_all_of_the_starting_coin_is_spent(purse, keys):
    assert [each.key for each in purse.problems()] == keys


def test_the_purse_says_how_much_is_still_to_spend():
    [problem] = Purse(10, 3 * DRAGON + 10 * STAG).problems()
    assert "Spend 1 gd 200 ss more" in problem.message
