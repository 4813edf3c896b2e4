"""A hero with 4 in every ability and 2 in every specialty, and short ways to roll for one.

So a plain test is 4D or 4D+2B, both Defenses, Health and Composure are 12, and Movement is 5.
"""

from dataclasses import replace

from dice.core.pools import EVERY
from rules.sifrp.character.derived import Derived
from rules.sifrp.character.sheet import Place, Possession
from rules.sifrp.rolling import roll_options
from rules.sifrp.rolling.plans import Plan, prepare
from rules.sifrp.rolling.roll_effects import roll_effects
from rules.sifrp.rulebook import shipped_rulebook
from tests.loaded_dice import faces
from tests.rules.sifrp.sheets import sheet

BOOK = shipped_rulebook()
# A specialty goes by its own name, and "charm" is Persuasion's.
KEYS = {key.rpartition(".")[2]: key for key in (*BOOK.abilities, *BOOK.specialties)}
KEYS["charm"] = "persuasion.charm"
RANKS = dict.fromkeys(BOOK.abilities, 4) | dict.fromkeys(BOOK.specialties, 2)


def hero(*qualities, holding="", wearing="", states="", **more):
    """`hero("furtive", agility=5, wounds=1, holding="mace shield", wearing="mail", glory=2)`."""
    ranks, conditions, rest = dict(RANKS), {}, {}
    for name, value in more.items():
        if key := KEYS.get(name.replace("_", "-")):
            ranks[key] = value
        else:
            (conditions if name in BOOK.conditions else rest)[name] = value
    ready = [f"weapons/{each}" for each in holding.split()]
    ready += [f"armor/{each}" for each in wearing.split()]
    held = frozenset(states.split())
    return sheet(ranks, *qualities, ready=ready, conditions=conditions, states=held, **rest)


def armed(character, weapon):
    good = BOOK.weapons[weapon]
    if good.innate or any(each.good == good for each in character.possessions):
        return character
    taken_up = Possession(good.name, good, place=Place.READY, key=weapon)
    return replace(character, possessions=(*character.possessions, taken_up))


def planned(character, test, *boxes, opponent=None, healer=None, **plan):
    """`test` may be a short name, or a weapon ("knife/1" is thrown). A box may be "glory=2"."""
    weapon, _, way = test.partition("/")
    if weapon in BOOK.weapons:
        character, test = armed(character, weapon), f"attack:{weapon}/{way or 0}"
    ticked = {key: int(n or 1) for key, _, n in (each.partition("=") for each in boxes)}
    asked = Plan(KEYS.get(test, test), roll_options=ticked, **plan)
    return prepare(Derived(character), asked, opponent=opponent, healer=healer)


def ready(character, test, *boxes, **plan):
    """As the server takes a roll: prepared, then checked."""
    prepared = planned(character, test, *boxes, **plan)
    roll_options.check(prepared)
    return prepared


def on_offer(prepared):
    return {each.key: each for each in roll_options.offered(prepared)}


def shown(prepared):
    """The pool, with its re-rolls: "4D+2B+3 ones:2 sixes"."""
    pool = prepared.test.pool
    ones = f" ones:{'all' if pool.reroll_ones == EVERY else pool.reroll_ones}"
    return f"{pool}{ones * bool(pool.reroll_ones)}{' sixes' * pool.reroll_sixes}"


def loaded(digits):
    return faces(*map(int, digits))


def thrown(prepared, digits):
    """The result, and what comes of it. Every loaded die has to be used."""
    dice = loaded(digits)
    result = prepared.test.roll(dice, prepared.difficulty)
    after = roll_effects(prepared, result, dice)
    assert not dice.left
    return result, after
