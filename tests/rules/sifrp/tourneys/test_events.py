"""Archery, the quick melee and the rewards."""

from fractions import Fraction

import pytest

from dice.core.pools import Pool
from dice.core.tests import Test
from rules.sifrp.character.derived import Derived
from rules.sifrp.combat import damage_responses
from rules.sifrp.combat.damage_responses import Hit
from rules.sifrp.economy.money import DRAGON, STAG
from rules.sifrp.tourneys import archery, melee, rewards
from tests.loaded_dice import always, faces
from tests.rules.sifrp.sheets import sheet

ONE_DIE, TWO_DICE = Test("Fighting", Pool(1)), Test("Fighting", Pool(2))
NO_DIE = Test("Fighting", Pool(1, penalty_dice=1))


def shots(difficulty, **dice):
    return {who: TWO_DICE.roll(faces(*shown), difficulty) for who, shown in dice.items()}


def test_a_miss_is_out_and_the_target_moves_back_by_three(book):
    assert archery.first_difficulty(book) == 6
    judged = archery.judge(book, 6, shots(6, ada=(3, 3), ben=(3, 2), cat=(6, 6)))
    assert (judged.staying, judged.next_difficulty) == (["ada", "cat"], 9)


def test_if_all_miss_the_best_result_wins(book):
    assert archery.judge(book, 12, shots(12, ada=(5, 5), ben=(6, 5))).staying == ["ben"]


def test_those_who_tie_for_the_best_miss_shoot_again_from_the_same_place(book):
    judged = archery.judge(book, 12, shots(12, ada=(5, 5), ben=(6, 4), cat=(1, 1)))
    assert (judged.staying, judged.next_difficulty) == (["ada", "ben"], 12)


def test_a_fighter_uses_their_best_specialty():
    own = Derived(sheet({"fighting": 4, "fighting.axes": 2, "fighting.spears": 1}))
    test = melee.fighting_test(own)
    assert (test.name, test.pool) == ("Fighting (Axes)", Pool(4, 2))
    assert melee.fighting_key(sheet()) == "fighting"


def test_a_tie_is_rolled_again():
    rolled = melee.duel(ONE_DIE, ONE_DIE, faces(3, 3, 2, 5))
    assert [(a.total, b.total) for a, b in rolled] == [(3, 3), (2, 5)]
    assert not melee.first_wins(rolled[-1])


def test_two_who_keep_no_die_do_not_tie_for_ever():
    [only] = melee.duel(NO_DIE, NO_DIE, always(3))
    assert melee.first_wins(only)


def test_the_chance_to_win_leaves_out_the_ties():
    # Of 216 throws, one die beats two in 20, and ties with them in 15.
    assert melee.chance_to_win(ONE_DIE, TWO_DICE) == Fraction(20, 201)
    assert melee.chance_to_win(TWO_DICE, TWO_DICE) == Fraction(1, 2)


def test_an_odd_one_has_no_foe():
    assert melee.paired("abcde", always(1)) == ([("a", "b"), ("c", "d")], "e")
    assert melee.paired("abcd", faces(4, 1, 2, 1)) == ([("d", "a"), ("c", "b")], None)


def test_teams_are_even_and_keep_the_party_together():
    assert melee.teams("PQ", "abcde", 3, always(1)) == [["P", "Q", "a"], ["b", "c"], ["d", "e"]]


@pytest.mark.parametrize(
    "hit",
    [
        {"amount": 1, "inflicted": {"death": 1}},
        {"amount": 20, "inflicted": {}, "is_vicious": True},
        {"amount": 1, "inflicted": {"wounds": 1}},
    ],
)
def test_what_kills_in_a_fight_only_defeats_in_a_melee(hit):
    own = Derived(sheet({"endurance": 2}, conditions={"wounds": 1}))
    assert damage_responses.answer(own, Hit("fight", **hit)).is_fatal
    spared = damage_responses.answer(own, Hit("fight", **hit, is_sporting=True))
    assert (spared.defeats, spared.is_fatal, spared.taken["wounds"]) == (True, False, 0)


@pytest.mark.parametrize(
    ("kind", "size", "glory"),
    [
        ("joust", "local", 1),
        ("joust", "regional", 2),
        ("joust", "grand", 3),
        ("melee", "grand", 1),
        ("archery", "grand", 1),
        ("", "grand", 0),
    ],
)
def test_a_champions_glory(book, kind, size, glory):
    assert rewards.usual_glory(book, kind, size) == glory


def test_the_usual_prize_is_200_dragons(book):
    assert rewards.usual_prize(book) == 200 * DRAGON


def test_attracting_knights_is_harder_at_a_grand_tourney(book):
    assert [each.attracting for each in book.tournaments.values()] == [9, 9, 12]


def test_a_ransom_is_half_the_list_price_of_the_horse_and_the_worn_armor(book):
    loser = sheet(ready=["armor/mail"], carried=["gear/courser", "armor/ring", "weapons/dagger"])
    things = rewards.forfeited(loser)
    assert [each.name for each in things] == ["Courser", "Mail"]
    assert rewards.ransom_price(book, things) == (600 + 500) // 2 * STAG
