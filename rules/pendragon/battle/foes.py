"""A knight's foe for one battle round, and the ways to fight that foe."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dice.core.d20 import SIDES, Grade
from dice.core.source import Dice
from rules.pendragon.battle.catalog import EnemyTable
from rules.pendragon.catalog import Foe
from rules.pendragon.combat import choices
from rules.pendragon.combat.arms import HONOR, honor_cost
from rules.pendragon.combat.fighters import Declared, Fighter, Terms
from rules.pendragon.combat.outcomes import Fate
from rules.pendragon.foes import fighter_of
from rules.pendragon.rulebook import Rulebook

FOE = "foe"  # The foe's key in an exchange.
IN_BATTLE = Terms(is_battle=True)
DISENGAGED, REAR = "disengaged", "rear"


@dataclass(frozen=True)
class Way:
    """A weapon and a tactic."""

    declared: Declared

    @property
    def key(self) -> str:
        weapon = self.declared.weapon
        return f"{self.declared.tactic.slug}:{weapon.slug if weapon else ''}"

    def __str__(self) -> str:
        weapon, tactic = self.declared.weapon, self.declared.tactic
        if not weapon or tactic.charges:
            return tactic.name
        return f"{tactic} with {weapon.name.lower()}"

    @property
    def honor(self) -> int:
        """What it costs."""
        weapon, has_any = self.declared.weapon, self.declared.fighter.sheet.passions.get(HONOR)
        return honor_cost(weapon, IN_BATTLE) if weapon and has_any else 0


def enemies(book: Rulebook) -> dict[str, str]:
    """Whom a battle can be against, with their names: a table's army, or only one kind of foe."""
    armies = {f"table:{slug}": each.name for slug, each in book.enemy_tables.items()}
    return armies | {f"foe:{slug}": f"Only: {each}" for slug, each in book.foes.items()}


def entry_for(enemy: str, book: Rulebook) -> Foe | EnemyTable:
    kind, _, slug = enemy.partition(":")
    return book.foes[slug] if kind == "foe" else book.enemy_tables[slug]


def roll_foe(enemy: str, book: Rulebook, dice: Dice) -> Foe:
    entry = entry_for(enemy, book)
    return entry if isinstance(entry, Foe) else book.foes[entry.foe_for(dice(SIDES))]


def declared_by(foe: Foe, knight: Fighter, *, is_first_charge: bool) -> Declared:
    """A foe who can meets the first charge with a lance."""
    fighter = fighter_of(foe, knight.book, FOE)
    charges = _declarations(fighter, knight.key, may_charge=True) if is_first_charge else []
    attack = Declared(
        fighter, choices.usual_weapon(fighter), knight.book.tactics["attack"], (knight.key,)
    )
    if choices.why_not(attack):
        return replace(attack, tactic=knight.book.tactics["busy"])
    return next((each for each in charges if each.tactic.charges), attack)


def ways(knight: Fighter, *, may_charge: bool, modifier: int = 0) -> list[Way]:
    """Anyone who is conscious has at least one, which is to evade."""
    found = _declarations(knight, FOE, may_charge)
    return [Way(replace(each, modifier=modifier)) for each in found]


def usual_way(among: Sequence[Way], last: str = "") -> Way:
    """A charge if there is one, or else the last way, or else an attack with the best weapon."""
    best = choices.usual_weapon(among[0].declared.fighter)

    def worth(way: Way) -> tuple[bool, ...]:
        tactic = way.declared.tactic
        return tactic.charges, way.key == last, tactic.slug == "attack", way.declared.weapon == best

    return max(among, key=worth)


def result_of(declared: Declared, fate: Fate) -> str:
    """The row of the Glory table. To strike no blow, and not get away, is a failure."""
    if fate.has_evaded:
        return DISENGAGED
    grade = fate.grade if fate.grade and not declared.tactic.evades else Grade.FAILURE
    return grade.lower()


def _declarations(fighter: Fighter, foe: str, may_charge: bool) -> list[Declared]:
    tactics = fighter.book.tactics.values()
    every = [
        Declared(fighter, weapon, tactic, (foe,))
        for tactic in tactics
        if not tactic.is_idle and (may_charge or not tactic.charges)
        for weapon in ([None] if tactic.evades else choices.weapons_of(fighter))
    ]
    return [each for each in every if not choices.why_not(each)]
