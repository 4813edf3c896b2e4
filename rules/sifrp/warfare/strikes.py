"""Blows and moves. Each can set off the other: a blow routs a unit, whose flight draws a blow."""

from dice.core.source import Dice
from rules.sifrp.warfare import marks, numbers, sides
from rules.sifrp.warfare.attacks import Attack, plain
from rules.sifrp.warfare.damage import TO_CHARACTER, broken, harm, health
from rules.sifrp.warfare.field import YARDS_A_SQUARE, Field, Order, State, Troops
from rules.sifrp.warfare.ground.moving import Path, walk
from rules.sifrp.warfare.ground.squares import direction
from rules.sifrp.warfare.happenings import Harmed, Moved, Noted, Played, Rolled
from rules.sifrp.warfare.play import Play


def hurt(field: Field, key: str, damage: int, dice: Dice, by: Troops | None = None) -> Played:
    """Damage from anything but an order, after armor. A unit that it routs flees at once."""
    play = Play(field, dice)
    take(play, key, damage, by)
    return play.played


def attack(play: Play, order: Order, target: str, verb: str = "") -> None:
    strike(play, Attack(play.field, play[order.unit], play[target], order), verb)


def strike(play: Play, blow: Attack, verb: str = "") -> None:
    """Nothing happens if earlier blows have made this one impossible."""
    if not blow.is_possible:
        return
    key, target, entry = blow.unit.key, blow.target.key, blow.entry
    play.reveal(key)
    result = blow.test.roll(play.dice, blow.defense.value)
    damage, lines = blow.damage(result.degrees, blow.target) if result.degrees else (None, ())
    verb = verb or ("shoots at" if blow.is_missile else "attacks")
    play.put(
        marks.used_up(play.field, play[key]),
        Rolled(key, verb, result, target, damage, lines, blow.defense.lines),
    )
    if damage is None:
        return
    mingled = sides.envelopers(play.field, blow.target) if blow.is_missile else []
    take(play, target, damage, blow.unit)
    if entry.suppresses and play[target].is_on_the_field:
        # To the next round's end, since the foe may have had this round's orders already.
        play.mark(target, entry.slug, play.field.round + 1)
        play.tell(Noted(target, f"is suppressed: orders to it are {entry.suppresses} harder"))
    for each in mingled:
        if each.key != key:
            play.tell(Noted(each.key, "is caught in the same volley"))
            take(play, each.key, blow.damage(result.degrees, each)[0], blow.unit)


def take(play: Play, key: str, damage: int, by: Troops | None = None) -> None:
    if damage > 0 and play[key].is_on_the_field:
        _suffer(play, harm(play[key], damage), damage, by)


def fall_to(play: Play, key: str, state: State) -> None:
    """With no blow struck, as when an order fails. A Routed unit can fall no further this way."""
    if play[key].state != State.ROUTED:
        _suffer(play, broken(play[key], state), 0, None)


def _suffer(play: Play, after: Troops, damage: int, by: Troops | None) -> None:
    key, state = after.key, after.state
    play.put(after, Harmed(key, damage, play[key].state, state, health(after), TO_CHARACTER[state]))
    if state == State.ROUTED:
        for each in numbers.equipment(play.field, after):
            if each.lost_on_rout:
                rest = play[key].equipment - {each.slug}
                play.put(play[key].but(equipment=rest), Noted(key, f"abandons its {each}"))
        flee(play, key, by)


def flee(play: Play, key: str, by: Troops | None = None) -> None:
    """From the attacker, or else from the nearest foe. It stops at the field's edge."""
    play.mark(key, marks.ACTED)
    if not (sides.is_in_play(play.field, play[key]) and break_away(play, key)):
        return
    unit = play[key]
    if not unit.square:
        go(play, key, "flees", numbers.sprint(play.field, unit))
        return
    threats = [e.square for e in (by, *sides.foes(play.field, unit)) if e and e.square]
    threats = [each for each in threats if each != unit.square]
    path = play.position(key).flight(threats[0] if threats else unit.square)
    travel(play, key, "flees", path, turns=True)


def break_away(play: Play, key: str) -> bool:
    """Each foe that envelops it lets go, with a free attack. False if that stops it."""
    was_routed = play[key].state == State.ROUTED
    holders = sides.envelopers(play.field, play[key])
    orders = [plain(each.standing) for each in holders if each.standing]
    for order in orders:
        play.put(play[order.unit].but(standing=order))
    for order in orders:
        attack(play, order.but(yards=0), key, "has a free attack on")
    return play[key].is_on_the_field and (was_routed or play[key].state != State.ROUTED)


def travel(play: Play, key: str, verb: str, path: Path, *, turns: bool = False) -> Path:
    """On the grid. It returns the part that it covered: a hidden foe stops it, and is seen."""
    unit = play[key]
    assert unit.square
    path, found = walk(play.field, unit, path)
    if path:
        facing = direction(unit.square, path[-1], unit.facing) if turns else unit.facing
        moved = Moved(key, verb, len(path) * YARDS_A_SQUARE, unit.square, path[-1])
        play.put(unit.but(square=path[-1], facing=facing), moved)
    elif not found:
        play.tell(Noted(key, "can go no farther"))
    if found:
        play.reveal(key)
        play.reveal(found.key)
    if path or found:
        play.arrivals.append((key, ()))
    return path


def go(play: Play, key: str, verb: str, yards: int, meets: tuple[str, ...] = ()) -> None:
    """With no grid. It no longer touches those who were fighting it, unless it comes at them."""
    play.tell(Moved(key, verb, yards))
    for each in sides.foes(play.field, play[key]):
        if each.key not in meets:
            lose_touch(play, each.key, key)
            lose_touch(play, key, each.key)
    play.arrivals.append((key, meets))


def lose_touch(play: Play, key: str, other: str) -> None:
    unit = play[key]
    if unit.standing and is_fighting(play.field, unit, play[other]):
        rest = tuple(each for each in unit.standing.targets if each != other)
        play.put(unit.but(standing=plain(unit.standing).but(targets=rest)))


def is_fighting(field: Field, unit: Troops, other: Troops) -> bool:
    """Hand to hand, by its standing order. With no grid, that is the only sign that two touch."""
    if not unit.standing or other.key not in unit.standing.targets:
        return False
    return not Attack(field, unit, other, unit.standing).is_missile
