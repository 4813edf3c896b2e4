"""Modifiers, tactics and several foes. K has Sword 15, and a Saxon has Axe 14."""

from dataclasses import replace

import pytest

from campaigns.problems import Refusal
from dice.core.typed import Typed
from rules.pendragon.combat.fighters import Worn
from rules.pendragon.combat.modifiers import d20_of
from rules.pendragon.sheet import Inspiration
from tests.rules.pendragon.combat.fighters import (
    CHARGER,
    ROMANTIC,
    average,
    declare,
    play,
    saxon,
    wounds,
    young,
)
from tests.rules.pendragon.sheets import sheet

SAXON = declare(saxon(), "axe", "K")


def knight(tactic="attack", who=None, **more):
    return declare(who or young(), "sword", "Saxon", tactic=tactic, **more)


def values(one, other):
    return d20_of(one, other).value, d20_of(other, one).value


@pytest.mark.parametrize(
    ("mine", "theirs", "expected"),
    [
        (knight(), SAXON, (15, 14)),
        (knight(who=young(horse=CHARGER)), SAXON, (20, 9)),
        (knight(who=young(horse=CHARGER)), declare(saxon(horse=CHARGER), "axe", "K"), (15, 14)),
        (knight(situations=("higher-ground",)), SAXON, (20, 9)),
        (knight(), declare(saxon(is_down=True), "axe", "K"), (20, 9)),
        (knight(who=young(horse=CHARGER)), declare(saxon(is_down=True), "axe", "K"), (20, 9)),
        (knight(who=young(is_down=True)), declare(saxon(is_down=True), "axe", "K"), (15, 14)),
        (knight(), replace(SAXON, situations=("held",)), (25, 4)),
        (knight(who=young(armor=Worn())), SAXON, (20, 14)),
        (knight(situations=("cover", "fatigue")), SAXON, (10, 9)),
        (knight(situations=("darkness",), modifier=2), SAXON, (7, 14)),
        (knight(situations=("darkness-aware",)), SAXON, (10, 14)),
        (knight("defensive"), SAXON, (25, 14)),
        (knight("defensive"), declare(saxon(), "axe", "K", tactic="berserk"), (15, 14)),
        (knight("evade"), SAXON, (6, 9)),
        (knight("evade", young(horse=CHARGER)), SAXON, (20, 4)),
    ],
)
def test_modifiers(mine, theirs, expected):
    assert values(mine, theirs) == expected


def test_a_charge_has_no_bonus_against_a_charge_or_a_great_spear():
    charge = declare(young(horse=CHARGER), "lance", "Foe", tactic="charge")
    other = declare(average(horse=CHARGER), "lance", "K", tactic="charge")
    assert values(charge, other) == (13, 15)
    assert values(charge, declare(average(horse=CHARGER), "sword", "K")) == (18, 19)
    spear = declare(young("Foe", {"great-spear": 8}), "great-spear", "K")
    assert values(charge, spear) == (18, 8)


def test_an_even_total_spares_the_lance():
    charge = declare(young(horse=CHARGER), "lance", "Saxon", tactic="charge")
    assert not play([charge, SAXON], 10, 4, *[2] * 6).fates["K"].broken


def test_the_surprised_do_not_roll():
    foe = replace(SAXON, situations=("surprised",))
    assert d20_of(knight(), foe).value == 20
    assert wounds(play([knight(), foe], 19, *[3] * 4))["Saxon"] == [6]


def test_defensive_deals_damage_only_on_a_critical_and_does_not_double_it():
    assert wounds(play([knight("defensive"), SAXON], 10, 15))["Saxon"] == []
    assert wounds(play([knight("defensive"), SAXON], 15, 15, *[3] * 4))["Saxon"] == [6]


def test_a_berserker_takes_the_blow_with_no_shield_and_then_strikes():
    exchange = play([knight("berserk"), SAXON], 3, *(3, 3, 3, 2, 2), 14, *[3] * 4)
    assert wounds(exchange) == {"K": [3], "Saxon": [6]}


def test_a_berserker_who_is_knocked_down_does_not_strike():
    exchange = play([knight("berserk"), SAXON], 3, *[3] * 5, 12)
    assert wounds(exchange) == {"K": [5], "Saxon": []}


def test_a_feint_halves_worn_armor_and_a_failed_one_deals_nothing():
    light = knight("feint", young(armor=Worn(4, -5)))  # DEX 6.
    assert wounds(play([light, SAXON], 5, 10, 15, *[3] * 4))["Saxon"] == [9]
    assert wounds(play([light, SAXON], 7, 10, 15))["Saxon"] == []


@pytest.mark.parametrize(
    ("dex", "value", "damage"), [(5, 20, [1] * 4), (6, 25, [1] * 4), (7, 15, [])]
)
def test_a_feint_against_no_worn_armor_adds_to_the_skill(dex, value, damage):
    beast = declare(saxon(armor=Worn(6, 0, "hide")), "axe", "K")
    exchange = play([knight("feint", young(armor=Worn(4, -5))), beast], dex, 2, 15, *damage)
    assert exchange.steps[1].rolled.test.value == value


def test_evading_takes_a_win_and_a_loss_is_a_hit():
    won = play([knight("evade"), SAXON], 5, 10)
    assert (won.fates["K"].has_evaded, wounds(won)["Saxon"]) == (True, [])
    assert not play([knight("evade"), SAXON], 7, 10).fates["K"].has_evaded
    lost = play([knight("evade"), SAXON], 20, 3, *(3, 3, 3, 2, 2))
    assert (wounds(lost)["K"], lost.fates["K"].dropped) == ([3], None)


A, B = (declare(saxon(key), "axe", "K") for key in "AB")


def test_a_skill_is_split_evenly_or_as_chosen_and_modifiers_follow():
    rider = declare(young(horse=CHARGER), "sword", "A", "B")
    assert [d20_of(rider, each).value for each in (A, B)] == [13, 12]
    assert [d20_of(replace(rider, shares=(15, 0)), each).value for each in (A, B)] == [20, 5]


def test_inspiration_is_split_and_being_disheartened_is_not():
    moved = replace(
        sheet(), inspiration=Inspiration("Honor", skill="skill:sword"), affliction="disheartened"
    )
    mine = declare(young(base=moved), "sword", "A", "B")
    assert [d20_of(mine, each).value for each in (A, B)] == [8, 7]


def test_of_two_beaten_foes_only_the_first_named_is_hurt():
    mine = declare(young(), "sword", "B", "A")
    exchange = play([mine, A, B], 5, 15, 5, 15, *[3] * 4)
    assert wounds(exchange) == {"K": [], "A": [], "B": [6]}


def test_one_who_is_felled_by_one_foe_still_hits_the_other():
    mine = declare(young(wounds=(20,)), "sword", "A", "B")
    exchange = play([A, mine, B], 5, 15, 5, 15, *(3, 3, 3, 2, 2), *[3] * 4)
    assert exchange.fates["K"].out == "unconscious"
    assert wounds(exchange)["B"] == [6]


def test_the_romantic_re_roll_is_spent_only_on_a_loss_and_the_foes_die_stands():
    lover = knight(who=young(base=ROMANTIC), rerolls=True)  # Sword 25.
    again = play([lover, SAXON], 1, 12, 8, *(5, 5, 5, 2), 1)
    assert (again.fates["K"].has_rerolled, wounds(again)["Saxon"]) == (True, [5])
    assert not play([lover, SAXON], 1, 15, *[1] * 4).fates["K"].has_rerolled
    spent = knight(who=young(base=ROMANTIC, has_rerolled=True), rerolls=True)
    assert play([spent, SAXON], 1, 12, *[1] * 5, 1).fates["Saxon"].hit == ("K",)


def test_real_dice_are_the_players_d20_and_perhaps_the_damage():
    pair = [knight(), SAXON]
    assert wounds(play(pair, 15, *[3] * 4, typed={"K": Typed("9")}))["Saxon"] == [6]
    typed = Typed("9 4 4 4 3")
    exchange = play(pair, 15, typed={"K": typed})
    assert (wounds(exchange)["Saxon"], exchange.has_real_dice) == ([9], True)
    missing = Typed("16 4 4 4 3")
    play(pair, 15, typed={"K": missing})
    missing.check()


@pytest.mark.parametrize(("written", "why"), [("9 4", "You typed 2"), ("21", "1 to 20")])
def test_wrong_real_dice_are_refused_before_any_other_is_rolled(written, why):
    with pytest.raises(Refusal, match=why):
        play([knight(), SAXON], typed={"K": Typed(written)})
