"""Prices, and where a new thing goes."""

import pytest

from campaigns.problems import Refusal
from rules.sifrp.character.costs import price_factor
from rules.sifrp.character.sheet import Place
from rules.sifrp.economy import shop
from tests.coins import STAG
from tests.rules.sifrp.sheets import sheet


def test_everyone_starts_with_clothes_boots_and_a_dagger(book):
    free = {each.name for each in book.goods.values() if each.free}
    assert free == {"Common Clothes", "Boots or Shoes", "Dagger"}


@pytest.mark.parametrize(
    ("good", "make", "named", "stags"),
    [
        ("weapons/longsword", "common", None, 500),
        ("weapons/longsword", "superior", None, 1000),
        ("weapons/quarterstaff", "common", None, 0),
        ("gear/nobles-garb", "common", None, 100),
        ("gear/nobles-garb", "common", 100 * STAG, 100),
        ("gear/nobles-garb", "common", 1000 * STAG, 1000),
    ],
)
def test_the_shop_asks_the_list_price_and_double_for_castle_forged(book, good, make, named, stags):
    assert shop.list_price(book.goods[good], book.makes[make], named) == stags * STAG


@pytest.mark.parametrize(
    ("good", "make", "named", "reason"),
    [
        ("weapons/longsword", "extraordinary", None, "extraordinary make"),
        ("weapons/quarterstaff", "superior", None, "superior make"),
        ("armor/mail", "superior", None, "superior make"),
        ("gear/signet-ring", "common", None, "No shop sells"),
        ("gear/nobles-garb", "common", 100 * STAG - 1, "from 100 ss to 4 gd 160 ss"),
        ("gear/nobles-garb", "common", 1000 * STAG + 1, "from 100 ss to 4 gd 160 ss"),
        ("weapons/mace", "common", 0, "is 50 ss"),
    ],
)
def test_the_shop_refuses_what_it_does_not_sell_at_that_price(book, good, make, named, reason):
    with pytest.raises(Refusal, match=reason):
        shop.list_price(book.goods[good], book.makes[make], named)


def test_debt_doubles_every_price():
    assert (price_factor(sheet()), price_factor(sheet({}, "debt"))) == (1, 2)


@pytest.mark.parametrize(
    ("ready", "good", "place"),
    [
        ([], "armor/mail", Place.READY),
        (["armor/padded"], "armor/mail", Place.STORED),
        ([], "weapons/greatsword", Place.READY),
        (["weapons/longsword"], "weapons/shield", Place.READY),
        (["weapons/longsword"], "weapons/mace", Place.CARRIED),
        (["weapons/greatsword"], "weapons/shield", Place.CARRIED),
        ([], "weapons/dagger", Place.CARRIED),
        ([], "gear/torch", Place.CARRIED),
    ],
)
def test_a_new_thing_is_worn_or_held_if_there_is_room(book, ready, good, place):
    assert shop.first_place(sheet(ready=ready), book.goods[good]) == place


@pytest.mark.parametrize(
    ("quality", "granted"),
    [
        ("heir", [("Signet Ring", "common")]),
        ("head-of-house", [("Signet Ring", "common")]),
        ("heirloom", [("Longsword", "extraordinary")]),
        ("heirloom=dagger", [("Dagger", "extraordinary")]),
        ("lucky", []),
    ],
)
def test_some_benefits_bring_a_possession(quality, granted):
    character = sheet({}, quality)
    found = shop.granted_with(character, character.qualities[0])
    assert [(each.name, each.make) for each in found] == granted
