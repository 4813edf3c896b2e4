"""Small battles. A unit's side is blue if its key starts with `a`, and else red."""

from dice.core.outcomes import Outcome
from rules.sifrp.houses.estate import Unit
from rules.sifrp.rulebook import shipped_rulebook
from rules.sifrp.warfare import orders, rounds
from rules.sifrp.warfare.field import Facing, Field, Ground, Options, Order, Square, Troops
from rules.sifrp.warfare.happenings import Rolled
from tests.loaded_dice import faces

BOOK = shipped_rulebook()
SUCCESS, FAILURE, CRITICAL = Outcome(1), Outcome(0), Outcome(0, critical=True)


def kind(training, type_, **ranks):
    ranks = {slug.replace("_", "-"): rank for slug, rank in ranks.items()}
    return Unit(BOOK.trainings[training], (BOOK.unit_types[type_],), ranks)


# Discipline 6, Defense 5, Health 6, Armor 3, damage 4, Movement 40.
INFANTRY = kind("trained", "infantry", fighting=4, athletics=3)
# Discipline 12, Defense 7, Health 6, Armor 0, damage 1, close range.
LEVIES = kind("green", "peasant-levies", awareness=3)
# Discipline 3, Defense 5, Health 15, Armor 3, damage 4.
VETERANS = kind("veteran", "infantry", fighting=3, athletics=3, endurance=5)
# Discipline 3, Defense 3, Health 6, Armor 5, damage 6, Movement 60.
CAVALRY = kind("trained", "cavalry", fighting=4, animal_handling=3)
# Discipline 9, Defense 6, Health 6, Armor 2, damage 5 at long range and 1 hand to hand.
ARCHERS = kind("trained", "archers", marksmanship=4, agility=3)
# Discipline 9, Defense 5.
ENGINEERS = kind("trained", "engineers", warfare=4)


def troops(key, unit=INFANTRY, at=None, **more):
    """Blue faces east, and red west."""
    side, facing = ("blue", Facing.EAST) if key.startswith("a") else ("red", Facing.WEST)
    more = {"facing": facing, "square": Square(*at) if at else None, **more}
    return Troops(key, key.upper(), side, unit, **more)


def field(*units, terrain=None, on="", **more):
    """It has a grid of 24 by 16 if its first unit has a square. `on` names optional rules."""
    painted = {Square(*at): (slug,) for at, slug in (terrain or {}).items()}
    ground = Ground(terrain=painted) if units[0].square else None
    options = Options(**dict.fromkeys(on.split(), True))
    return Field(BOOK, {each.key: each for each in units}, ground, options=options, **more)


def duel(a=INFANTRY, b=LEVIES, gap=1, **more):
    return field(troops("a", a, (5, 5)), troops("b", b, (5 + gap, 5)), **more)


def changed(before, key, **changes):
    return before.with_units(before.units[key].but(**changes))


def order(slug, *targets, unit="a", to=None, **more):
    return Order(slug, unit, targets, Square(*to) if to else None, **more)


def give(before, given, *dice, outcomes=(SUCCESS,)):
    """Exactly these dice must be rolled."""
    loaded = faces(*dice)
    played = orders.carry_out(before, given, outcomes, loaded)
    assert not loaded.left
    return played


def next_round(before, *dice):
    """The next round's standing orders, in which exactly these dice must be rolled."""
    loaded = faces(*dice)
    played = rounds.standing_orders(rounds.end_round(before), loaded)
    assert not loaded.left
    return played


def offer(before, slug, unit="a"):
    return orders.offer(before, before.units[unit], slug)


def difficulties(before, given):
    return [each.difficulty.value for each in orders.commands(before, orders.check(before, given))]


def chance(before, given):
    return orders.attack_chance(before, orders.check(before, given))


def pool(before, given):
    return str(chance(before, given).test.pool)


def rolls(played):
    return [each for each in played.happenings if isinstance(each, Rolled)]


def blows(played):
    return [(each.unit, each.target, each.damage) for each in rolls(played)]


def words(played):
    return [each.words(played.field) for each in played.happenings]
