"""The foes and horses of the catalog, what belongings count as, and what a foe is worth."""

import pytest

from rules.pendragon import foes, gear
from rules.pendragon.catalog import Piece
from rules.pendragon.combat.fighters import Mount, Worn
from tests.rules.pendragon.sheets import BOOK

# SIZ, DEX, STR and CON; armor; shield; dice and skill with the first weapon; the horse's dice.
FOES = {
    "young-knight": ((14, 11, 11, 14), 10, 6, 4, 15, 6),
    "average-knight": ((14, 11, 14, 14), 10, 6, 5, 19, 6),
    "notable-knight": ((15, 11, 14, 15), 10, 6, 5, 21, 6),
    "famous-knight": ((16, 13, 14, 15), 10, 6, 5, 22, 6),
    "sergeant": ((13, 10, 13, 15), 10, 6, 4, 13, 5),
    "foot-soldier": ((10, 10, 10, 13), 6, 6, 3, 10, None),
    "bandit": ((12, 10, 12, 12), 4, 0, 4, 8, None),
    "saxon-warrior": ((16, 8, 14, 14), 6, 6, 5, 14, None),
    "saxon-chieftain": ((17, 10, 14, 14), 10, 6, 6, 21, None),
    "berserker": ((17, 13, 17, 18), 10, 0, 7, 19, None),
    "pict": ((8, 14, 11, 11), 3, 0, 3, 14, None),
    "bear": ((25, 10, 25, 18), 6, 0, 3, 13, None),
    "boar": ((20, 15, 30, 25), 5, 0, 6, 18, None),
    "wolf": ((5, 22, 12, 12), 2, 0, 3, 20, None),
}
HORSES = {
    "charger": ((34, 17, 30, 12), 5, 6, 8, True),
    "courser": ((30, 25, 24, 15), 5, 5, 9, True),
    "rouncy": ((26, 10, 18, 14), 4, 4, 6, True),
    "palfrey": ((26, 10, 16, 8), 3, 3, 6, False),
    "sumpter": ((22, 12, 15, 16), 3, 3, 5, False),
}


def body(attributes):
    return tuple(attributes[each] for each in ("siz", "dex", "str", "con"))


@pytest.mark.parametrize("slug", BOOK.foes)
def test_a_foe_fights_with_the_numbers_of_the_table(slug):
    it = foes.fighter_of(BOOK.foes[slug], BOOK, "key")
    weapon, held = it.gear.weapons[0], it.gear
    arms = it.derived.damage_dice + weapon.dice, it.skill_with(weapon).value
    found = body(it.sheet.attributes), held.armor.points, held.shield, *arms
    assert (*found, it.horse and it.horse.dice) == FOES[slug]
    assert it.hit_points == FOES[slug][0][0] + FOES[slug][0][3]
    assert BOOK.foes[slug].unconfirmed


def test_the_horses():
    assert {
        slug: (body(each.attributes), each.armor, each.damage_dice, each.move, each.is_war_trained)
        for slug, each in BOOK.horses.items()
    } == HORSES


def test_no_two_types_of_belonging_share_a_slug():
    assert len(gear.types(BOOK)) == len(BOOK.weapons) + len(BOOK.armors) + len(BOOK.horses) + 1


@pytest.mark.parametrize(
    ("slug", "used", "was_shot", "glory"),
    [
        ("average-knight", ["skill:lance"], False, 15 + 18),
        ("average-knight", ["skill:lance", "skill:sword", "skill:horsemanship"], False, 34 + 18),
        ("saxon-warrior", ["skill:axe"], False, 14),
        ("sergeant", ["skill:sword", "skill:lance"], False, 26),
        ("pict", [], False, 18),
        ("bear", ["skill:natural-weapons"], False, 10),
        ("boar", [], True, 2),
        ("wolf", [], False, 5),
    ],
)
def test_the_glory_for_a_foe(slug, used, was_shot, glory):
    assert foes.worth(foes.sheet_of(BOOK.foes[slug], BOOK), used, was_shot=was_shot).glory == glory


@pytest.mark.parametrize(
    ("name", "counts_as", "slug"),
    [
        ("Father’s sword", "", "sword"),
        ("Sword of Kay", "", "sword"),
        ("Spears", "", "spear"),
        ("A fine great axe (notched)", "", "great-axe"),
        ("Longsword +1", "", "sword"),
        ("Two-handed sword", "", "great-sword"),
        ("Sword belt", "", None),
        ("Caliburn", "sword", "sword"),
        ("Toy sword", "nothing", None),
    ],
)
def test_gear_is_a_weapon_by_its_type_or_else_its_name(name, counts_as, slug):
    weapon = gear.weapon_of(Piece(name=name, counts_as=counts_as), BOOK)
    assert (weapon and weapon.slug) == slug


@pytest.mark.parametrize(
    ("name", "slugs"), [("Sword and dagger", ["sword", "dagger"]), ("Spears x5", ["spear"])]
)
def test_several_weapons_on_one_line_are_carried_and_not_lost_together(name, slugs):
    assert [each.slug for each in gear.weapons_in(Piece(name=name), BOOK)] == slugs
    assert not gear.weapon_of(Piece(name=name), BOOK)


def test_the_best_armor_is_worn_and_the_strongest_warhorse_ridden():
    kit = [
        Piece(kind="armor", name="Leather", number=4),
        Piece(kind="armor", name="Old byrnie", number=11),
        Piece(kind="horse", name="Sumpter", number=3),
        Piece(kind="horse", name="Rouncy"),
        Piece(kind="horse", name="Bayard", number=7),
        Piece(kind="horse", name="Dobbin"),
    ]
    held = gear.gear_of(kit, BOOK)
    assert held.armor == Worn(11, -10, "chainmail")
    assert held.horses == (Mount("Bayard", 7), Mount("Rouncy", 4))
