"""The four states of damage, and the ways back from them."""

from rules.sifrp.houses.units import rank
from rules.sifrp.warfare.field import Field, State, Troops
from rules.sifrp.warfare.happenings import Played, Recovered
from rules.sifrp.warfare.marks import lasting
from rules.sifrp.warfare.numbers import mob

# What an attached character takes, past armor, by the state that a blow leaves the unit in.
TO_CHARACTER = {State.DAMAGED: 1, State.DISORGANIZED: 2, State.ROUTED: 5, State.DESTROYED: 10}
BROKEN = (State.DISORGANIZED, State.ROUTED, State.DESTROYED)


def health(unit: Troops) -> int:
    return 0 if unit.state in BROKEN else max(unit.profile.health - unit.damage, 0)


def harm(unit: Troops, damage: int) -> Troops:
    """The damage is what armor has let through."""
    if damage <= 0:
        return unit
    if unit.state in (State.ROUTED, State.DESTROYED) or damage > 2 * unit.profile.health:
        return broken(unit, State.DESTROYED)
    if unit.state == State.DISORGANIZED:
        return broken(unit, State.ROUTED)
    if damage >= health(unit):
        return broken(unit, State.DISORGANIZED)
    return unit.but(state=State.DAMAGED, damage=unit.damage + damage)


def broken(unit: Troops, state: State) -> Troops:
    """Disorganized, Routed or Destroyed. Only a Disorganized unit remembers its orders."""
    unit = unit.but(state=state, damage=unit.profile.health)
    if state != State.DISORGANIZED:
        return unit.but(standing=None, effects=lasting(unit))
    unit = unit.but(times_disorganized=unit.times_disorganized + 1)
    has_no_dice = unit.times_disorganized >= rank(unit.unit, "endurance")
    return broken(unit, State.DESTROYED) if has_no_dice else unit


def healed(unit: Troops, amount: int) -> Troops:
    damage = max(unit.damage - amount, 0)
    return unit.but(damage=damage, state=State.DAMAGED if damage else State.UNDAMAGED)


def recovered(field: Field, unit: Troops) -> Troops:
    """A Routed unit rallies, and a Disorganized one re-organizes. Any other stays as it is."""
    if unit.state == State.DISORGANIZED:
        return healed(unit, unit.damage)
    if unit.state != State.ROUTED:
        return unit
    return unit.but(
        state=State.DISORGANIZED,
        # One that a failed order routed has not been Disorganized yet.
        times_disorganized=max(unit.times_disorganized, 1),
        formation=mob(field.book).slug if field.options.formations else unit.formation,
        standing=None,
    )


def recover(field: Field, unit: Troops) -> Played:
    """One step back from Routed or Disorganized. It does not count as an order to the unit."""
    after = recovered(field, unit)
    happening = Recovered(unit.key, unit.state, after.state, health(after))
    return Played(field.with_units(after), (happening,) if after != unit else ())
