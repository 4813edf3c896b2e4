"""Assistance, and the rolls with a number to show for them that anyone can make."""

import pytest

from campaigns.problems import Refusal
from rules.sifrp.rolling import roll_changes, special_tests
from tests.rules.sifrp.effects.hero import hero, on_offer, planned, ready, shown, thrown

INJURIES, WOUNDS = "deed:recover-injuries", "deed:recover-wounds"


def test_each_helper_adds_half_their_rank_and_at_least_1():
    assert shown(ready(hero(), "athletics", helpers=(1, 3, 4))) == "4D+4"


def test_coordinate_adds_only_to_an_assisted_test():
    assert shown(ready(hero(), "athletics", "coordinated=8", helpers=(4,))) == "4D+10"
    assert "coordinated" not in on_offer(planned(hero(), "athletics"))


def test_tactics_lends_bonus_dice_only_to_initiative_in_a_fight():
    assert shown(ready(hero(), "deed:combat-initiative", "tactics=2")) == "4D+4B"
    assert "tactics" not in on_offer(planned(hero(), "deed:intrigue-initiative"))
    assert "tactics" not in on_offer(planned(hero(), "deed:dodge"))


def test_what_the_table_adds_by_hand_keeps_to_the_cap():
    prepared = ready(hero(), "climb", dice=1, bonus=5, penalty=2, modifier=-3)
    assert shown(prepared) == "5D+5B-2D-3"


@pytest.mark.parametrize(
    ("special_test", "setting", "digits", "words"),
    [
        ("coordinate", {"will": 3}, "11455", "gains +6"),
        ("tactics", {}, "113344", "+2B"),
        ("sprint", {}, "114445", "22 yards"),
        ("sprint", {"wearing": "mail"}, "113333", "15 yards"),
        ("sprint", {}, "112333", "no further"),
        ("dodge", {"wearing": "mail", "holding": "shield"}, "114444", "Defense is 15"),
        ("dodge", {}, "111111", "Defense is 4"),
        ("dodge", {"agility": 2, "wounds": 2, "holding": "shield"}, "6666", "Defense is 2"),
        ("withdraw", {}, "114444", "Defense is 16"),
        ("decipher", {}, "114555", "3 paragraphs"),
        ("find-the-way", {}, "113344", "8 hours"),
    ],
)
def test_a_special_test_tells_its_number(special_test, setting, digits, words):
    (told,) = thrown(ready(hero(**setting), f"deed:{special_test}"), digits)[1].outcomes
    assert words in told


def test_a_failed_coordinate_adds_nothing():
    assert thrown(ready(hero(), "deed:coordinate", difficulty=15), "113344")[1].outcomes == ()


def test_cunning_or_sleight_of_hand_distracts_against_passive_will():
    foe, thief = hero(will=3), hero(thievery=5)
    plain = ready(thief, "deed:distract", opponent=foe)
    deft = ready(thief, "deed:distract", opponent=foe, using="thievery.sleight-of-hand")
    assert (shown(plain), shown(deft), deft.difficulty) == ("4D", "5D+2B", 12)
    assert "Awareness" in thrown(plain, "3333")[1].outcomes[0]
    assert thrown(plain, "2333")[1].outcomes == ()


@pytest.mark.parametrize(
    ("damage", "digits", "mended"), [(5, "1111", 1), (5, "2233", 3), (2, "6666", 2)]
)
def test_catching_breath_mends_a_point_for_each_degree(damage, digits, mended):
    after = thrown(ready(hero(damage=damage), "deed:catch-breath"), digits)[1]
    assert after.harm == {"damage": -mended}


@pytest.mark.parametrize(
    ("special_test", "setting", "difficulty", "digits", "harm"),
    [
        (INJURIES, {"injuries": 3}, 6, "112223", {"injuries": -1}),
        (INJURIES, {"injuries": 3}, 9, "114445", {"injuries": -2}),
        (INJURIES, {"injuries": 1}, 6, "666666", {"injuries": -1}),
        (INJURIES, {"injuries": 3}, 12, "112333", {}),
        (INJURIES, {"injuries": 3}, 12, "112233", {"injuries": 1}),
        (INJURIES, {"injuries": 4}, 12, "111111", {"wounds": 1}),
        (WOUNDS, {"wounds": 2}, 9, "111145", {"wounds": -1}),
        (WOUNDS, {"wounds": 2, "endurance": 6}, 9, "11114446", {"wounds": -1}),
        (WOUNDS, {"wounds": 2, "endurance": 6}, 9, "11114456", {"wounds": -2}),
        (WOUNDS, {"wounds": 2}, 15, "111156", {}),
        (WOUNDS, {"wounds": 2}, 21, "666666", {"wounds": 1}),
    ],
)
def test_recovery_mends_by_degrees_and_a_critical_failure_worsens(
    special_test, setting, difficulty, digits, harm
):
    assert (
        thrown(ready(hero(**setting), special_test, difficulty=difficulty), digits)[1].harm == harm
    )


def test_recovery_is_at_rest_unless_one_of_its_other_difficulties_is_named():
    assert [ready(hero(), WOUNDS, difficulty=n).difficulty for n in (None, 0, 15)] == [9, 9, 15]


def test_a_healer_rolls_in_the_patients_place_and_makes_nothing_worse():
    patient, healer = hero("poor-health", wounds=2), hero("miracle-worker", healing=3)
    prepared = ready(patient, WOUNDS, healer=healer, difficulty=15)
    assert shown(prepared) == "3D+2B+2"
    assert thrown(prepared, "11445")[1].harm == {"wounds": -1}
    assert thrown(prepared, "11111")[1].harm == {}


def test_nobody_spends_anything_on_a_healers_roll():
    patient = hero("lucky", wounds=1, glory=1, destiny=1)
    prepared = ready(patient, WOUNDS, healer=hero("pious=The Seven", "miracle-worker", glory=1))
    assert set(on_offer(prepared)) == {"diagnosed"}
    assert roll_changes.offered(prepared, thrown(prepared, "111111")[0], []) == []


def test_a_healer_stands_in_for_nothing_else():
    with pytest.raises(Refusal, match="only with a recovery roll"):
        ready(hero(), "deed:dodge", healer=hero())


def test_injuries_wait_a_day_wounds_a_week_and_income_a_month():
    known = special_tests.known_to(hero("wealthy"))
    assert (known["recover-injuries"].wait, known["recover-wounds"].wait) == (1, 7)
    assert known["wealthy/0"].per == "month"


def test_the_narrator_confirms_all_pay_but_a_wealthy_characters_income():
    known = special_tests.known_to(hero("artist", "mummer", "trade", "wealthy"))
    confirmed = {
        key
        for key, special_test in known.items()
        if special_test.pay and special_test.pay.confirmed
    }
    assert confirmed == {"artist/0", "mummer/0", "trade/0"}
