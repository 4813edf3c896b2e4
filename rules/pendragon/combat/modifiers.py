"""The value that a fighter rolls against one foe."""

from dataclasses import replace

from dice.core.d20 import D20, SUCCESSES, Grade
from rules.pendragon import rolling
from rules.pendragon.combat.catalog import CombatModifier, Tactic
from rules.pendragon.combat.fighters import Declared, Fighter
from rules.pendragon.stats import Stat


def tactic_of(mine: Declared, theirs: Declared) -> Tactic:
    """The declared one, unless the two cancel each other."""
    ours, other = mine.tactic, theirs.tactic
    cancel = ours.cancels == other.slug or other.cancels == ours.slug
    if cancel and mine.faces(theirs) and theirs.faces(mine):
        return mine.fighter.book.tactics["attack"]
    return ours


def are_opposed(one: Declared, other: Declared) -> bool:
    """Whether the two roll against each other."""
    if not (one.faces(other) and other.faces(one)) or one.shoots or other.shoots:
        return False
    if one.tactic.evades or other.tactic.evades:
        return one.tactic.evades != other.tactic.evades
    return not (tactic_of(one, other).strikes_last or tactic_of(other, one).strikes_last)


def skill_to_split(fighter: Fighter, stat: Stat) -> int:
    """Inspiration is part of the skill. Being disheartened is a modifier, and follows the split."""
    return rolling.prepare(replace(fighter.sheet, affliction=""), stat).value


def shares_of(mine: Declared) -> tuple[int, ...]:
    """An even split gives what is over to the first foes."""
    if mine.shares:
        return mine.shares
    count = len(mine.foes)
    each, over = divmod(skill_to_split(mine.fighter, mine.stat), max(count, 1))
    return tuple(each + (place < over) for place in range(count))


def dex_test(fighter: Fighter) -> D20:
    """With the armor's penalty, which a knockdown roll does not have."""
    test = rolling.prepare(fighter.sheet, fighter.stat("attribute:dex"))
    return test.plus(fighter.gear.armor.dex, "armor")


def d20_of(mine: Declared, theirs: Declared, feint: Grade | None = None) -> D20:
    """`feint` is how the DEX roll of a Double Feint went."""
    fighter, stat = mine.fighter, mine.stat
    test = dex_test(fighter) if stat.kind == "attribute" else rolling.prepare(fighter.sheet, stat)
    if len(mine.foes) > 1 and theirs.key in mine.foes:
        share = shares_of(mine)[mine.foes.index(theirs.key)]
        test = test.plus(share - skill_to_split(fighter, stat), "split between foes")
    for amount, source in (*_of_situations(mine, theirs), *_of_arms(mine, theirs, feint)):
        test = test.plus(amount, source)
    return test.plus(mine.modifier, "modifier")


def _of_arms(mine: Declared, theirs: Declared, feint: Grade | None) -> list[tuple[int, str]]:
    ours, other = tactic_of(mine, theirs), tactic_of(theirs, mine)
    is_met = theirs.faces(mine) and not mine.shoots
    found = []
    if not (ours.charges and is_met and _stops_a_charge(theirs)):
        found.append((ours.own, ours.name))
    if is_met:
        found.append((other.foes, f"foe’s tactic, {other}"))
    if mine.weapon and mine.attacks(theirs) and theirs.fighter.horse:
        found.append((mine.weapon.against_riders, f"{mine.weapon} against a rider"))
    if feint in SUCCESSES and not theirs.fighter.gear.armor.is_worn:
        found.append((ours.feint * (2 if feint == Grade.CRITICAL else 1), "feint, and no armor"))
    return found


def _stops_a_charge(foe: Declared) -> bool:
    is_braced = foe.weapon and foe.weapon.stops_charge and not foe.tactic.evades
    return bool(is_braced or foe.tactic.charges)


def _of_situations(mine: Declared, theirs: Declared) -> list[tuple[int, str]]:
    every = [
        *((each, each.own, each.name.lower()) for each in _situations(mine, theirs)),
        *((each, each.foes, each.of_foe) for each in _situations(theirs, mine)),
    ]
    kept: dict[tuple[str, bool], tuple[int, str]] = {}
    for each, amount, source in every:
        place = (each.group or source, amount > 0)
        counts = each.is_for_missiles or not mine.shoots
        if counts and abs(amount) > abs(kept.get(place, (0, ""))[0]):
            kept[place] = amount, f"{source} (unconfirmed)" if each.unconfirmed else source
    return list(kept.values())


def _situations(one: Declared, other: Declared) -> list[CombatModifier]:
    fighter = one.fighter
    holds = {
        "mounted": fighter.horse and not other.fighter.horse,
        "prone": fighter.is_down,
        "unarmored": not fighter.gear.armor.points and not one.tactic.evades,
        "shield-cover": one.shield and other.shoots,
    }
    found = (fighter.book.combat_modifiers[slug] for slug, is_so in holds.items() if is_so)
    return [*found, *one.chosen]
