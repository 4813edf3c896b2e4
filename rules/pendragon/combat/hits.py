"""Whether a roll lands a blow, and the dice of that blow. Rolling and the odds both ask here."""

from dataclasses import replace

from dice.core.d20 import SUCCESSES, WINS, Grade, Rolled, Verdict
from dice.core.plain import Sum
from dice.core.tests import Line
from rules.pendragon import rolling
from rules.pendragon.combat.catalog import Tactic, Weapon
from rules.pendragon.combat.fighters import Declared
from rules.pendragon.combat.modifiers import are_opposed, tactic_of


def wins(rolled: Rolled, other: Rolled | None) -> bool:
    return rolled.against(other) in WINS if other else rolled.succeeds


def loses(rolled: Rolled, other: Rolled | None) -> bool:
    if other:
        return rolled.against(other) in (Verdict.PARTIAL, Verdict.LOSS)
    return not rolled.succeeds


def hits_its_user(mine: Declared, rolled: Rolled) -> bool:
    is_swung = mine.weapon and mine.weapon.hits_user and not mine.tactic.evades
    return bool(is_swung and rolled.face == 1)


def why_harmless(mine: Declared, theirs: Declared, rolled: Rolled, feint: Grade | None) -> str:
    """Why a winning roll deals no damage to the foe, if it deals none."""
    tactic = tactic_of(mine, theirs)
    if not theirs.tactic.loss_is_a_hit and are_opposed(mine, theirs):
        return "only bars the way"
    if tactic.evades:
        return "is only evading"
    if hits_its_user(mine, rolled):
        return "misses the blow"
    if tactic.only_defends and rolled.grade != Grade.CRITICAL:
        return "is only defending"
    if feint and feint not in SUCCESSES and tactic.failure_forfeits:
        return "failed the feint"
    return "has already hit a foe in this round" if mine.has_struck else ""


def is_doubled(tactic: Tactic, rolled: Rolled) -> bool:
    return rolled.grade == Grade.CRITICAL and not tactic.only_defends


def doubled(weapon: Weapon, damage: int) -> int:
    """A crossbow's fixed part is not doubled."""
    return 2 * damage - (weapon.own_bonus if weapon.own_dice else 0)


def may_reroll(mine: Declared) -> bool:
    """Whether the Romantic re-roll is open to this declaration."""
    fighter = mine.fighter
    return not fighter.has_rerolled and rolling.is_inspired_by_romance(fighter.sheet, mine.stat.key)


def will_reroll(mine: Declared, theirs: Declared) -> bool:
    return mine.rerolls and mine.foes[:1] == (theirs.key,) and may_reroll(mine)


def damage_of(mine: Declared, theirs: Declared | None = None) -> tuple[Sum, list[Line]]:
    """With no foe, it leaves out the die that depends on the foe's armor."""
    fighter, weapon = mine.fighter, mine.weapon
    assert weapon
    if weapon.own_dice:
        wanted = Sum(((weapon.own_dice, 6),), weapon.own_bonus)
        lines = [Line(str(wanted), weapon.name)]
    elif mine.tactic.charges and fighter.horse:
        wanted, lines = rolling.damage(fighter.sheet, (fighter.horse.name, fighter.horse.dice))
    else:
        wanted, lines = rolling.damage(fighter.sheet)
    extras = [(weapon.dice, weapon.name)]
    if theirs and _suits(weapon.good_against, theirs):
        extras.append((1, f"{weapon} against {weapon.good_against}"))
    lines += [Line(f"{dice:+}d6", source) for dice, source in extras if dice]
    count = wanted.count + sum(dice for dice, _ in extras)
    return replace(wanted, groups=((max(count, 1), 6),)), lines


def _suits(good_against: str, theirs: Declared) -> bool:
    has = (theirs.fighter.gear.armor.material, "shield" if theirs.shield else "")
    return bool(good_against) and good_against in has
