"""The forecast, against throwing every combination of dice."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from rules.sifrp.houses import forecast
from rules.sifrp.houses.estate import Holding
from rules.sifrp.houses.stewardship import acting_steward
from tests.rules.sifrp.houses.estates import estate_of
from tests.rules.sifrp.houses.listed_fortunes import TABLE
from tests.rules.sifrp.sheets import sheet


def enumerated(dice, total):
    table = TABLE.split()
    totals = Counter(total(*faces) for faces in product(range(1, 7), repeat=dice))
    found = Counter()
    for each, ways in totals.items():
        found[table[min(max(each, 2), 42) - 2]] += Fraction(ways, 6**dice)
    return dict(found)


def named(found):
    return {fortune.name: chance for fortune, chance in found.chances.items() if chance}


def best(count, *faces):
    return sum(sorted(faces)[-count:])


@pytest.mark.parametrize(
    ("holdings", "scores", "bought", "dice", "total"),
    [
        ((), {}, 0, 3, lambda *d: best(2, *d) + 1),
        ((), {"law": 0}, 0, 3, lambda *d: best(2, *d) - 17),
        (("banner", "mine"), {}, 0, 4, lambda *d: best(3, *d) + 6),
        (("godswood",), {}, 1, 6, lambda *d: best(2, *d[:3]) + sum(d[3:]) - 6 + 1),
        (("mine",) * 5, {}, 2, 5, lambda *d: best(2, *d[:3]) + sum(d[3:]) + 26),
    ],
)
def test_the_forecast_agrees_with_enumeration(book, holdings, scores, bought, dice, total):
    estate, steward = estate_of(book, *holdings, **scores), acting_steward(book, "Wyl", 2, 1)
    assert named(forecast.forecast(estate, steward, bought)) == enumerated(dice, total)


def test_a_wounded_steward_keeps_a_die_fewer(book):
    steward = sheet({"status": 3}, conditions={"wounds": 1})
    found = forecast.forecast(estate_of(book), steward)
    assert named(found) == enumerated(3, lambda *d: best(2, *d) + 1)


def test_influence_is_forecast_as_far_as_it_can_be_paid(book):
    estate, steward = estate_of(book, influence=14), acting_steward(book, "Wyl", 2, 0)
    found = list(forecast.with_influence(estate, steward, 0))
    assert [each.name for each in found] == ["5 Influence", "10 Influence"]
    assert named(found[1]) == enumerated(4, lambda *d: sum(d) + 1)


def test_only_holdings_that_could_be_begun_and_would_change_the_roll_are_forecast(book):
    hills = Holding(book.holdings["hills"], {"lands": 7}, "hills")
    estate = replace(estate_of(book), realm=book.realms["westerlands"], holdings=(hills,))
    steward = acting_steward(book, "Wyl", 2, 0)
    found = {each.name: each for each in forecast.with_holdings(estate, steward, 0)}
    assert set(found) == {"Banner house", "Maester", "Mine"}
    assert named(found["Mine"]) == enumerated(2, lambda *d: sum(d) + 6)
    assert named(found["Banner house"]) == enumerated(3, lambda *d: sum(d) + 1)
