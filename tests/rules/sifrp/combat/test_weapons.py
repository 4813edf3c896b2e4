"""Training, make, the qualities of weapons, and the ways to attack."""

from dataclasses import replace

import pytest

from rules.sifrp.combat import damage as damage_rules
from tests.rules.sifrp.effects.hero import BOOK, hero, on_offer, planned, ready, shown, thrown
from tests.rules.sifrp.effects.probes import announces, reminds


def base(prepared):
    return damage_rules.strength(prepared).value


@pytest.mark.parametrize(("rank", "pool"), [(2, "4D+1B"), (1, "4D"), (0, "4D-1D")])
def test_training_uses_up_bonus_dice_and_then_costs_kept_ones(rank, pool):
    assert shown(ready(hero(long_blades=rank), "bastard-sword")) == pool


def test_a_die_from_glory_does_not_pay_for_training():
    assert shown(ready(hero(long_blades=0, glory=1), "bastard-sword", "glory")) == "4D+1B-1D"


@pytest.mark.parametrize(
    ("make", "pool", "damage"),
    [
        ("poor", "4D+2B-1D", 5),
        ("common", "4D+2B", 5),
        ("superior", "4D+2B+1", 5),
        ("extraordinary", "4D+2B+1", 6),
    ],
)
def test_make_changes_the_attack(make, pool, damage):
    character = hero(holding="longsword")
    character = replace(character, possessions=(replace(character.possessions[0], make=make),))
    prepared = ready(character, "longsword")
    assert (shown(prepared), base(prepared)) == (pool, damage)


@pytest.mark.parametrize(
    ("weapon", "boxes", "setting", "pool", "damage"),
    [
        # Adaptable
        ("battleaxe", "", {}, "4D+2B", 5),
        ("battleaxe", "", {"holding": "shield"}, "4D+2B", 4),
        # Close and Long Range
        ("javelin", "past-close-range=2", {}, "4D+2B-2D", 4),
        ("hunting-bow", "past-long-range=1", {"agility": 5}, "4D+2B-1D", 5),
        # Fast
        ("spear", "divided=2", {}, "2D+3B", 4),
        ("mace", "divided=3", {}, "1D+1B", 4),
        # Mounted, Powerful and Reach
        ("war-lance", "", {"animal_handling": 3}, "4D+1B-2D", 3 + 4 + 2),
        ("war-lance", "mounted", {"strength": 0}, "4D+1B", 4 + 4),
        ("longaxe", "inside-reach", {}, "4D+1B-1D", 7),
        # Off-hand, of a weapon or of an empty hand that then cannot share the grip
        ("mace", "two-weapon", {"holding": "dirk"}, "4D+2B", 6),
        ("mace", "", {"holding": "dirk"}, "4D+2B", 4),
        ("mace", "two-weapon", {}, "4D+2B", 5),
        ("battleaxe", "two-weapon", {}, "4D+2B", 5),
        # Two-Handed and Unwieldy
        ("woodsmans-axe", "", {"holding": "shield"}, "4D+2B-2D", 5),
        ("peasant-tool", "", {}, "4D+2B", 6),
        ("peasant-tool", "mounted", {}, "4D+2B-2D", 6),
        # Thrown, and never below 1
        ("hand-axe", "", {}, "4D+2B", 3),
        ("hand-axe/1", "", {"marksmanship": 3}, "3D+2B", 4),
        ("fist", "", {"athletics": 2}, "4D+2B", 1),
        # What anyone can do
        ("mace", "charge", {}, "4D+2B-1D", 6),
        ("mace", "cautious", {}, "4D+2B-1D", 4),
        ("mace", "against-charge", {}, "4D+2B", 6),
        ("mace", "aimed", {}, "4D+3B", 4),
        ("mace", "passed", {}, "4D+4B", 4),
        ("mace", "aimed passed", {}, "4D+4B", 4),
        ("mace", "surprise", {}, "5D+2B", 4),
        ("mace", "helpless", {}, "5D+2B", 4),
        ("mace", "from-the-saddle steady-warhorse", {}, "4D+3B", 6),
    ],
)
def test_an_attack_has_its_pool_and_base_damage(weapon, boxes, setting, pool, damage):
    prepared = ready(hero(**setting), weapon, *boxes.split())
    assert (shown(prepared), base(prepared)) == (pool, damage)


@pytest.mark.parametrize(
    ("weapon", "words", "degrees"),
    [
        ("net", "trapped", [1, 2, 3, 4]),
        ("peasant-tool", "breaks", [2, 3, 4]),
        ("fist", "hold them", [1, 2, 3, 4]),
        ("pike", "Athletics against 9", [3, 4]),
        ("warhammer", "loses 2", [2, 3, 4]),
        ("morningstar", "they die", [1, 2, 3, 4]),
        ("mace", "", []),
    ],
)
def test_a_weapons_quality_is_announced_at_its_degrees(weapon, words, degrees):
    assert announces(words, weapon)(hero()) == degrees


def test_staggering_costs_a_degree_of_two_or_more():
    prepared = ready(hero(), "maul", "stagger")
    assert [damage_rules.blow(prepared, n).amount for n in (1, 2, 3)] == [5, 5, 10]
    assert announces("no Greater Action", "maul", "stagger")(hero()) == [2, 3, 4]


def test_what_an_attack_costs_or_gains_in_defense_is_a_reminder():
    assert reminds("adds nothing", "shield")(hero())
    assert reminds("other weapon adds nothing", "mace", "two-weapon")(hero(holding="dagger"))
    assert reminds("+3 Combat Defense", "mace", "cautious")(hero())
    assert reminds("only counterattack", "pike")(hero())
    assert not ready(hero(), "mace").test.reminders


@pytest.mark.parametrize(
    ("weapon", "holding"), [("greatsword", ""), ("mace", "shield"), ("javelin", "dirk")]
)
def test_two_weapons_need_an_off_hand_to_fight_with(weapon, holding):
    assert "two-weapon" not in on_offer(planned(hero(holding=holding), weapon))


def test_a_hit_deals_base_damage_for_each_degree_less_armor():
    prepared = ready(hero(), "longsword", opponent=hero(wearing="mail", holding="shield"))
    assert prepared.difficulty == 12 - 3 + 2
    assert thrown(prepared, "112233")[1].blow is None
    assert thrown(prepared, "112333")[1].blow.amount == 0
    assert thrown(prepared, "114444")[1].blow.amount == 5
    assert thrown(prepared, "115556")[1].blow.amount == 10


@pytest.mark.parametrize(("armor", "damage"), [(0, 4), (1, 4), (3, 3), (10, 0)])
def test_piercing_ignores_armor_but_adds_nothing(armor, damage):
    assert damage_rules.blow(ready(hero(), "stiletto", their_armor=armor), 1).amount == damage


def test_against_unknown_armor_the_blow_says_what_is_left_to_do():
    blow = damage_rules.blow(ready(hero(), "stiletto"), 2)
    assert str(blow) == "8 damage before armor"
    assert str(blow.lines[-1]) == "ignores 2 armor: Piercing"


def test_a_net_deals_no_damage():
    assert damage_rules.blow(ready(hero(), "net"), 4) is None


def test_armor_hinders_agility_and_nothing_else():
    pools = {test: shown(ready(hero(wearing="mail"), test)) for test in BOOK.abilities}
    assert pools == dict.fromkeys(BOOK.abilities, "4D") | {"agility": "4D-3"}
