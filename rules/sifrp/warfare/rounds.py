"""The end of a round: units that got no new order carry on with their last."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import zip_longest

from campaigns.problems import Refusal
from dice.core.source import Dice
from rules.sifrp.catalog.warfare import Standing
from rules.sifrp.warfare import marks, sides, strikes
from rules.sifrp.warfare.actions import marching
from rules.sifrp.warfare.attacks import Attack, in_reach, plain
from rules.sifrp.warfare.field import Field, Order, State, Troops
from rules.sifrp.warfare.happenings import Played
from rules.sifrp.warfare.offers import check, offer
from rules.sifrp.warfare.orders import answer_moves, perform
from rules.sifrp.warfare.paths import is_on_edge
from rules.sifrp.warfare.play import Play


def standing_orders(field: Field, dice: Dice, initiative: Sequence[str] = ()) -> Played:
    """The sides take turns, a unit at a time. `initiative` names them, the quickest first."""
    play = Play(field, dice)
    every = dict.fromkeys([*initiative, *(each.side for each in field.units.values())])
    ranks = ([key for key, each in field.units.items() if each.side == side] for side in every)
    for turn in zip_longest(*ranks):
        for key in filter(None, turn):
            _carry_on(play, play[key])
            answer_moves(play)
    return play.played


def end_round(field: Field) -> Field:
    rested = (
        marks.after_the_round(field, e).but(orders_this_round=0) for e in field.units.values()
    )
    return replace(field.with_units(*rested), round=field.round + 1)


def _carry_on(play: Play, unit: Troops) -> None:
    if marks.ACTED in unit.effects or not sides.is_in_play(play.field, unit):
        return
    ground = play.field.ground
    if unit.state == State.ROUTED:
        if ground and unit.square and not is_on_edge(ground, unit.square):
            strikes.flee(play, unit.key)
        else:
            play.leave(unit.key, "flees the field")
    elif unit.standing and (go_on := WAYS.get(play.field.book.orders[unit.standing.slug].then)):
        go_on(play, unit.standing)


def _attack(play: Play, order: Order) -> None:
    """Its last target if they still touch, or else the nearest foe that it can attack."""
    field, unit = play.field, play[order.unit]
    if field.ground:
        found = in_reach(field, unit, order)
        last = [e for e in found if e.key in order.targets and sides.may_touch(unit, e)]
        choices = [(each, order) for each in (*last, *found)]
    else:
        foes, hand_to_hand = sides.foes(field, unit), Order(order.slug, unit.key, yards=0)
        last = [each for each in foes if each.key in order.targets]
        choices = [(each, order) for each in last if strikes.is_fighting(field, unit, each)]
        upon_it = (each for each in (*last, *foes) if strikes.is_fighting(field, each, unit))
        choices += [(each, hand_to_hand) for each in upon_it]
        choices += [(each, order) for each in last]
    for target, terms in choices:
        if (blow := Attack(field, unit, target, terms)).is_possible:
            if target.key not in order.targets or terms != order:
                play.put(unit.but(standing=terms.but(targets=(target.key,))))
            strikes.strike(play, blow)
            return


def _repeat(play: Play, order: Order) -> None:
    entry = play.field.book.orders[order.slug]
    try:
        order = check(play.field, order)
    except Refusal:
        if entry.envelops:  # The foe is gone.
            play.put(play[order.unit].but(standing=plain(order)))
            _attack(play, plain(order))
        return
    if entry.does != "retreat" or play.field.ground:
        perform(play, order)
    elif strikes.break_away(play, order.unit):
        marching.leave(play, order.unit)


def _climb(play: Play, order: Order) -> None:
    """At the same place if that is still empty, or else at another."""
    squares = offer(play.field, play[order.unit], order.slug).squares
    is_free = order.square in squares
    _repeat(play, order if is_free else order.but(square=min(squares, default=None)))


WAYS: dict[Standing, Callable[[Play, Order], None]] = {
    "attack": _attack,
    "repeat": _repeat,
    "climb": _climb,
    "fall-back": lambda play, order: marching.fall_back(play, order.unit),
}
