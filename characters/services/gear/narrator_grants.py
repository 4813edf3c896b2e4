"""Coin and goods from outside the rules. The Narrator gives them, and a player asks."""

from collections.abc import Callable
from typing import Any

from campaigns.actions import one_action
from campaigns.kinds import RequestKind
from campaigns.models import Event, Request, Seat
from campaigns.services import requests
from characters.ledger import SALE, Ledger
from characters.models import Character, Item
from characters.services.gear import items, trading
from rules.sifrp.catalog.goods import Good, Make
from rules.sifrp.economy import shop
from rules.sifrp.economy.money import coins, priced
from rules.store import rulebook


@one_action()
def take_payment(character: Character, pennies: int, reason: str, *, by: Seat) -> Event | Request:
    ledger = Ledger.in_play(character, by)
    text = f"{character} receives {coins(pennies)}."
    if not by.is_narrator:
        return _ask(ledger, "payment", text, reason, pennies=pennies)
    ledger.add("coin", pennies)
    return ledger.record("coin", text, for_player=False, note=reason)


@one_action()
def take_loot(
    character: Character,
    name: str,
    good: Good | None,
    make: Make,
    quantity: int,
    reason: str,
    *,
    by: Seat,
) -> Event | Request:
    """A player may simply note a plain thing that the rules give no worth or use."""
    ledger = Ledger.in_play(character, by)
    shop.check_loot(good, make)
    item = Item(good=good.key if good else "", name=name, make=make.slug)
    kind = f", as {good}" if good and good.name != name else ""
    text = f"{character} gains {items.named(item, quantity, ledger.book)}{kind}."
    if not by.is_narrator and (good or make.effects):
        # With no name of its own, it takes the catalog's when it is granted.
        own = "" if good and good.name == name else name
        wanted = {"name": own, "good": item.good, "make": item.make, "quantity": quantity}
        return _ask(ledger, "loot", text, reason, **wanted)
    items.gain(ledger, item, quantity)
    return ledger.record("gear", text, for_player=False, note=reason)


@one_action()
def sell_at(
    character: Character, key: object, quantity: int, price: int, *, by: Seat
) -> Event | Request:
    if by.is_narrator:
        return trading.sell(character, key, quantity, price, by=by)
    ledger = Ledger.in_play(character, by)
    item = trading.own_to_part_with(character, key, quantity)
    text = f"{character} sells {items.named(item, quantity, ledger.book)} for {priced(price)}."
    paid = f"{priced(item.price * quantity).capitalize()} was paid."
    return _ask(ledger, SALE, text, "", row=str(key), count=quantity, at=price, callouts=[paid])


def _ask(ledger: Ledger, kind: str, title: str, reason: str, **details: Any) -> Request:
    # Many may wait at once, but not the same one twice.
    key = details.get("row") or f"{title} {reason}"
    return requests.ask(
        ledger.character, kind, title, by=ledger.by, key=key, note=reason, details=details
    )


def _grant_payment(character: Character, request: Request, by: Seat) -> None:
    take_payment(character, request.details["pennies"], request.note, by=by)


def _grant_loot(character: Character, request: Request, by: Seat) -> None:
    wanted, book = request.details, rulebook(by.campaign)
    good, make = book.goods.get(wanted["good"]), book.makes[wanted["make"]]
    name = wanted["name"] or str(good)
    take_loot(character, name, good, make, wanted["quantity"], request.note, by=by)


def _grant_sale(character: Character, request: Request, by: Seat) -> None:
    wanted = request.details
    trading.sell(character, wanted["row"], wanted["count"], wanted["at"], by=by)


def _kind(grant: Callable[[Character, Request, Seat], None]) -> RequestKind:
    return RequestKind(
        lambda request, by: grant(Character.objects.get(pk=request.subject_id), request, by)
    )


REQUESTS = {
    "payment": _kind(_grant_payment),
    "loot": _kind(_grant_loot),
    SALE: _kind(_grant_sale),
}
