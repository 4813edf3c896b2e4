"""Glory and Destiny on a roll, before the dice fall and after."""

from dataclasses import replace

import pytest

from campaigns.problems import Refusal
from rules.sifrp.rolling import roll_changes
from tests.rules.sifrp.effects.hero import hero, loaded, on_offer, planned, ready, shown


@pytest.mark.parametrize(
    ("boxes", "pool"),
    [
        ("glory=2", "4D+6B-1D"),
        ("destiny-bonus", "4D+5B-1D"),
        ("glory destiny-bonus", "4D+6B-1D"),
        ("glory passed", "4D+5B-1D"),
        ("destiny-convert", "5D+3B-1D"),
        ("destiny-cancel", "4D+4B"),
    ],
)
def test_a_point_spent_before_the_roll(boxes, pool):
    character = hero(bludgeons=4, wounds=1, glory=2, destiny=1)
    assert shown(ready(character, "mace", *boxes.split())) == pool


@pytest.mark.parametrize(
    ("has", "boxes", "message"),
    [
        ({}, "glory", "no Glory"),
        ({"glory": 1}, "glory=2", "at most 1"),
        ({}, "destiny-bonus", "no Destiny available"),
        ({"destiny": 2}, "destiny-bonus destiny-convert", "Choose one"),
        ({"destiny": 1}, "destiny-cancel", "does not apply"),
        ({"destiny": 1}, "burn-five", "does not apply"),
    ],
)
def test_a_point_that_cannot_be_spent_is_refused(has, boxes, message):
    with pytest.raises(Refusal, match=message):
        ready(hero(**has), "courage", *boxes.split())


@pytest.mark.parametrize(
    ("quality", "roll", "spends"),
    [
        ("tough", "will", "glory destiny-bonus"),
        ("tough", "courage destiny-bonus", "glory destiny-bonus destiny-convert"),
        ("flaw=will", "will", "glory destiny-bonus destiny-cancel"),
        ("eidetic-memory", "memory", "glory destiny-bonus"),
        ("berserker", "mace berserk", ""),
        ("impaired-sense=Deafness", "notice needs-sense:Deafness", ""),
    ],
)
def test_a_point_is_offered_only_where_it_would_change_the_dice(quality, roll, spends):
    offer = on_offer(planned(hero(quality, glory=1, destiny=1), *roll.split()))
    assert {key for key, box in offer.items() if box.situation.costs} == set(spends.split())


class Fallen:
    """A roll against 12 that can still be amended."""

    def __init__(self, character, test, digits, *boxes):
        self.prepared, self.applied = ready(character, test, *boxes), []
        self.result = self.prepared.test.roll(loaded(digits), 12)

    @property
    def offered(self):
        offer = roll_changes.offered(self.prepared, self.result, self.applied)
        return {each.key: each for each in offer}

    def take(self, key, digits=""):
        self.result = roll_changes.amend(
            self.prepared, self.result, self.offered[key], loaded(digits)
        )
        self.applied.append(key)
        return self.result.total, self.result.degrees


@pytest.mark.parametrize(
    ("burn", "total", "degrees"),
    [("burn-convert", 13, 1), ("burn-five", 14, 1), ("burn-succeed", 9, 1)],
)
def test_a_point_burned_after_the_roll(burn, total, degrees):
    fallen = Fallen(hero(destiny=1, wounds=1), "courage", "333221")
    assert (fallen.result.total, fallen.result.degrees) == (9, 0)
    assert fallen.take(burn) == (total, degrees)
    assert burn not in fallen.offered


@pytest.mark.parametrize(
    ("setting", "test", "digits", "offered"),
    [
        ({}, "courage", "222222", "lucky"),
        ({"destiny": 1}, "will", "2222", "lucky burn-five burn-succeed"),
        ({"destiny": 1}, "courage", "333333", "lucky burn-five burn-convert"),
        ({"destiny": 1, "will": 2, "wounds": 2}, "will", "66", "burn-succeed"),
        ({"destiny": 1, "will": 2, "wounds": 2}, "courage", "6666", "burn-succeed burn-convert"),
    ],
)
def test_only_what_could_change_a_roll_is_offered_after_it(setting, test, digits, offered):
    assert set(Fallen(hero("lucky", **setting), test, digits).offered) == set(offered.split())


def test_a_success_bought_with_destiny_has_one_degree_and_is_final():
    character = hero("long-blade-fighter-i", "lucky", destiny=2)
    fallen = Fallen(character, "longsword", "1111", "long-blade-degree")
    assert fallen.take("burn-succeed") == (4, 1)
    assert fallen.offered == {}


def test_luck_starts_afresh_with_its_own_rerolls_and_keeps_what_was_added():
    fallen = Fallen(hero("lucky", "blood-of-the-andals=will", "forgetful"), "cunning", "1226" + "1")
    assert fallen.take("andal-luck") == (8, 0)
    assert fallen.take("lucky", "3336" + "2") == (13, 1)
    assert fallen.offered == {}


def test_a_drawback_ended_by_destiny_does_nothing():
    character = hero("outcast")
    mended = replace(
        character, qualities=(replace(character.qualities[0], penalties_removed=True),)
    )
    assert shown(ready(mended, "status")) == "4D"
