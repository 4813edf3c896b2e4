"""The manors that a knight holds, and other yearly income."""

from collections.abc import Iterable
from uuid import UUID, uuid4

from django.db.models import QuerySet

from campaigns.actions import one_action
from campaigns.ledger import delete
from campaigns.models import Event, Seat, is_listed, seen_by
from campaigns.problems import Refusal
from knights.events import ManorsChanged
from knights.ledger import KnightLedger
from knights.models import Knight, Manor
from knights.services.rewards import in_play
from rules.pendragon.winter.economy import MOST_MANORS


def add(
    ledger: KnightLedger,
    name: str = "",
    note: str = "",
    income: int | None = None,
    land_id: UUID | None = None,
) -> Manor:
    """As part of another action, whose event shows it. Without a name, it is numbered."""
    held = list(Manor.objects.filter(knight=ledger.knight).values_list("name", flat=True))
    if len(held) >= MOST_MANORS:
        raise Refusal(f"A sheet has room for {MOST_MANORS} manors.")
    numbered = (f"Manor {each}" for each in range(len(held) + 1, 2 * len(held) + 2))
    name = name or next(each for each in numbered if each not in held)
    manor = Manor(
        knight=ledger.knight, name=name, note=note, income=income, land_id=land_id or uuid4()
    )
    ledger.gain(name, manor)
    return manor


def hand_over(manors: Iterable[Manor], to: KnightLedger) -> None:
    """As part of another action. Each is a new row, so that both sheets hear of the change."""
    for manor in list(manors):
        add(to, manor.name, manor.note, manor.income, manor.land_id)
        delete(manor, by=to.by)


@one_action()
def gain(
    knight: Knight, name: str = "", note: str = "", income: int | None = None, *, by: Seat
) -> Event:
    ledger = KnightLedger.in_play(knight, by)
    manor = add(ledger, name, note, income)
    return ledger.record(ManorsChanged(), f"{knight} now holds {manor}.", note=note)


@one_action()
def edit(knight: Knight, key: UUID, name: str, note: str, income: int | None, *, by: Seat) -> None:
    ledger = KnightLedger.in_play(knight, by)
    manor = _held(knight, key)
    was, name = manor.name, name or manor.name
    ledger.alter(was, "changed", manor, name=name, note=note, income=income)
    if ledger.lines:
        text = f"{knight} edits {was}." if name == was else f"{was} is renamed {name}."
        ledger.record(ManorsChanged(), text, note=note)


@one_action()
def lose(knight: Knight, key: UUID, *, by: Seat) -> Event:
    ledger = KnightLedger.in_play(knight, by)
    manor = _held(knight, key)
    ledger.lose(manor.name, manor)
    return ledger.record(ManorsChanged(), f"{knight} no longer holds {manor}.")


def receivers(knight: Knight, seat: Seat) -> QuerySet[Knight]:
    """Those to whom this seat can pass one of the knight's manors."""
    return in_play(seat).filter(seen_by(seat), is_listed()).exclude(pk=knight.pk)


@one_action()
def pass_on(knight: Knight, key: UUID, to: UUID, *, by: Seat) -> Event:
    """Each sheet gets a line, which names the other only if the players know of them."""
    ledger = KnightLedger.in_play(knight, by)
    manor = _held(knight, key)
    if not (receiver := receivers(knight, by).filter(pk=to).first()):
        raise Refusal("That character cannot be given a manor. Choose another.")
    theirs = KnightLedger(receiver, by)
    add(theirs, manor.name, manor.note, manor.income, manor.land_id)
    ledger.lose(manor.name, manor)
    whom = receiver if receiver.is_known else "someone else"
    event = ledger.record(ManorsChanged(), f"{knight} passes {manor} to {whom}.")
    giver = f" from {knight}" if knight.is_known else ""
    theirs.record(ManorsChanged(), f"{receiver} receives {manor}{giver}.", for_player=False)
    return event


@one_action()
def set_income(knight: Knight, other_income: int, *, is_supported: bool, by: Seat) -> None:
    ledger = KnightLedger.in_play(knight, by)
    ledger.alter("Other income", f"£{other_income:,} a year", knight, other_income=other_income)
    shown = "yes" if is_supported else "no"
    ledger.alter("Supported by a lord or family:", shown, knight, is_supported=is_supported)
    if ledger.lines:
        ledger.record(ManorsChanged(), f"{knight}’s yearly income changes.")


def _held(knight: Knight, key: UUID) -> Manor:
    if manor := knight.manors.filter(pk=key).first():
        return manor
    raise Refusal(f"{knight} no longer holds that manor.")
