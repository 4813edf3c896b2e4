"""Which leader a seat would give an order as, and what stands in the way."""

from uuid import UUID

from battles.models import Step
from battles.orders.page import Page
from battles.orders.turns import TO_RALLY, Turn
from rules.sifrp.warfare.field import Troops


def turn_for(page: Page, side: str, wanted: UUID | None = None) -> Turn | None:
    """The one asked for, or else the first to act. Out of turn, the seat's own come first."""
    seat = page.seat
    able = [e for e in (*page.waiting, *page.turns) if e.side == side and e.is_run_by(seat)]
    return min(
        (each for each in able if each.is_able),
        key=lambda e: (
            e.leader.pk != wanted,
            e != page.current,
            e not in page.waiting,
            not e.is_own(seat),
        ),
        default=None,
    )


def why_not(page: Page, turn: Turn, *, is_free: bool = False) -> str:
    """The Narrator is not held to the turn. A Ready unit can be let go at any time."""
    if page.beaten:
        return "The fighting is over."
    if is_free:
        return ""
    if page.battle.step != Step.ORDERS:
        return "Orders are given in the orders step of a round."
    if not turn.orders_left:
        return f"{turn} has no orders left this round."
    if page.current and page.current != turn and not page.seat.is_narrator:
        return f"It is not your turn: {page.name_of(page.current)} gives an order first."
    return ""


def why_not_rally(page: Page, turn: Turn, unit: Troops) -> str:
    if not (unit.is_on_the_field and unit.state in TO_RALLY):
        return f"{unit} is neither Disorganized nor Routed."
    if page.battle.step != Step.ORDERS or page.beaten:
        return "That is done in the orders step of a round."
    return "" if turn.rallies_left else f"{turn} cannot do that without a test now."
