"""A unit's Defense, Discipline, Movement and tests, with a line for each cause."""

from collections.abc import Iterable

from campaigns.words import listed
from dice.core.pools import Pool
from dice.core.tests import Line, Test
from rules.sifrp.catalog.warfare import Formation, UnitModifier
from rules.sifrp.character.derived import Number, Parts
from rules.sifrp.houses.units import YARDS_A_BULK, rank
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare import marks, sides
from rules.sifrp.warfare.field import YARDS_A_SQUARE, Field, State, Troops
from rules.sifrp.warfare.ground import conditions, terrain
from rules.sifrp.warfare.ground.moving import SPRINT, YARDS_A_STEP, Pace, slowness

DISCIPLINE_A_DISORGANIZATION = 3
DISCIPLINE_WITH_A_CHARACTER = -3
PASSIVE_A_RANK = 4


def mob(book: Rulebook) -> Formation:
    return next(each for each in book.formations.values() if each.is_of_the_routed)


def formation(field: Field, unit: Troops) -> Formation | None:
    """None where the campaign plays without formations."""
    if not field.options.formations:
        return None
    return mob(field.book) if unit.state == State.ROUTED else field.book.formations[unit.formation]


def equipment(field: Field, unit: Troops) -> list[UnitModifier]:
    slugs = sorted(unit.equipment) if field.options.siege else []
    return [field.book.siege_equipment[slug] for slug in slugs]


def modifiers(field: Field, unit: Troops) -> list[tuple[str, UnitModifier]]:
    """Its formation and its equipment, each with its name for a line."""
    found = [(each.name, each) for each in equipment(field, unit)]
    drawn_up = formation(field, unit)
    return [(f"{drawn_up} formation", drawn_up), *found] if drawn_up else found


def stand_in(book: Rulebook, figure: str, source: str) -> str:
    """The name of a line that rests on one of the catalog's figures."""
    return f"{source} (unconfirmed)" if book.figures[figure].unconfirmed else source


def at_least_zero(name: str, parts: Parts) -> Number:
    short = -sum(amount for _, amount in parts)
    return Number.of(name, [*parts, ("to the minimum of 0", max(short, 0))])


def defense(
    field: Field,
    unit: Troops,
    *,
    missile: bool | None = False,
    attacker: Troops | None = None,
    is_sheltered: bool = False,
) -> Number:
    """With None for `missile`, it leaves out what holds against only one kind of attack."""
    if marks.DEFENDING in unit.effects:
        parts = [("Agility test, defending", unit.effects[marks.DEFENDING])]
        parts += [(f"cover: {name}", amount) for name, amount in terrain.cover(field, unit)]
    else:
        penalty = unit.profile.kit.penalty
        parts = [("Agility, Athletics and Awareness", unit.profile.defense - penalty)]
        parts.append(("armor penalty", penalty))
    parts += terrain.fortified(field, unit)
    parts += [(each.name, each.defense) for each in marks.lingering(field, unit)]
    for name, each in modifiers(field, unit):
        against = {True: each.missile_defense, False: each.melee_defense, None: 0}[missile]
        parts.append((name, each.defense + against))
    return at_least_zero("Defense", parts + _shelter(field, unit, attacker, is_sheltered))


def _shelter(field: Field, unit: Troops, attacker: Troops | None, is_stated: bool) -> Parts:
    """From a friend in a Shield Wall who touches it, and stands nearer to the attacker."""
    if not field.options.formations:
        return []
    walls: list[Formation | None] = []
    if not field.ground and is_stated:
        walls += field.book.formations.values()
    elif field.ground and attacker:
        walls += [
            formation(field, each)
            for each in sides.friends(field, unit)
            if sides.may_touch(unit, each)
            and sides.apart(each, attacker) < sides.apart(unit, attacker)
        ]
    return [(f"behind a {each}", each.shelters) for each in walls if each and each.shelters][:1]


def discipline(field: Field, unit: Troops) -> Number:
    return at_least_zero("Discipline", _discipline(field, unit))


def _discipline(field: Field, unit: Troops) -> Parts:
    own = unit.profile.discipline if unit.is_at_home else unit.profile.discipline_away
    return [
        ("Discipline", own),
        ("Disorganized", DISCIPLINE_A_DISORGANIZATION * unit.times_disorganized),
        ("attached character", DISCIPLINE_WITH_A_CHARACTER * unit.has_character),
        *((name, each.discipline) for name, each in modifiers(field, unit)),
    ]


def order_difficulty(field: Field, unit: Troops, own: Parts) -> Number:
    """Of the leader's test, given the order's own modifiers."""
    repeats = stand_in(field.book, "repeat-order", "earlier orders this round")
    parts = [
        *_discipline(field, unit),
        *own,
        *((each.name, each.suppresses) for each in marks.lingering(field, unit)),
        (repeats, unit.orders_this_round * field.book.figure("repeat-order")),
    ]
    return at_least_zero("Difficulty", parts)


def _limit(field: Field, unit: Troops) -> tuple[str, int] | None:
    """What holds it to the least Movement. A Routed unit drops whatever would."""
    every = [] if unit.state == State.ROUTED else modifiers(field, unit)
    found = [(name, each.movement) for name, each in every if each.movement is not None]
    return min(found, key=lambda each: each[1], default=None)


def why_it_cannot_move(field: Field, unit: Troops) -> str:
    limit = _limit(field, unit)
    return f"It cannot move ({limit[0]})." if limit and not limit[1] else ""


def why_it_cannot_attack(field: Field, unit: Troops) -> str:
    names = [name for name, each in modifiers(field, unit) if each.cannot_attack]
    return f"It cannot attack ({listed(names)})." if names else ""


def pace(field: Field, unit: Troops, times: float = 1) -> Pace:
    """Equipment that sets its Movement also keeps it from sprinting."""
    slowed = tuple(each.slow for _, each in modifiers(field, unit))
    yards = unit.profile.movement - sum(each.yards_lost for _, each in modifiers(field, unit))
    if limit := _limit(field, unit):
        return Pace(min(yards, limit[1]), slowed, min(times, 1))
    return Pace(yards, slowed, times)


def movement(field: Field, unit: Troops) -> Number:
    """In yards. On a grid it leaves out terrain, which depends on the way that it goes."""
    bulk = YARDS_A_BULK * unit.profile.kit.bulk
    base = "base Movement (unconfirmed)" if unit.profile.unconfirmed else "base Movement"
    parts = [(base, unit.profile.movement + bulk), ("Bulk", -bulk)]
    parts += [(name, -each.yards_lost) for name, each in modifiers(field, unit)]
    own = pace(field, unit)
    if limit := _limit(field, unit):
        parts.append((limit[0], own.yards - sum(amount for _, amount in parts)))
    if why_it_cannot_move(field, unit):
        return Number.of("Movement", parts)
    here = [] if field.ground else terrain.under(field, unit)
    steps = slowness(field, unit, here, own.slowed)
    causes = [name for name, each in modifiers(field, unit) if each.slow]
    causes += [name for name, _ in conditions.slowing(field)]
    causes += [each.name for each in here if each.slow or each.is_blocked]
    parts.append((f"slowed by {listed(causes)}", -steps * YARDS_A_STEP))
    least = stand_in(field.book, "least-unit-movement", "to the minimum")
    parts.append((least, own.after(steps, field.book) - sum(amount for _, amount in parts)))
    return Number.of("Movement", parts)


def sprint(field: Field, unit: Troops) -> int:
    return int(movement(field, unit).value * pace(field, unit, SPRINT).times)


def half_move(field: Field, unit: Troops) -> int:
    """In squares, and at least one."""
    return max(movement(field, unit).value // 2 // YARDS_A_SQUARE, 1)


def passive(field: Field, unit: Troops, ability: str) -> Number:
    name = f"passive {field.book.abilities[ability]}"
    return Number.of(name, [(name, PASSIVE_A_RANK * rank(unit.unit, ability))])


def unit_test(
    field: Field,
    unit: Troops,
    ability: str,
    dice: Iterable[tuple[str, int]] = (),
    bonus: Iterable[tuple[str, int]] = (),
    share: int | None = None,
) -> Test:
    """`dice` are test dice, or penalty dice if below 0. A `share` stands in for its rank."""
    name, ranks = field.book.abilities[ability].name, rank(unit.unit, ability)
    own = ranks if share is None else share
    changes = [*dice, ("Disorganized", -unit.times_disorganized)]
    changes += [(source, -amount) for source, amount in conditions.penalty_dice(field, ability)]
    if ability == "fighting" and (drawn_up := formation(field, unit)):
        changes.append((f"{drawn_up} formation", drawn_up.fighting_dice))
    results = conditions.result_modifiers(field, ability)
    if ability == "agility":
        results = [*results, ("armor penalty", unit.profile.kit.penalty)]

    test_dice = own + sum(amount for _, amount in changes if amount > 0)
    extra = list(bonus)
    if (over := sum(amount for _, amount in extra) - test_dice) > 0:
        extra.append(("above its test dice", -over))
    pool = Pool(
        test_dice,
        bonus_dice=sum(amount for _, amount in extra),
        penalty_dice=-sum(amount for _, amount in changes if amount < 0),
        modifier=sum(amount for _, amount in results),
    )
    lines = [Line(f"{own}D", name if own == ranks else f"of its {ranks}D in {name}")]
    for parts, sign in ((changes, "D"), (extra, "B"), (results, "")):
        lines += [Line(f"{amount:+}{sign}", source) for source, amount in parts if amount]
    return Test(name, pool, tuple(lines))


def status(field: Field, unit: Troops) -> list[str]:
    """What a leader should know of it besides its numbers, as short labels."""
    if not unit.is_on_the_field:
        return []
    found = ["Suppressed" if e.suppresses else e.name for e in marks.lingering(field, unit)]
    if marks.DEFENDING in unit.effects:
        found.append("Defending")
    if waiting := marks.held(field, unit):
        found.append(f"Ready: {waiting}")
    if sides.envelopers(field, unit):
        found.append("Enveloped")
    if marks.TURNED_FROM in unit.effects:
        found.append("Still turning")
    return found
