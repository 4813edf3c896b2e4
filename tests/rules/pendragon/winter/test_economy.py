"""Income, standards of living, the harvest, horses and squires."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from campaigns.problems import Refusal
from dice.core.d20 import D20
from rules.pendragon.rulebook import shipped_rulebook
from rules.pendragon.winter import economy, harvest, stable
from rules.pendragon.winter.living import Living
from tests.loaded_dice import faces

BOOK = shipped_rulebook()
IMPOVERISHED, POOR, ORDINARY, RICH, SUPERLATIVE = BOOK.standards.values()
POUND = 240


@pytest.mark.parametrize(
    ("standard", "spent", "expected"),
    [
        (IMPOVERISHED, 2, (-15, False, 0, -15, 0, 0)),
        (POOR, 5, (-3, True, -5, -3, 0, 0)),
        (ORDINARY, 8, (0, True, 0, 0, 1, 0)),
        (RICH, 12, (0, True, 3, 1, 2, 12)),
        (SUPERLATIVE, 20, (2, True, 5, 3, 3, 20)),
    ],
)
def test_each_standard_has_its_row_of_the_table(standard, spent, expected):
    it = standard.living(spent)
    assert (it.horse_survival, it.has_births, it.childbirth) == expected[:3]
    assert (it.child_survival, it.squires, it.glory) == expected[3:]


@pytest.mark.parametrize(
    ("standard", "least", "most"),
    [(IMPOVERISHED, 0, 2), (POOR, 3, 5), (ORDINARY, 6, 8), (RICH, 9, 12)],
)
def test_each_standard_has_its_range_of_costs(standard, least, most):
    for spent in least - 1, most + 1:
        with pytest.raises(Refusal, match=f"from £{least} to £{most}"):
            economy.check_spending(standard, spent, BOOK)


def test_only_poor_living_grows_worse_and_a_better_year_ends_the_run():
    third = POOR.living(3, [POOR, IMPOVERISHED, ORDINARY, POOR])
    assert (third.horse_survival, third.child_survival, third.childbirth) == (-9, -9, -5)
    assert IMPOVERISHED.living(0, [IMPOVERISHED]).horse_survival == -15


def test_a_manor_of_ten_pounds_leaves_one_after_ordinary_living():
    accounts = economy.accounts(BOOK, [None])
    assert (accounts.balance(6), accounts.pounds_from_land) == (POUND, 10)


def test_a_lords_support_pays_for_living_and_cannot_be_saved():
    accounts = economy.accounts(BOOK, [], other_income=2)
    assert [accounts.balance(spent) // POUND for spent in (0, 3, 6, 9)] == [2, 2, 2, -1]
    assert economy.accounts(BOOK, [], is_supported=False).balance(6) == -6 * POUND
    assert economy.accounts(BOOK, [], other_land=4).balance(6) == 0
    typed = economy.accounts(BOOK, [], other_land=12)
    assert [typed.balance(spent) // POUND for spent in (0, 6, 12, 13)] == [0, 0, 0, -1]


@pytest.mark.parametrize(
    ("own", "misfortune", "percent"),
    [
        (20, 14, 25),
        (20, 1, 50),
        (11, 1, 75),
        (11, 15, 100),
        (1, 15, 150),
        (10, 15, 200),
        (10, 20, 200),
    ],
)
def test_the_harvest_goes_by_the_difference_of_two_scores(own, misfortune, percent):
    # Stewardship 10 against a Misfortune of 3 + 3 + 3 + 5.
    result, _ = harvest.roll(D20("Stewardship", 10), BOOK, faces(3, 3, 3, own, misfortune))
    assert result.percent == percent


def test_the_chances_of_each_harvest_are_those_of_rolling_every_die():
    test, seen = D20("Stewardship", 12), Counter()
    weathers = {sum(each): each for each in product(range(1, 7), repeat=3)}
    ways = Counter(map(sum, product(range(1, 7), repeat=3)))
    for total, own, theirs in product(weathers, range(1, 21), range(1, 21)):
        seen[harvest.roll(test, BOOK, faces(*weathers[total], own, theirs))[0]] += ways[total]
    (chances,) = harvest.chances([test], BOOK)
    assert chances == {it: Fraction(n, 216 * 400) for it, n in seen.items()}


@pytest.mark.parametrize(
    ("age", "living", "last_lost"), [(7, 0, 2), (8, 0, 3), (10, -3, 8), (5, -15, 17), (8, 2, 1)]
)
def test_a_horse_is_lost_on_two_or_less_after_its_age_and_the_standard(age, living, last_lost):
    modifier = stable.horse_modifier(age, Living(horse_survival=living), BOOK)
    rolls, lost = stable.roll_for_horses(
        "Rouncy", 2, modifier, BOOK, faces(last_lost, last_lost + 1)
    )
    assert ([each.outcome for each in rolls], lost) == (["Lost", "Healthy"], 1)


@pytest.mark.parametrize(
    ("ages", "kept", "expected"),
    [
        ([20], 1, ((), (), 0, 0)),
        ([21], 1, ((0,), (), 1, 0)),
        ([21], 0, ((0,), (), 0, 0)),
        ([21, 16, 15], 1, ((0,), (2,), 0, 0)),
        ([22], 3, ((0,), (), 1, 2)),
        ([21, 16], None, ((0,), (), 1, 0)),
    ],
)
def test_squires_leave_at_twenty_one_or_when_they_cannot_be_kept(ages, kept, expected):
    assert stable.squires(ages, Living(squires=kept), BOOK) == stable.Squires(*expected)


@pytest.mark.parametrize(
    ("born", "note", "age"),
    [(480, "Age 15.", 17), (None, "Age 18. Shy.", 19), (None, "Page 9", 16)],
)
def test_a_squires_first_age_comes_from_the_birth_year_or_the_note(born, note, age):
    assert stable.first_squire_age(born, note, 496, BOOK) == age
