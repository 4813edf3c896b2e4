import pytest

from rules.pendragon.lineage import inherited_glory, sex_of, year_aged_to


@pytest.mark.parametrize(
    ("gender", "role", "sex"),
    [
        ("Woman", "knight", "female"),
        ("he/him", "lady", "male"),
        ("", "lady", "female"),
        ("", "knight", "male"),
        ("Nonbinary", "knight", ""),
    ],
)
def test_the_gender_comes_before_the_role(gender, role, sex):
    assert sex_of(gender, role) == sex


def test_the_birthday_is_the_winters_second_step():
    assert [year_aged_to(496, steps) for steps in (0, 1, 2, 7)] == [496, 496, 497, 497]


def test_an_heirs_tenth_rounds_a_half_up():
    assert [inherited_glory(each) for each in (4, 4324, 4325)] == [0, 432, 433]
