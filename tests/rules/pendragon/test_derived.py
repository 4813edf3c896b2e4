"""The numbers on a sheet."""

from dataclasses import replace

from rules.pendragon.derived import derive, rank
from tests.rules.pendragon.sheets import sheet


def test_derived_numbers_round_halves_up():
    attributes = {"siz": 14, "str": 13, "con": 12, "dex": 12, "app": 10}
    got = derive(replace(sheet(), attributes=attributes))
    assert (got.damage_dice, got.healing_rate, got.move, got.unconscious) == (5, 3, 3, 7)


def test_glory_has_four_ranks():
    ranks = [rank(each) for each in (999, 1000, 2000, 3999, 4000, 8000)]
    assert ranks == ["", "ordinary", "notable", "notable", "famous", "extraordinary"]
