from dataclasses import replace

import pytest

from rules.sifrp import generator
from rules.sifrp.catalog.goods import Attack, Weapon
from rules.sifrp.economy.money import DRAGON, STAG
from rules.sifrp.economy.purse import Purse
from tests.rules.sifrp.generator.books import changed
from tests.rules.sifrp.sheets import sheet

SWORDSMAN = {"fighting": 5, "athletics": 4, "endurance": 4, "fighting.long-blades": 3}


def shopped(buyer, dragons=10, spent=0):
    return generator.shop_for(buyer, Purse(dragons, spent), seed=1)


def slugs(shopping):
    return [each.good.slug for each in shopping.purchases]


def cost(shopping):
    return sum(each.price * each.quantity for each in shopping.purchases)


def test_a_swordsman_leaves_with_sword_and_shield_in_hand_and_armor_on():
    buyer = sheet(SWORDSMAN)
    dressed = generator.equipped(buyer, shopped(buyer))
    assert [each.name for each in dressed.in_hand] == ["Longsword", "Shield"]
    assert dressed.armor.rating >= 5


def test_nobody_buys_a_pile_of_one_thing_or_a_weapon_past_their_training(book):
    for archetype in book.archetypes.values():
        buyer = generator.new_character(book, seed=2, archetype=archetype).sheet
        for dragons in (1, 4, 12, 25):
            bought = generator.shop_for(buyer, Purse(dragons, 0), seed=2, archetype=archetype)
            assert {each.quantity for each in bought.purchases} == {1}
            assert len(set(slugs(bought))) == len(bought.purchases) <= 20
            arms = [e.good.attacks[0] for e in bought.purchases if isinstance(e.good, Weapon)]
            assert all(each.training <= buyer.rank(each.specialty) for each in arms)


def test_a_healer_buys_the_tools_of_the_trade_and_no_weapon():
    bought = shopped(sheet({"healing": 4, "knowledge": 5, "cunning": 4}))
    assert "maesters-kit" in slugs(bought)
    assert not any(isinstance(each.good, Weapon) for each in bought.purchases)


def test_what_is_owned_is_not_bought_again():
    owner = sheet(SWORDSMAN, ready=["weapons/greatsword", "armor/mail"], carried=["gear/rounsey"])
    bought = shopped(owner, 14, spent=1350 * STAG)
    assert not any(each.good.kind in ("weapons", "armor") for each in bought.purchases)
    assert "rounsey" not in slugs(bought)
    assert 7 * DRAGON <= cost(bought) + 1350 * STAG <= 14 * DRAGON


def test_the_mastered_weapon_is_the_one_bought():
    assert slugs(shopped(sheet(SWORDSMAN, "weapon-mastery=bastard-sword")))[0] == "bastard-sword"


def test_a_swordsman_too_poor_for_a_sword_is_still_armed():
    assert slugs(shopped(sheet(SWORDSMAN), 1))[0] == "mace"


def test_a_water_dancer_gets_no_armor_that_would_stop_the_benefit():
    dancer = sheet({"fighting": 5, "agility": 4, "fighting.fencing": 3}, "water-dancer-iii")
    assert generator.equipped(dancer, shopped(dancer)).armor.bulk == 0


def test_someone_with_one_arm_gets_one_thing_to_hold():
    maimed = sheet(SWORDSMAN, "maimed=Arm")
    assert len(generator.equipped(maimed, shopped(maimed)).in_hand) == 1


def test_debt_doubles_what_is_paid():
    assert 5 * DRAGON <= 2 * cost(shopped(sheet(SWORDSMAN, "debt"))) <= 10 * DRAGON


def test_a_campaigns_own_weapon_is_bought_if_it_is_the_best(book):
    attack = Attack(specialty="fighting.long-blades", damage="athletics", plus=3)
    own = Weapon(slug="falchion", name="Falchion", price="300 ss", attacks=(attack,))
    buyer = replace(sheet(SWORDSMAN), book=changed(book, "weapons", {}, own))
    assert slugs(shopped(buyer))[0] == "falchion"


@pytest.mark.parametrize(
    ("purse", "note"),
    [(Purse(None, 0), "has not been rolled"), (Purse(9, 0, is_void=True), "no longer counts")],
)
def test_without_coin_nothing_is_bought(purse, note):
    shopping = generator.shop_for(sheet(SWORDSMAN), purse, seed=1)
    assert shopping.purchases == ()
    assert note in shopping.notes[0]


@pytest.mark.parametrize("dragons", range(2, 15))
def test_a_blank_character_gets_travel_gear_and_no_tools_of_a_trade(dragons):
    for seed in range(8):
        bought = generator.shop_for(sheet({}), Purse(dragons, 0), seed=seed)
        assert {"travelers-garb", "backpack", "soft-leather"} <= set(slugs(bought))
        assert not {"wagon", "tent-pavilion", "myrish-lens", "harp"} & set(slugs(bought))
        assert dragons * DRAGON <= 2 * cost(bought) <= 2 * dragons * DRAGON


def test_a_wagon_is_only_for_someone_who_chose_to_be_a_merchant(book):
    trader = sheet({"persuasion": 4, "cunning": 4, "awareness": 4, "persuasion.bargain": 3})
    assert generator.nearest_archetype(trader).slug == "merchant"
    assert not {"wagon", "tent-pavilion"} & set(slugs(shopped(trader)))
    chosen = generator.shop_for(trader, Purse(10, 0), seed=1, archetype=book.archetypes["merchant"])
    assert "wagon" in slugs(chosen)
