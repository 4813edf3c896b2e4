"""A leader's rolls, and the one that can still be changed. The caller holds the lock to roll."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from uuid import UUID

from django.db.models import QuerySet

from battles.models import Leader, Step
from battles.orders.events import OrderGiven
from battles.orders.page import Page
from battles.orders.turns import Turn
from campaigns import ledger
from campaigns.actions import outcome_of
from campaigns.models import Audience, Event, Seat
from campaigns.models.queries import built_once
from campaigns.problems import Refusal
from characters.events.play import TestRolled
from characters.ledger import Ledger
from characters.services.play import change_roll, consequences, rolling
from characters.services.play.preparing import NOBODY, without
from characters.services.play.rolling import Rolled
from dice.core.source import Dice
from dice.core.tests import Test
from dice.core.typed import are_real
from rules.sifrp.character.derived import Derived
from rules.sifrp.rolling import roll_options
from rules.sifrp.rolling.plans import Plan, PreparedRoll, prepare
from rules.sifrp.rolling.pools import Forbidden
from rules.sifrp.warfare import command
from rules.sifrp.warfare.field import Order
from rules.sifrp.warfare.orders import Command


def initiative(leader: Leader, options: Mapping[str, int], by: Seat, dice: Dice) -> None:
    books = Ledger.in_play(leader.character, by)
    own = Derived(leader.character.sheet(books.book))
    try:
        prepared = prepare(own, command.initiative_plan(options))
    except Forbidden:
        ledger.put(leader, "precedence", command.precedence(own, 0, leader.lot), by=by)
    else:
        place(leader, rolling.roll(books, prepared, NOBODY, dice=dice)[0], by)


def place(leader: Leader, rolled: Rolled, by: Seat) -> None:
    leader.precedence = command.precedence(rolled.prepared.own, rolled.result.total, leader.lot)
    with outcome_of(rolled.event.pk):
        ledger.save(leader, "precedence", by=by)


def tests(commands: Sequence[Command], paid_for: Test, bare: Test) -> list[Test]:
    """Glory and Destiny go to one test: the first, or the one that two units share."""
    return [
        each.shared(bare if place and each.among == 1 else paid_for)
        for place, each in enumerate(commands)
    ]


def for_an_order(
    turn: Turn,
    commands: Sequence[Command],
    plan: Plan,
    audience: str,
    by: Seat,
    dice: Dice,
) -> list[Rolled]:
    books = Ledger(turn.leader.character, by, turn.own.sheet.book)
    bare = prepare(turn.own, replace(plan, roll_options={}))
    asked = bare.but(plan)
    taken = roll_options.check(asked) if plan.roll_options else []
    if why := rolling.why_not(books.character, asked, by):
        raise Refusal(why)
    said, wasted = rolling.pay(books, asked, taken, dice)
    asked = without(asked, wasted)
    rolls: list[Rolled] = []
    for each, test in zip(commands, tests(commands, asked.test, bare.test), strict=True):
        difficulty = each.difficulty.value
        prepared: PreparedRoll = bare if rolls else asked
        rolled = consequences.conclude(
            books,
            prepared.but(replace(prepared.plan, difficulty=difficulty)),
            NOBODY,
            test.roll(dice, difficulty),
            audience=audience,
            dice=dice,
            real_dice=are_real(dice),
            told=[] if rolls else said,
        )
        rolls.append(rolled)
    return rolls


def changes_the_sheet(option: roll_options.RollOption) -> bool:
    """Players would see that on an Open leader, so it cannot go into a secret roll."""
    return bool(option.situation.costs or option.situation.per)


@dataclass(frozen=True)
class OpenRoll:
    turn: Turn
    event: Event
    offer: change_roll.Offer
    order: Order | None  # With none, the roll was for initiative.

    @property
    def holds_the_round(self) -> bool:
        """Nobody need wait for an NPC who could only burn Destiny."""
        has_quality = any(each.sources for each in self.offer.roll_changes)
        return bool(self.order and (has_quality or self.turn.leader.character.player_id))


def open_roll(page: Page, *, of_anyone: bool = False) -> OpenRoll | None:
    """A failed order until the next is given, or an initiative until the first is.

    An order that was obeyed cannot be changed, or a miss by its unit would be rolled again.
    """
    battle = page.battle
    turns = {e.leader.character_id: e for e in page.turns if of_anyone or e.is_run_by(page.seat)}
    if not turns:
        return None
    order, roll = None, None
    if latest := next(iter(_last_order(battle.campaign_id, battle.start_id)), None):
        given = latest.payload_as(OrderGiven)
        if given.failed and given.round == battle.round and battle.step == Step.ORDERS:
            order, roll = given.failed, latest.follows
    elif battle.round <= 1:
        own = [pk for pk, each in turns.items() if each.is_own(page.seat)]
        log = _in_force(battle.campaign_id, battle.start_id)
        rolls = log.filter(kind=TestRolled.kind, details__plan__test=command.STRATEGY)
        roll = rolls.filter(subject__in=own).first()
    if not (roll and roll.subject_id and (turn := turns.get(roll.subject_id))):
        return None
    character = turn.leader.character
    is_secret = roll.audience == Audience.SECRET and character.is_open
    if is_secret and character.player_id:  # The round would wait for one who cannot see it.
        return None
    seen = Event.objects.filter(campaign=battle.campaign_id)
    if roll not in change_roll.latest_rolls(
        character, seen if of_anyone else seen.seen_by(page.seat)
    ):
        return None
    offer = change_roll.amendments_to(character, roll, page.book, command.BATTLE)
    has_an_order = bool(order and turn.orders_left)
    changes = [e for e in offer.roll_changes if has_an_order or e.key != command.ORDER_GIVEN_UP]
    if is_secret:
        changes = [each for each in changes if not changes_the_sheet(each)]
    return OpenRoll(turn, roll, replace(offer, roll_changes=changes), order) if changes else None


def _in_force(campaign: UUID, start: UUID | None) -> QuerySet[Event]:
    return Event.objects.in_force().filter(campaign=campaign, scene=start)


@built_once
def _last_order(campaign: UUID, start: UUID | None) -> QuerySet[Event]:
    orders = _in_force(campaign, start).filter(kind=OrderGiven.kind)
    return orders.only("kind", "details", "follows")[:1]
