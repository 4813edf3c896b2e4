"""Facing in an attack: where it strikes its target, and where the attacker has to look."""

from rules.sifrp.character.derived import Parts
from rules.sifrp.warfare import marks, sides
from rules.sifrp.warfare.field import Facing, Field, Order, Troops
from rules.sifrp.warfare.ground.squares import Arc, arc
from rules.sifrp.warfare.numbers import formation

# Test dice and bonus dice, by where the attack strikes and whether the target is surrounded.
ADVANTAGE = {
    (Arc.FRONT, False): (0, 0),
    (Arc.FLANK, False): (0, 1),
    (Arc.REAR, False): (1, 0),
    (Arc.FRONT, True): (0, 1),
    (Arc.FLANK, True): (1, 0),
    (Arc.REAR, True): (2, 0),
}
DICE_TO_ITS_OWN_FLANK = -1


def lies(field: Field, unit: Troops, other: Troops) -> Arc:
    """Where the other is, for the unit. Without facing or a grid, everything is in front."""
    if field.options.facing and unit.square and other.square:
        return arc(unit.square, unit.facing, other.square)
    return Arc.FRONT


def dice(field: Field, unit: Troops, target: Troops, order: Order) -> tuple[Parts, Parts]:
    """The attack's test or penalty dice, and its bonus dice."""
    if not field.options.facing:
        return [], []
    struck = _struck(field, unit, target, order)
    is_surrounded = _is_surrounded(field, unit, target) if field.ground else order.is_surrounded
    more, bonus = ADVANTAGE[struck, is_surrounded]
    source = f"at the {struck} of a {'surrounded ' * is_surrounded}foe"
    is_aside = lies(field, unit, target) == Arc.FLANK
    aside = ("attacking to its own flank", DICE_TO_ITS_OWN_FLANK * is_aside)
    return [(source, more), aside], [(source, bonus)]


def _struck(field: Field, unit: Troops, target: Troops, order: Order) -> Arc:
    found = [lies(field, target, unit) if field.ground else Arc(order.arc)]
    if marks.TURNED_FROM in target.effects:
        as_it_was = target.but(facing=Facing(target.effects[marks.TURNED_FROM]))
        found.append(lies(field, as_it_was, unit))
    worst = max(found, key=list(Arc).index)
    drawn_up = formation(field, target)
    return Arc.FRONT if worst == Arc.FLANK and drawn_up and drawn_up.has_no_flanks else worst


def _is_surrounded(field: Field, unit: Troops, target: Troops) -> bool:
    """Foes touch its front, its rear and a flank. The attacker counts where it strikes from."""
    near = [unit, *(each for each in sides.foes(field, target) if each.key != unit.key)]
    return {lies(field, target, e) for e in near if sides.may_touch(target, e)} == set(Arc)
