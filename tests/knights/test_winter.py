"""One character's steps through the Winter Phase."""

import pytest

from tests.knights.cast import knight, set_numbers
from tests.knights.winters import Wintering

ATTRIBUTES = {"siz": 14, "dex": 11, "str": 13, "con": 14, "app": 11}


@pytest.fixture
def wintering(round_table):
    def begin(until="experience", traits=(), **fields):
        made = knight(round_table, **fields)
        set_numbers(made, "trait", traits)
        made.save()
        return Wintering(round_table, made, until)

    return begin


def test_a_check_gains_when_the_die_beats_the_value_or_shows_twenty(wintering):
    checks = ["passion:Honor", "skill:battle", "skill:sword", "trait:lazy"]
    it = wintering(checks=checks, passions={"Honor": 22})
    it.takes("experience", 20, 10, 11, 11)
    assert (it.knight.skills["sword"], it.knight.skills["battle"]) == (11, 10)
    assert (it.knight.traits["energetic"], it.knight.passions["Honor"]) == (9, 23)
    assert it.knight.checks == []
    assert "3 gains from 4 checks" in it.page
    assert "Next for Sir Elad: Aging" in it.is_refused("experience")


def test_both_sides_of_a_pair_roll_against_what_they_were(wintering):
    it = wintering(checks=["trait:chaste", "trait:lustful"])
    it.takes("experience", 11, 10)
    assert it.knight.traits["chaste"] == 11


def test_a_specialty_rolls_once_for_the_skills_that_it_replaces(wintering):
    it = wintering(checks=["skill:lance", "skill:spear-expertise", "passion:Forgotten"])
    it.takes("experience", 11)
    assert (it.knight.skills["spear-expertise"], "lance" in it.knight.skills) == (11, False)


def test_nobody_rolls_for_aging_before_turning_thirty_five(wintering):
    it = wintering("aging", age=33)
    it.takes("aging")
    assert (it.knight.age, it.knight.attributes) == (34, ATTRIBUTES)


@pytest.mark.parametrize(("total", "losses"), list(enumerate([4, 3, 2, 1, 0, 0, 0, 1, 2, 3, 4], 2)))
def test_two_dice_say_how_many_losses_are_rolled(wintering, total, losses):
    it = wintering("aging", age=34)
    it.takes("aging", total // 2, total - total // 2, *[1] * losses)
    assert (it.knight.age, it.knight.attributes["siz"]) == (35, 14 - losses)


def test_each_face_costs_its_own_attribute_and_a_six_nothing(wintering):
    it = wintering("aging", age=50, attributes=ATTRIBUTES | {"app": 4})
    it.takes("aging", 6, 6, 2, 3, 5, 6)
    assert it.knight.attributes == {"siz": 14, "dex": 10, "str": 12, "con": 14, "app": 3}
    assert "is bedridden" in it.page


def test_an_attribute_at_nothing_is_death_which_the_narrator_can_take_back(wintering, round_table):
    it = wintering("aging", age=70, attributes=ATTRIBUTES | {"con": 1})
    it.takes("aging", 2, 2, 4, 4)
    assert (it.knight.state, it.knight.attributes["con"]) == ("dead", 0)
    assert "not in play" in it.is_refused("economy", standard="poor")
    it.by, death = round_table.nora, round_table.last_event.pk
    it.takes("take-back", event=death)
    assert (it.knight.in_play, it.knight.age, it.knight.attributes["con"]) == (True, 70, 1)
    assert "Roll for aging" in it.page
    assert "no longer the latest" in it.is_refused("take-back", event=death)


def test_a_horse_is_lost_on_one_or_two(wintering):
    it = wintering("stable")
    for name, quantity in ("Charger", 1), ("Rouncy", 2), ("Sumpter", 1):
        it.knight.belongings.create(kind="horse", name=name, quantity=quantity)
    it.takes("stable", 2, 1, 20, 3, note="A hard frost.")
    left = it.knight.belongings.values_list("name", "quantity")
    assert dict(left) == {"Rouncy": 1, "Sumpter": 1}
    assert "2 horses lost" in it.page
    assert "A hard frost." in it.page


def test_rolled_skill_points_are_the_training_and_stop_at_fifteen(wintering):
    it = wintering("train")
    assert "Roll for skill points first" in it.is_refused("place-points", **{"skill:sword": 1})
    it.takes("roll-points", 6)
    assert "have rolled skill points" in it.is_refused("roll-points")
    assert "have rolled skill points" in it.is_refused("train", statistic="trait:just")
    assert "stop at 15" in it.is_refused("place-points", **{"skill:sword": 7})
    assert "Spend exactly 7 points" in it.is_refused("place-points", **{"skill:sword": 5})
    assert "add your 7 points" in it.page
    it.takes("place-points", **{"skill:sword": 5, "skill:read": 2})
    assert (it.knight.skills["sword"], it.knight.skills["read"]) == (15, 2)
    assert "Next for Sir Elad: Glory" in it.is_refused("train", statistic="trait:just")


@pytest.mark.parametrize(
    ("statistic", "fields", "why"),
    [
        ("skill:sword", {"skills": {"sword": 20}}, "stops at 20"),
        ("trait:lustful", {"traits": {"chaste": 1}}, "stops at 19"),
        ("passion:Honor", {"passions": {"Honor": 20}}, "stops at 20"),
        ("attribute:siz", {"age": 21}, "after age 21"),
        ("attribute:dex", {"age": 35}, "after age 35"),
        ("attribute:con", {"attributes": ATTRIBUTES | {"con": 22}}, "the limit is 22"),
        ("skill:lance", {}, "not on"),
        ("skill:music", {}, "not on"),
    ],
)
def test_training_has_its_limits(wintering, statistic, fields, why):
    it = wintering("aging", **fields)
    it.takes("aging", *[3, 4] * (it.knight.age == 35))
    for step in "economy", "stable":
        it.takes(step, standard="poor")
    it.takes("family", 17)
    assert why in it.is_refused("train", statistic=statistic)


def test_training_moves_one_point_up_to_the_cap_or_down(wintering):
    it = wintering("train", traits={"chaste": 2})
    it.takes("train", statistic="trait:lustful")
    assert it.knight.traits["chaste"] == 1
    it = wintering("train")
    assert "opposite" in it.is_refused("train", statistic="trait:just", lower="true")
    it.takes("train", statistic="passion:Honor", lower="true")
    assert it.knight.passions["Honor"] == 14


def test_yearly_glory_counts_fame_ideals_and_land_after_training(wintering):
    traits = {"energetic": 20, "generous": 14, "modest": 11, "pious": 3}
    it = wintering("economy", traits=traits, glory=200, money=3 * 240)
    it.takes("economy", standard="rich", income=6)
    it.takes("stable")
    it.takes("family", 17)
    it.takes("train", statistic="passion:Honor")
    it.takes("glory")
    # Energetic, Worldly, Honor, Chivalric at exactly 80, the land, and £9 of rich living.
    assert it.knight.glory == 200 + 20 + 17 + 16 + 100 + 6 + 9
    assert "finished this winter" in it.is_refused("glory")


def test_each_thousand_glory_buys_one_point_past_the_caps_once(wintering, round_table):
    it = wintering("bonus", glory=1980, passions={"Honor": 20})
    assert "2 bonus points to spend" in it.page
    assert "after age 21" in it.is_refused("bonus", statistic="attribute:siz")
    it.takes("bonus", statistic="passion:Honor")
    it.takes("bonus", statistic="attribute:dex")
    assert (it.knight.passions["Honor"], it.knight.attributes["dex"]) == (21, 12)
    round_table.nora.does("winter-turn-year", winter=it.winter)
    again = Wintering(round_table, it.knight, "bonus")
    assert again.knight.glory == 2021
    assert "finished this winter" in again.is_refused("bonus", statistic="skill:sword")
