import pytest

from dice.core.explaining import instruction, terms
from dice.core.pools import Pool


@pytest.mark.parametrize(
    ("pool", "words"),
    [
        # The rules' example: Fighting 4, Axes 2B, a wound and an injury.
        (Pool(4, 2, 1, -1), "Roll 6 dice, add up the best 3, then subtract 1."),
        (Pool(4, 2), "Roll 6 dice and add up the best 4."),
        (Pool(3), "Roll 3 dice and add them up."),
        (Pool(2, 0, 1), "Roll 2 dice and keep the best one."),
        (Pool(1, modifier=2), "Roll 1 die, then add 2."),
        (Pool(2, 1, 2, 5), "No dice are kept, so the total is 0."),
    ],
)
def test_a_pool_says_what_to_do_with_its_own_dice(pool, words):
    assert instruction(pool) == words
    assert "".join(term.written for term in terms(pool)) == str(pool)


def test_each_term_is_named_and_says_what_it_does():
    assert terms(Pool(4, 2, 1)) == [
        ("4D", "test dice", "roll 4, keep 4"),
        ("+2B", "bonus dice", "roll 2 more"),
        ("-1D", "penalty die", "keep 1 fewer"),
    ]
