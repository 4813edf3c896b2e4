import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import partial

import pytest

from dice.core.typed import Typed
from rules.entries import EntryMap
from rules.pendragon import foes
from rules.pendragon.combat.fighters import Mount
from rules.pendragon.combat.modifiers import d20_of
from rules.pendragon.jousts import bouts, field, glory, teams
from rules.pendragon.jousts.catalog import JOUST
from rules.pendragon.jousts.odds import unhorses
from rules.pendragon.jousts.passes import Way, declare, meet, why_not
from tests.loaded_dice import faces
from tests.rules.pendragon.sheets import BOOK

D21, D13, D28 = (4, 4, 4, 3, 3, 3), (3, 2, 2, 2, 2, 2), (5, 5, 5, 5, 4, 4)


def knights(book=BOOK):
    """K has Lance 13 and Horsemanship 10, and Foe 15 in each. Both: SIZ 14, 28 Hit Points."""
    pair = {"K": "young-knight", "Foe": "average-knight"}
    return [foes.fighter_of(book.foes[slug], book, key, name=key) for key, slug in pair.items()]


def with_rules(**fields):
    changed = {**BOOK.contests, JOUST: BOOK.contests[JOUST].model_copy(update=fields)}
    return replace(BOOK, contests=EntryMap(changed.values()))


def ride(*loaded, way=Way.PASS, book=BOOK, typed=None):
    """The outcome, and the Hit Points of each."""
    (k, foe), dice = knights(book), faces(*loaded)
    exchange, outcome = meet(way, [declare(way, k, "Foe"), declare(way, foe, "K")], dice, typed)
    assert not dice.left
    return outcome, [each.fighter.hit_points for each in exchange.fates.values()]


def lances(outcome):
    return [each.breaks_lance for each in outcome.runs]


def test_the_worked_example():
    outcome, left = ride(11, 6, *D21, 18, 4)
    assert (bouts.winner(outcome), left) == (0, [28, 24])
    assert bouts.headline(outcome, ["K", "Foe"]) == "K unhorses Foe."
    assert glory.for_beating(knights()[1], bouts.skills_used([outcome], 1)) == 3


def test_a_pass_has_no_bonus_for_the_charge():
    k, foe = knights()
    assert d20_of(declare(Way.PASS, k, "Foe"), declare(Way.PASS, foe, "K")).value == 13


@pytest.mark.parametrize("rest", [D13, (*D21, 14)], ids=["under SIZ", "a Horsemanship success"])
def test_a_hit_that_does_not_unhorse_spends_a_lance_and_hurts_nobody(rest):
    outcome, left = ride(11, 6, *rest)
    assert (bouts.winner(outcome), left, lances(outcome)) == (None, [28, 28], [True, False])


def test_twice_the_size_unhorses_with_no_roll():
    outcome, left = ride(11, 6, *D28, 2)
    assert (bouts.winner(outcome), left) == (0, [28, 26])


@pytest.mark.parametrize(("answer", "wound"), [(6, 21 - 10 - 6), (17, 21 - 10)])
def test_a_critical_also_wounds_undoubled(answer, wound):
    outcome, left = ride(13, answer, *D21, 2)
    assert (bouts.winner(outcome), left) == (None, [28, 28 - wound])
    assert outcome.runs[0].criticals == ("skill:lance",)


def test_a_knight_who_will_not_go_on_after_a_major_wound_loses():
    """25 less armor is 15. He keeps his seat and his senses, and fails Valorous."""
    outcome, left = ride(13, 17, 5, 4, 4, 4, 4, 4, 2, 3, 19, 6)
    assert (bouts.winner(outcome), left) == (0, [28, 13])
    assert bouts.headline(outcome, ["K", "Foe"]) == "Foe cannot go on against K."


@pytest.mark.parametrize(
    ("rolls", "spent"), [((9, 9), [True, True]), ((13, 15), [True, True]), ((14, 16), [False] * 2)]
)
def test_after_a_tie_or_two_failures_they_ride_again(rolls, spent):
    outcome, left = ride(*rolls)
    assert (bouts.winner(outcome), left, lances(outcome)) == (None, [28, 28], spent)
    assert bouts.next_way([outcome], BOOK) == Way.PASS


def test_a_fumbler_falls_and_two_fumblers_draw_swords():
    outcome, left = ride(20, 16, 5)
    assert (bouts.winner(outcome), left) == (1, [23, 28])
    outcome, left = ride(20, 5, *D21, 1)  # With no roll of Horsemanship.
    assert (bouts.winner(outcome), left) == (1, [27, 28])
    outcome, left = ride(20, 20, 1, 2)
    assert (bouts.winner(outcome), left) == (None, [27, 26])
    assert bouts.next_way([outcome], BOOK) == Way.ON_FOOT


def test_after_three_lances_the_first_knockdown_on_foot_loses():
    tie = ride(9, 9)[0]
    assert [bouts.next_way([tie] * n, BOOK) for n in (2, 3)] == [Way.PASS, Way.ON_FOOT]
    # 4d6 make 22, and DEX 11 fails. Blunted, that is 11, and armor stops 10.
    outcome, left = ride(12, 20, 6, 6, 5, 5, 12, way=Way.ON_FOOT)
    assert (bouts.winner(outcome), left) == (0, [28, 27])
    used = bouts.skills_used([tie, outcome], 1)
    assert glory.for_beating(knights()[1], used) == 5  # (15 + 19 + 18) / 10


def test_there_is_no_glory_for_a_foe_who_never_rode():
    assert glory.for_beating(knights()[1], set()) == 0


def test_the_narrator_can_change_the_rulings():
    assert lances(ride(9, 9, book=with_rules(tie_breaks_lances=False))[0]) == [False, False]
    assert bouts.winner(ride(20, 16, book=with_rules(fumbler_falls=False))[0]) is None
    assert bouts.winner(ride(11, 6, *D13, 1, book=with_rules(any_hit_unhorses=True))[0]) == 0
    assert bouts.next_way([ride(9, 9)[0]], with_rules(lances=1)) == Way.ON_FOOT


def test_real_dice_stand_for_the_lance_and_its_damage():
    outcome, left = ride(6, 18, 4, typed={"K": Typed("11 4 4 4 3 3 3")})
    assert (bouts.winner(outcome), left) == (0, [28, 24])


def test_a_whole_bout_keeps_every_wound():
    dice = faces(13, 6, *D21, 2, 11, 6, *D21, 18, 4)
    exchange, ridden = bouts.ride_to_the_end([], knights(), dice)
    assert [bouts.winner(each) for each in ridden] == [None, 0]
    assert [each.size for each in exchange.fates["Foe"].wounds] == [5, 4]


def test_bouts_end_with_a_winner():
    dice = partial(random.Random(5).randint, 1)
    for _ in range(60):
        *earlier, last = bouts.ride_to_the_end([], knights(), dice)[1]
        assert bouts.winner(last) is not None
        assert all(bouts.winner(each) is None for each in earlier)


def test_the_chance_to_unhorse_is_exact():
    """Against 15, a 13 wins 145 of 400 pairs, of which 13 are against a fumble."""
    k, foe = knights()
    k = replace(k, horse=Mount("Palfrey", 3))
    wins = sum(face - 1 + 5 for face in range(1, 13)) + 19 - 13  # Without the fumbles.
    reaches = Fraction(15 + 10 + 6 + 3 + 1, 216)  # 14 or more on 3d6.
    expected = Fraction(1, 20) + Fraction(wins, 400) * reaches * Fraction(5, 20)
    assert unhorses(declare(Way.PASS, k, "Foe"), declare(Way.PASS, foe, "K")) == expected


def test_a_joust_needs_a_horse_and_a_conscious_knight():
    k = knights()[0]
    assert not why_not(k)
    assert "war horse" in why_not(replace(k, horse=None))
    assert not why_not(replace(k, horse=None), Way.ON_FOOT)
    assert "unconscious" in why_not(replace(k, wounds=(22,)))


def test_a_melees_charge_is_blunted_and_its_fall_is_not():
    """24 is 12 when blunted, and armor stops 10. He fails Horsemanship, and falls for 3."""
    outcome, left = ride(11, 17, 4, 4, 4, 4, 4, 4, 18, 3, way=Way.CHARGE)
    assert (outcome.runs[1].is_beaten, left) == (True, [28, 23])


def test_teams_are_even_and_the_players_meet_a_foe_first():
    dice = partial(random.Random(2).randint, 1)
    for _ in range(20):
        blues, reds = teams.draw(range(7), [2, 5], dice)
        assert (len(blues), sorted(blues + reds)) == (4, list(range(7)))
        pairs = teams.pairs((blues, reds[:2]), [2, 5], dice)
        assert {blue for blue, _ in pairs} == {2, 5}
        assert {red for _, red in pairs} == set(reds[:2])
    assert teams.leaders({"a": 2, "b": 1, "c": 2}) == ["a", "c"]


def test_the_glory_of_each_size():
    sizes = [BOOK.tournaments[each] for each in ("neighborhood", "local", "regional", "regal")]
    assert [each.champion for each in sizes] == [e.sponsor for e in sizes] == [50, 100, 200, 300]
    assert [each.entrant for each in sizes] == [10, 10, 20, 30]
    assert all(each.unconfirmed for each in sizes)


def test_a_field_of_64_has_64_names_and_a_larger_tourney_better_knights():
    small, great = (
        list(field.generate(BOOK.tournaments[each], 64, seed=1))
        for each in ("neighborhood", "regal")
    )
    assert len({each.name for each in great}) == 64
    assert {each.foe for each in great} <= {each.slug for each in field.strangers(BOOK)}
    famous = [Counter(each.foe for each in made)["famous-knight"] for made in (small, great)]
    assert famous[0] == 0 < famous[1]
