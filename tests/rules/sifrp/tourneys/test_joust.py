"""The joust's rules. The usual rider has 3D to hit, passive 13, base damage 8."""

from fractions import Fraction
from itertools import product

import pytest

from dice.core.pools import Pool
from dice.core.tests import Test
from rules.sifrp.rulebook import shipped_rulebook
from rules.sifrp.tourneys.joust import odds, verdicts
from rules.sifrp.tourneys.joust.meeting import Horse, Meeting
from rules.sifrp.tourneys.joust.passes import (
    Aim,
    Impact,
    Pass,
    Run,
    Step,
    Thrown,
    Verdict,
    Why,
)
from rules.sifrp.tourneys.joust.riders import Rider, Roll, choices
from tests.loaded_dice import always, faces
from tests.rules.sifrp.sheets import sheet

BOOK = shipped_rulebook()
CHOICES = choices(BOOK)
RANKS = {"fighting": 4, "fighting.spears": 1, "endurance": 4}
RANKS |= {"animal-handling": 3, "animal-handling.ride": 1}


def rider(ranks=None, *qualities, ready=("armor/full-plate",), **more):
    return Rider(sheet(RANKS | (ranks or {}), *qualities, ready=ready, **more))


class Tilt:
    def __init__(self, first="standard:1", second="standard:1", riders=None, aim=Aim.SHIELD):
        self.riders = riders or (rider(), rider())
        self.now = Pass((Run(CHOICES[first], aim), Run(CHOICES[second])))

    def side(self, side):
        return Meeting(self.now, side, self.riders[side], self.riders[1 - side])

    def roll(self, side, kind, *dice):
        thrown = self.side(side).throw(kind, faces(*dice))
        self.now = self.now.but(side, **{kind: thrown})
        return thrown.result

    def strike(self, side, shield_hurts=False, horse=None):
        impact = self.side(side).impact(shield_hurts=shield_hurts, horse=horse)
        self.now = self.now.but(side, impact=impact)
        return impact


def test_the_worked_example():
    tilt = Tilt("aggressive:2")
    assert (tilt.riders[0].passive, tilt.side(1).test(Roll.LANCE).pool.kept) == (13, 3)

    first, second = tilt.roll(0, Roll.LANCE, 6, 5, 5, 1), tilt.roll(1, Roll.LANCE, 4, 4, 3, 1)
    assert (first.total, first.difficulty, first.degrees) == (18, 13, 2)
    assert (second.total, second.difficulty, second.degrees) == (11, 11, 1)
    assert tilt.strike(1) == Impact(hit=6, fall=8, difficulty=12)
    assert tilt.strike(0) == Impact(hit=0, fall=8, difficulty=9)

    assert tilt.roll(0, Roll.RIDE, 5, 4, 2, 1).total == 11
    assert tilt.roll(1, Roll.RIDE, 4, 3, 3, 1).total == 10
    assert [(run.falls, run.damage) for run in tilt.now.runs] == [(False, 0), (True, 14)]
    answers = [(each.softened, each.wound, each.defeats) for each, _ in tilt.side(1).answers]
    assert answers == [
        (0, False, True),
        *((n, False, False) for n in (1, 2, 3, 4)),
        (0, True, False),
    ]
    assert verdicts.verdict([tilt.now], BOOK, has_limit=True) == Verdict(Why.UNHORSED, 0)


STANCES = {
    "standard:1": (0, 0, 0, 8),
    "eyes-fixed:1": (1, 0, 0, 9),
    **{f"aggressive:{n}": (n, -n, 0, 8) for n in (1, 2)},
    **{f"defensive:{n}": (-n, n, 0, 8) for n in (1, 2)},
    **{f"high-in-saddle:{n}": (n, 0, -n, 8) for n in (1, 2)},
    **{f"braced:{n}": (-n, 0, n, 8) for n in (1, 2)},
}


def test_those_are_all_the_stances():
    assert CHOICES.keys() == STANCES.keys()


@pytest.mark.parametrize("key", STANCES)
def test_a_stance_changes_results_and_no_dice(key):
    lance, passive, ride, base_damage = STANCES[key]
    tilt = Tilt(key)
    assert tilt.side(0).test(Roll.LANCE).pool == Pool(4, 0, 1, lance)
    assert tilt.side(0).test(Roll.RIDE).pool == Pool(3, 1, 0, ride)
    assert tilt.roll(1, Roll.LANCE, 6, 6, 6, 6).difficulty == 13 + passive
    assert tilt.strike(0).fall == base_damage


def test_eyes_fixed_raises_base_damage_so_each_degree_counts_it():
    tilt = Tilt("eyes-fixed:1")
    tilt.roll(1, Roll.LANCE, 6, 6, 6, 6)
    assert tilt.strike(0).hit == 9 * 2 - 10


@pytest.mark.parametrize(
    ("total", "breaks", "hit", "difficulty"),
    [
        (8, False, 0, None),
        (9, True, 0, None),
        (12, True, 0, None),
        (13, True, 0, 9),
        (18, True, 6, 12),
        (23, True, 14, 15),
        (28, True, 22, 18),
    ],
)
def test_the_table_of_results(total, breaks, hit, difficulty):
    tilt = Tilt()
    result = Test("Lance", Pool(1, modifier=total - 1)).roll(always(1), 13)
    tilt.now = tilt.now.but(0, lance=Thrown(result))
    impact = tilt.strike(1)
    assert (tilt.now.runs[0].breaks_lance, impact.hit, impact.difficulty) == (
        breaks,
        hit,
        difficulty,
    )


@pytest.mark.parametrize(
    ("shield_hurts", "aim", "hit"), [(False, "shield", 0), (True, "shield", 8), (False, "rider", 8)]
)
def test_one_degree_hurts_only_by_the_setting_or_by_cheating(shield_hurts, aim, hit):
    tilt = Tilt(riders=(rider(), rider(ready=())), aim=Aim(aim))
    tilt.roll(0, Roll.LANCE, 5, 4, 4, 1)
    assert tilt.strike(1, shield_hurts).hit == hit


def test_strength_adds_to_base_damage():
    assert rider({"athletics.strength": 2}).deals(2, 10, 0, {}) == (10, 10)


def test_an_untrained_rider_loses_a_die_to_the_lance():
    assert rider({"fighting.spears": 0}).prepared(Roll.LANCE).test.pool == Pool(4, 0, 2)


def test_shield_and_armor_change_neither_the_difficulty_nor_the_ride_test():
    for each in (rider(ready=()), rider(ready=("armor/full-plate", "weapons/tower-shield"))):
        assert (each.passive, each.prepared(Roll.RIDE).test.pool) == (13, Pool(3, 1))


def test_tourney_knight_adds_to_both_results_and_the_passive_one():
    knight = rider({"status.tournaments": 2}, "tourney-knight")
    modifiers = [knight.prepared(each).test.pool.modifier for each in Roll]
    assert (modifiers, knight.passive) == ([2, 2, 0], 15)


def test_injuries_and_wounds_count():
    hurt = rider(conditions={"injuries": 2, "wounds": 1})
    assert hurt.prepared(Roll.LANCE).test.pool == Pool(4, 0, 2, -2)


def test_only_what_is_paid_for_is_an_option():
    keys = {each.key for each in rider(glory=2, destiny=1).options(Roll.LANCE)}
    assert keys == {"glory", "destiny-bonus", "destiny-cancel"}


def test_a_cheat_can_fell_the_horse_and_the_rider_with_it():
    tilt = Tilt(aim=Aim.HORSE)
    tilt.roll(0, Roll.LANCE, 6, 6, 6, 1)
    assert tilt.strike(1, horse=Horse(5, 12)) == Impact(0, 8, 12, to_horse=11)
    assert tilt.strike(1, horse=Horse(0, 12)) == Impact(0, 8, None, 16, fells_horse=True)
    assert (tilt.now.runs[1].falls, tilt.now.runs[1].damage) == (True, 8)


def test_onlookers_roll_against_passive_deception():
    tilt = Tilt(riders=(rider({"deception": 3}), rider()))
    assert [tilt.side(0).onlookers(faces(4, 4, n)).degrees for n in (3, 4)] == [0, 1]


def test_catching_your_breath_restores_a_point_for_each_degree():
    tilt = Tilt(riders=(rider(damage=6), rider(damage=1)))
    breath = tilt.side(0).throw(Roll.BREATH, faces(3, 3, 3, 3))
    assert [tilt.side(side).regained(breath, faces()) for side in (0, 1)] == [3, 1]


@pytest.mark.parametrize(
    ("impact", "taken"),
    [
        (Impact(hit=11), {"damage": 11}),
        (Impact(hit=14), {"injuries": 1, "damage": 10}),
        (Impact(hit=6, fall=8, fells_horse=True), {"damage": 12}),  # The bout is lost anyway.
        (Impact(hit=30), {"damage": 12}),
        (Impact(hit=30, is_deadly=True), {"wounds": 1}),
    ],
)
def test_how_the_narrators_knights_take_a_hit(impact, taken):
    tilt = Tilt()
    tilt.now = tilt.now.but(0, impact=impact)
    assert tilt.side(0).answered(tilt.side(0).usual_answer).runs[0].taken == taken


def best_three(modifier):
    totals = [sum(sorted(dice)[1:]) + modifier for dice in product(range(1, 7), repeat=4)]
    return {total: Fraction(totals.count(total), 6**4) for total in set(totals)}


def unhorsing(lance, passive, ride):
    rides = best_three(ride).items()
    return sum(
        p * q
        for hit, p in best_three(lance).items()
        for stay, q in rides
        if hit >= passive and stay < 9 + 3 * ((hit - passive) // 5)
    )


def test_the_odds_are_those_of_every_throw():
    found = odds.odds(rider(), odds.ordinary_knight(BOOK))
    for key, (lance, passive, ride, _) in STANCES.items():
        assert found[key] == odds.Odds(unhorsing(lance, 13, 0), unhorsing(0, 13 + passive, ride))


def test_the_narrators_knights_pick_among_their_three_best_stances():
    gain = {
        CHOICES[key]: unhorsing(lance, 13, 0) - unhorsing(0, 13 + passive, ride)
        for key, (lance, passive, ride, _) in STANCES.items()
    }
    first, second, third = sorted(gain.values(), reverse=True)[:3]
    picked = [gain[odds.chosen_for(rider(), rider(), always(face))] for face in range(1, 7)]
    assert picked == [first, first, first, second, second, third]


def run(degrees=0, falls=False, caught=False, **more):
    result = Test("Roll", Pool(1, modifier=5 * degrees)).roll(always(1), 6)
    seen = Test("Awareness", Pool(1)).roll(always(6), 0) if caught else None
    return Run(lance=Thrown(result), impact=Impact(fells_horse=falls), onlookers=seen, **more)


LEVEL, BOTH_FALL = (run(1), run(1)), (run(2, falls=True), run(1, falls=True))


@pytest.mark.parametrize(
    ("passes", "verdict"),
    [
        ([(run(2), run())], None),
        ([(run(falls=True), run(1))], Verdict(Why.UNHORSED, 1)),
        ([(run(), run(is_defeated=True))], Verdict(Why.DEFEATED, 0)),
        ([(run(falls=True), run(is_defeated=True))], Verdict(Why.DEFEATED, 0)),
        ([(run(is_defeated=True), run(is_defeated=True))], Verdict(Why.UNDECIDED)),
        ([(run(caught=True), run(falls=True))], Verdict(Why.CAUGHT, 1)),
        ([(run(caught=True), run(caught=True))], Verdict(Why.UNDECIDED)),
        ([(run(caught=True), run(is_defeated=True, is_slain=True))], Verdict(Why.UNDECIDED)),
        ([BOTH_FALL], None),
        ([BOTH_FALL, LEVEL, BOTH_FALL], Verdict(Why.ON_FOOT)),
        ([LEVEL, LEVEL, BOTH_FALL], None),
        ([(run(), run(1)), LEVEL], None),
        ([(run(), run(1)), LEVEL, LEVEL], Verdict(Why.DEGREES, 1)),
        ([LEVEL] * 3, None),
        ([*[LEVEL] * 3, (run(1), run())], Verdict(Why.DEGREES, 0)),
        ([LEVEL] * 20, Verdict(Why.UNDECIDED)),
    ],
)
def test_who_wins(passes, verdict):
    assert verdicts.verdict([Pass(each) for each in passes], BOOK, has_limit=True) == verdict


def test_without_the_limit_degrees_decide_nothing():
    assert verdicts.verdict([Pass((run(2), run()))] * 5, BOOK, has_limit=False) is None


def test_whoever_rolls_by_hand_rolls_before_seeing_the_foes_lance():
    assert Tilt().now.but(1, by_hand=True).due == (Step.LANCE, [1])


def test_a_rider_with_no_health_left_cannot_ride():
    assert rider(damage=12).why_not == "Tester has no Health left."
    assert rider(damage=11).why_not == ""
