"""The fighters of the worked examples, and short ways to make them fight."""

from dataclasses import replace

from rules.pendragon.combat.exchange import resolve
from rules.pendragon.combat.fighters import Declared, Fighter, Gear, Mount, Terms, Worn
from rules.pendragon.combat.outcomes import Said
from rules.pendragon.sheet import Inspiration
from tests.loaded_dice import faces
from tests.rules.pendragon.sheets import BOOK, sheet

CHAINMAIL = Worn(10, -10, "chainmail")
CHARGER = Mount("Charger", 6)
LOVE = dict.fromkeys(("chaste", "forgiving", "generous", "honest", "just", "trusting"), 14)
ROMANTIC = replace(
    sheet(passions={"Love (Adwen)": 16}, **LOVE),
    inspiration=Inspiration("Love (Adwen)", skill="skill:sword"),
)


def fighter(key, body, skills, armor=CHAINMAIL, shield=6, base=None, **state):
    attributes = dict(zip(("siz", "dex", "str", "con", "app"), (*body, 10), strict=True))
    made = replace(base or sheet(valorous=15), name=key, attributes=attributes, skills=skills)
    weapons = tuple(each for each in BOOK.weapons.values() if each.skill in skills)
    return Fighter(key, made, Gear(weapons, armor, shield, (CHARGER,)), **state)


def young(key="K", skills=(), **more):
    """28 Hit Points, and 4d6."""
    usual = {"sword": 15, "lance": 13, "horsemanship": 10}
    return fighter(key, (14, 11, 11, 14), usual | dict(skills), **more)


def average(key="Foe", **more):
    """28 Hit Points, and 5d6."""
    return fighter(key, (14, 11, 14, 14), {"sword": 19, "lance": 15, "horsemanship": 15}, **more)


def saxon(key="Saxon", **more):
    """30 Hit Points, and 5d6."""
    return fighter(key, (16, 8, 14, 14), {"axe": 14}, **{"armor": Worn(6, -5)} | more)


def declare(who, weapon, *foes, tactic="attack", **more):
    return Declared(who, BOOK.weapons.get(weapon), BOOK.tactics[tactic], foes, **more)


def play(declared, *loaded, typed=None, **terms):
    """Every loaded die must be used."""
    dice = faces(*loaded)
    exchange = resolve(declared, dice, Terms(**terms), typed)
    assert not dice.left
    return exchange


def wounds(exchange):
    return {key: [each.size for each in fate.wounds] for key, fate in exchange.fates.items()}


def said(exchange):
    return " ".join(each.text for each in exchange.steps if isinstance(each, Said))
