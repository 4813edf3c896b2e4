"""What a seat must do in a battle just now."""

from uuid import UUID

from django.db.models import QuerySet

from battles.models import Battle, Leader, Step
from battles.orders import rolls, rounds
from battles.orders.page import Page
from battles.people import hooks
from campaigns.models import Seat
from campaigns.models.queries import built_once, ids
from rules.store import rulebook


def due(battle: Battle, seat: Seat) -> str:
    """A few words, such as "Give an order", or none."""
    if not battle.is_under_way:
        return ""
    if battle.step == Step.SURVIVORS:
        return "Settle the battle" if seat.is_narrator else ""
    # Every page asks this, and most players lead nobody.
    if not (seat.is_narrator or _leaders_played_by(seat.pk, battle.pk)):
        return hooks.due(battle, seat)
    return due_on(Page(battle, seat, rulebook(seat.campaign)))


def due_on(page: Page) -> str:
    battle, seat = page.battle, page.seat
    if other := hooks.due(battle, seat):
        return other
    if seat.is_narrator and page.beaten:
        return "End the battle"
    # A wait can end outside the battle, as when the one awaited retires.
    if seat.is_narrator and not rounds.waits(page):
        return "End the orders" if battle.step == Step.ORDERS else "Go on to the next step"
    # Most players lead nobody, and their pages need no leader's sheet.
    if not (seat.is_narrator or any(e.character.player_id == seat.pk for e in page.leaders)):
        return ""
    if battle.step == Step.INITIATIVE:
        must_roll = any(each.must_roll and each.is_own(seat) for each in page.turns)
        return "Roll initiative" if must_roll else ""
    if battle.step != Step.ORDERS or page.beaten:
        return ""
    if turn := page.current:
        verb = "Give an order" if turn.orders_left else "Rally a unit"
        return verb if turn.is_own(seat) else ""
    roll = rolls.open_roll(page)
    return "Keep or change your roll" if roll and roll.turn.is_own(seat) else ""


@built_once
def _leaders_played_by(player: UUID, battle: UUID) -> QuerySet[Leader, UUID]:
    return ids(Leader.objects.filter(host__battle=battle, character__player=player))
