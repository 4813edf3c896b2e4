"""What follows a hit. K has SIZ 14, DEX 11, CON 14, 28 Hit Points and chainmail."""

from dataclasses import replace

import pytest

from rules.pendragon.combat import alone
from rules.pendragon.combat.clash import Clash
from rules.pendragon.combat.fighters import Terms
from tests.loaded_dice import faces
from tests.rules.pendragon.combat.fighters import CHARGER, said, young
from tests.rules.pendragon.sheets import sheet


def hit(who, damage, *loaded, shield=0, **terms):
    dice = faces(*loaded)
    clash = Clash([who], dice, Terms(**terms))
    clash.knock("K", damage)
    clash.strike("K", damage, "Sword", shield)
    assert not dice.left
    return clash.fates["K"]


def sizes(fate):
    return [each.size for each in fate.wounds]


@pytest.mark.parametrize(
    ("damage", "loaded", "is_down"),
    [(13, (), False), (14, (11,), False), (14, (12,), True), (27, (1,), False), (28, (), True)],
)
def test_knockdown_is_before_armor_and_rolls_dex_without_its_penalty(damage, loaded, is_down):
    assert hit(young(), damage, *loaded, shield=6).is_down == is_down


def test_a_rider_rolls_horsemanship_and_the_fall_passes_armor():
    assert not hit(young(horse=CHARGER), 14, 10).is_down
    fate = hit(young(horse=CHARGER), 14, 11, 5)
    assert (fate.is_unhorsed, fate.fighter.horse, sizes(fate)) == (True, None, [5, 4])


def test_someone_who_is_down_can_be_kept_down():
    assert not hit(young(is_down=True), 20, 11).is_down
    assert hit(young(is_down=True), 20, 12).is_down


@pytest.mark.parametrize(
    ("loaded", "out"), [((14, 15, 6), ""), ((14, 16, 6), "stopped"), ((15, 6), "unconscious")]
)
def test_a_major_wound_rolls_hit_points_then_valorous(loaded, out):
    fate = hit(young(), 24, 1, *loaded)
    assert (sizes(fate), fate.out, fate.losses) == ([14], out, ())


def test_one_point_less_is_no_major_wound():
    assert not hit(young(), 23, 1).wounds[0].is_major


@pytest.mark.parametrize(("face", "lost"), [*enumerate(["siz", "dex", "str", "con", "app"], 1)])
def test_the_loss_roll_names_the_attribute(face, lost):
    fate = hit(young(), 24, 1, 1, 1, face)
    assert fate.losses == (f"attribute:{lost}",)
    assert fate.fighter.sheet.attributes[lost] == young().sheet.attributes[lost] - 1


def test_a_lost_point_of_con_can_leave_too_few_hit_points():
    fate = hit(young(wounds=(7,)), 24, 1, 1, 1, 4)
    assert (fate.fighter.hit_points, fate.out) == (6, "unconscious")


def test_no_loss_takes_the_last_point():
    plain = replace(young().sheet, attributes={**young().sheet.attributes, "app": 1})
    assert not hit(replace(young(), sheet=plain), 24, 1, 1, 1, 5).losses


@pytest.mark.parametrize(("earlier", "out"), [(18, ""), (19, "unconscious"), (25, "dying")])
def test_below_a_quarter_is_unconscious_and_nothing_left_is_dying(earlier, out):
    assert hit(young(wounds=(earlier,)), 13).out == out


def test_a_rider_who_passes_out_rolls_dex_or_falls():
    rider = young(wounds=(19,), horse=CHARGER)
    assert not hit(rider, 13, 11).is_unhorsed
    assert sizes(hit(rider, 13, 12, 2)) == [3, 2]


def test_a_mortal_wound_gives_an_hour_and_other_wounds_until_midnight():
    for earlier, size, by_when in (((), 28, "within an hour"), ((20,), 8, "by midnight")):
        clash = Clash([young(wounds=earlier)], faces())
        clash.wound("K", size, "Axe")
        assert clash.fates["K"].out == "dying"
        assert by_when in said(clash.finish())


def test_chivalric_armor_counts():
    chivalric = sheet(energetic=20, generous=20, valorous=20)
    assert sizes(hit(young(base=chivalric), 15, 1)) == [2]


def test_blunted_arms_knock_down_in_full_and_wound_by_half():
    fate = hit(young(), 29, is_blunted=True)
    assert (fate.is_down, sizes(fate)) == (True, [5])


@pytest.mark.parametrize(("feet", "dice"), [(None, 1), (3, 1), (11, 1), (12, 2), (20, 3)])
def test_a_fall_deals_a_die_for_each_six_feet(feet, dice):
    assert sizes(alone.fall(young(), feet, faces(*[2] * dice)).fates["K"]) == [2 * dice]
