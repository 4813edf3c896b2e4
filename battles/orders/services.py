"""What a leader does: roll initiative, give an order, rally, pass, and change a roll."""

from collections.abc import Mapping, Sequence
from uuid import UUID

from battles.events import InBattle
from battles.models import Battle, Leader, Step
from battles.orders import outcomes, rolls, rounds
from battles.orders.events import OrderGiven, UnitsActed
from battles.orders.leading import turn_for, why_not, why_not_rally
from battles.orders.page import Page
from battles.orders.turns import Turn
from campaigns import ledger
from campaigns.actions import current, one_action, outcome_of, same_action_as
from campaigns.models import Audience, Change, ChangeType, Seat
from campaigns.problems import Refusal
from campaigns.services.log import record
from characters.services.play import change_roll
from characters.services.play.rolling import Rolled
from dice.core.outcomes import Outcome
from dice.core.source import Dice, fair
from dice.core.typed import for_the_rest
from rules.sifrp.warfare import command, damage, orders
from rules.sifrp.warfare.field import Field, Order, Troops


@one_action()
def roll_initiative(
    battle: Battle,
    leader: UUID,
    options: Mapping[str, int] | None = None,
    *,
    by: Seat,
    dice: Dice = fair,
) -> None:
    """One who takes command later may roll then."""
    turn = _own_turn(Page.locked(battle, by), leader)
    if not turn.must_roll:
        raise Refusal(f"{turn} has no initiative to roll.")
    with battle.in_the_log():
        rounds.act_in_step(battle, by=by)
        rolls.initiative(turn.leader, options or {}, by, dice)
        rounds.announce(f"{turn.leader.public_name} has rolled initiative.", by)
        rounds.carry_on(battle, by=by, dice=dice)


@one_action()
def give(
    battle: Battle,
    order: Order,
    options: Mapping[str, int] | None = None,
    *,
    modifier: int = 0,
    leader: UUID | None = None,
    seen: str | None = None,
    by: Seat,
    dice: Dice = fair,
) -> Page | None:
    """With no `leader`, it is whoever is next among those of the unit's side that `by` runs.

    Returns the battle as the order left it, if that is known without reading it again.
    """
    page = Page.locked(battle, by, seen)
    unit, turn = _unit_and_turn(page, order.unit, leader)
    order = orders.check(page.field, order)
    commands = orders.commands(page.field, order)
    if why := why_not(page, turn, is_free=not commands):
        raise Refusal(why)
    is_secret = page.is_secret_roll([unit.key, *(each.unit for each in commands)])
    with battle.in_the_log():
        post = (turn.leader, "has_command"), (turn.leader, "is_commander")
        rounds.act_in_step(battle, *post, by=by)
        rolled = []
        if commands:
            _count(turn.leader, "orders_used", by)
            audience = Audience.SECRET if is_secret else Audience.PUBLIC
            plan = command.order_plan(None, options or {}, modifier)
            rolled = rolls.for_an_order(turn, commands, plan, audience, by, dice)
        after = _carry_out(page, turn, order, rolled, dice)
    return page.with_field(after) if _changed_only_units() else None


@one_action()
def rally(
    battle: Battle,
    key: str,
    *,
    leader: UUID | None = None,
    seen: str | None = None,
    by: Seat,
    dice: Dice = fair,
) -> None:
    """With neither a test nor an order, as Leader of Men allows."""
    page = Page.locked(battle, by, seen)
    unit, turn = _unit_and_turn(page, key, leader)
    if why := why_not_rally(page, turn, unit):
        raise Refusal(why)
    field = page.whole_field
    played = damage.recover(field, unit)
    cause = UnitsActed(heading=f"{turn.leader.public_name} needs no test to steady {unit}.")
    with battle.in_the_log():
        rounds.act_in_step(battle, by=by)
        _count(turn.leader, "rallies_used", by)
        outcomes.apply(battle, field, *played, cause=cause, is_secret=unit.is_hidden, by=by)
        _end_turn(page, turn, dice, is_unseen=unit.is_hidden)


@one_action()
def pass_turn(
    battle: Battle, leader: UUID, *, seen: str | None = None, by: Seat, dice: Dice = fair
) -> None:
    """For the rest of the round."""
    page = Page.locked(battle, by, seen)
    turn = _own_turn(page, leader)
    if turn not in page.waiting:
        raise Refusal(f"{turn} has no order to give now.")
    with battle.in_the_log():
        rounds.act_in_step(battle, by=by)
        ledger.put(turn.leader, "has_passed", True, by=by)
        text = f"{turn.leader.public_name} gives no more orders this round."
        record(by, InBattle(), text)
        rounds.carry_on(battle, by=by, dice=dice)


@one_action()
def change(battle: Battle, roll: UUID, key: str, *, by: Seat, dice: Dice = fair) -> None:
    """What came of the roll goes. What it cost stays spent."""
    page = Page.locked(battle, by)
    found = rolls.open_roll(page)
    if not found or found.event.pk != roll:
        raise Refusal("It is too late to change that roll.")
    if all(each.key != key for each in found.offer.roll_changes):
        raise Refusal("That option cannot change this roll.")
    leader = found.turn.leader
    with battle.in_the_log(), same_action_as(found.event):
        rolled = change_roll.change(
            leader.character, found.event, key, by=by, dice=dice, within=command.BATTLE
        )
        if key == command.ORDER_GIVEN_UP:
            _count(leader, "orders_used", by)
        if found.order:
            page = Page(battle, by, page.book)  # The failed order has been taken back.
            _carry_out(page, found.turn, found.order, [rolled], dice)
        else:
            rolls.place(leader, rolled, by)
            rounds.announce(f"{leader.public_name} has rolled initiative.", by)


def _carry_out(page: Page, turn: Turn, order: Order, rolled: Sequence[Rolled], dice: Dice) -> Field:
    field = page.whole_field
    results = [each.result.outcome or Outcome(0) for each in rolled]
    played = orders.carry_out(field, order, results, for_the_rest(dice))
    unit, entry = played.field.units[order.unit], page.book.orders[order.slug]
    cause = OrderGiven(
        heading=f"{turn.leader.public_name} orders {unit}: {entry}.",
        round=page.battle.round,
        failed=order if len(results) == 1 and not results[0].degrees else None,
    )
    with outcome_of(rolled[-1].event.pk if rolled else None):
        after = outcomes.apply(
            page.battle, field, *played, cause=cause, is_secret=unit.is_hidden, by=page.seat
        )
    _end_turn(page, turn, dice, is_unseen=unit.is_hidden)
    return after


def _changed_only_units() -> bool:
    """And the leader's count of orders. Revealing a unit is more, since it numbers the counters."""
    changes = Change.objects.filter(action=current().id).order_by()
    return all(
        how == ChangeType.RELIANCE
        or (kind == "battle-unit" and key != "is_hidden")
        or (kind, key) == ("leader", "orders_used")
        for how, kind, key in changes.values_list("type", "row_kind", "key")
    )


def _end_turn(page: Page, turn: Turn, dice: Dice, *, is_unseen: bool) -> None:
    if is_unseen:  # Players' pages must still hear that the turn has passed.
        rounds.announce(f"{turn.leader.public_name} has taken a turn.", page.seat)
    if not _orders_go_on(page):
        rounds.carry_on(page.battle, by=page.seat, dice=dice)


def _orders_go_on(page: Page) -> bool:
    """Whether that is sure without reading the battle again: only the attached can have fallen."""
    at_risk = {each.side for each in page.whole_field.units.values() if each.has_character}
    safe = (Turn(each.leader, each.own) for each in page.turns if each.side not in at_risk)
    return page.battle.step == Step.ORDERS and any(each.orders_left for each in safe)


def _count(leader: Leader, column: str, by: Seat) -> None:
    ledger.put(leader, column, getattr(leader, column) + 1, by=by)


def _own_turn(page: Page, leader: UUID) -> Turn:
    turn = next((each for each in page.turns if each.leader.pk == leader), None)
    if not (turn and turn.is_run_by(page.seat)):
        raise Refusal("That is not a leader of yours in this battle.")
    return turn


def _unit_and_turn(page: Page, key: str, leader: UUID | None) -> tuple[Troops, Turn]:
    if not (unit := page.field.units.get(key)):
        raise Refusal("That unit is not in this battle.")
    turn = turn_for(page, unit.side, leader)
    if not turn or leader not in (None, turn.leader.pk):
        raise Refusal(f"You are not in command of {unit}.")
    return unit, turn
