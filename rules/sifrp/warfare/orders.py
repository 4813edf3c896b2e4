"""Giving an order: `offered`, then `check`, the leader's tests for `commands`, and `carry_out`."""

from collections.abc import Sequence

from campaigns.problems import Refusal
from dice.core.outcomes import Outcome
from dice.core.source import Dice
from rules.sifrp.catalog.warfare import AT_A_SPRINT
from rules.sifrp.warfare import marks, sides
from rules.sifrp.warfare.actions.kinds import action_of
from rules.sifrp.warfare.attacks import AttackChance
from rules.sifrp.warfare.field import Field, Order, State, Troops
from rules.sifrp.warfare.happenings import Noted, Played
from rules.sifrp.warfare.offers import (
    Command,
    Offer,
    attack_chance,
    check,
    commands,
    offer,
    offered,
)
from rules.sifrp.warfare.play import Play

__all__ = [
    "AttackChance",
    "Command",
    "Offer",
    "attack_chance",
    "carry_out",
    "check",
    "commands",
    "offer",
    "offered",
]


def carry_out(field: Field, order: Order, outcomes: Sequence[Outcome], dice: Dice) -> Played:
    """There is one outcome for each of the order's `commands`."""
    order = check(field, order)
    play, action = Play(field, dice), action_of(field.book.orders[order.slug])
    tested = {c.unit: each for c, each in zip(commands(field, order), outcomes, strict=True)}
    for key, outcome in tested.items():
        play.put(play[key].but(orders_this_round=play[key].orders_this_round + 1))
        if not outcome.degrees:
            action.fail(play, order, key, outcome)
    if not tested:
        perform(play, order)
    elif obeying := [key for key, outcome in tested.items() if outcome.degrees]:
        perform(play, action.as_obeyed(order, obeying), tested[obeying[0]].degrees)
    answer_moves(play)
    return play.played


def perform(play: Play, order: Order, degrees: int = 1) -> None:
    action = action_of(play.field.book.orders[order.slug], degrees)
    was_routed = play[order.unit].state == State.ROUTED
    action.take_up(play, order)
    waiting, play.arrivals = play.arrivals, []  # Earlier moves are answered when it is done.
    action.approach(play, order)
    answer_moves(play)
    play.arrivals = waiting
    unit = play[order.unit]
    if unit.is_on_the_field and (was_routed or unit.state != State.ROUTED):
        action.act(play, order)


def answer_moves(play: Play) -> None:
    """Units that are Ready, or in ambush, answer a foe that has come in reach."""
    while play.arrivals:
        mover, met = play.arrivals.pop(0)
        for key in play.field.units if play.field.ground else met:
            if order := _answer(play.field, play[key], play[mover]):
                play.reveal(key)
                play.tell(Noted(key, "acts on the order that it held"))
                perform(play, order)


def _answer(field: Field, unit: Troops, mover: Troops) -> Order | None:
    held = marks.held(field, unit) if unit.standing and not unit.standing.event else None
    entry = held or marks.ambush(field, unit)
    if not entry or mover not in sides.foes(field, unit):
        return None
    if not field.ground and entry.does in AT_A_SPRINT:
        return None  # The foe is upon it already.
    # It was hidden when it took up an ambush, even if the foe has just walked into it.
    waiting = field if held else field.with_units(unit.but(is_hidden=True))
    try:
        order = check(waiting, Order(entry.slug, unit.key, (mover.key,)))
    except Refusal:
        return None
    is_pressed = entry.does in ("defend", "retreat") and sides.may_touch(unit, mover)
    return order if order.targets or is_pressed else None
