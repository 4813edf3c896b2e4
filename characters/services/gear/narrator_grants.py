"""Coin and goods from outside the rules. The Narrator gives them, and a player asks."""

from collections.abc import Callable

from campaigns import ledger as rows
from campaigns.actions import one_action
from campaigns.kinds import RequestKind
from campaigns.models import Event, Request, Seat
from campaigns.payloads import RequestDetails
from campaigns.problems import Refusal
from campaigns.services import requests
from characters.events.gear import CoinChanged, GearChanged, Loot, Payment, Sale
from characters.ledger import Ledger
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
        title = f"Give {character} {coins(pennies)}"
        return _ask(ledger, "payment", title, reason, Payment(pennies=pennies))
    ledger.add("coin", pennies)
    return ledger.record(CoinChanged(), text, for_player=False, note=reason)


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
    item = Item.of(by.campaign, good, name, make=make.slug)
    kind = f", as {good}" if good and good.name != name else ""
    loot = f"{items.named(item, quantity, ledger.book)}{kind}"
    if not by.is_narrator and (good or make.effects):
        wanted = Loot(name=item.given_name, good=item.good, make=item.make, quantity=quantity)
        return _ask(ledger, "loot", f"Loot for {character}: {loot}", reason, wanted)
    items.gain(ledger, item, quantity)
    return ledger.record(GearChanged(), f"{character} gains {loot}.", for_player=False, note=reason)


@one_action()
def sell_at(
    character: Character, key: object, quantity: int, price: int, *, by: Seat
) -> Event | Request:
    if by.is_narrator:
        return trading.sell(character, key, quantity, price, by=by)
    ledger = Ledger.in_play(character, by)
    item = trading.own_to_part_with(ledger, key, quantity)
    sold = items.named(item, quantity, ledger.book)
    title = f"{character} wants to sell {sold} for {priced(price)}."
    paid = f"It was bought for {priced(item.price * quantity)}."
    rows.relies_on(item, "quantity" if quantity > 1 else "character", by=by)
    sale = Sale(quantity=quantity, pennies=price, callouts=(paid,))
    return requests.ask(character, items.SALE, title, by=by, key=str(item.pk), details=sale)


def _ask(ledger: Ledger, kind: str, title: str, reason: str, details: RequestDetails) -> Request:
    key = f"{title} {reason}"  # Many may wait at once, but not the same one twice.
    return requests.ask(
        ledger.character, kind, title, by=ledger.by, key=key, note=reason, details=details
    )


def _grant_payment(character: Character, request: Request, by: Seat) -> None:
    take_payment(character, request.details_as(Payment).pennies, request.note, by=by)


def _grant_loot(character: Character, request: Request, by: Seat) -> None:
    wanted, book = request.details_as(Loot), rulebook(by.campaign)
    good, make = book.goods.get(wanted.good), book.makes[wanted.make]
    if not (name := wanted.name or (good.name if good else "")):
        raise Refusal("This request is out of date: the catalog no longer lists that item.")
    take_loot(character, name, good, make, wanted.quantity, request.note, by=by)


def _grant_sale(character: Character, request: Request, by: Seat) -> None:
    sale = request.details_as(Sale)
    trading.sell(character, request.key, sale.quantity, sale.pennies, by=by)


def _kind(grant: Callable[[Character, Request, Seat], None]) -> RequestKind:
    return RequestKind(
        lambda request, by: grant(Character.objects.get(pk=request.subject_id), request, by)
    )


REQUESTS = {
    "payment": _kind(_grant_payment),
    "loot": _kind(_grant_loot),
    items.SALE: _kind(_grant_sale),
}
