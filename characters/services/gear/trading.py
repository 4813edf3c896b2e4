"""What a player may do alone with gear and coin: none of it comes from nowhere."""

from dataclasses import replace

from campaigns.actions import one_action
from campaigns.models import Event, Seat
from campaigns.payloads import Payload
from campaigns.problems import Refusal
from campaigns.words import counted
from characters.events.gear import CoinChanged, GearChanged, GearMade
from characters.ledger import Ledger
from characters.models import Character, Item
from characters.services.gear import items
from characters.validation import CharacterValidation
from dice.core.plain import throw
from dice.core.source import Dice, fair
from dice.records import RollRecord
from rules.sifrp.catalog.goods import Good, Make
from rules.sifrp.character import horses
from rules.sifrp.combat import harm
from rules.sifrp.economy import shop
from rules.sifrp.economy.money import coins, priced


@one_action()
def buy(
    character: Character,
    good: Good,
    make: Make,
    named_price: int | None = None,
    *,
    quantity: int,
    factor: int,
    making: bool = False,
    home: str = "",
    by: Seat,
    dice: Dice = fair,
) -> Event:
    """`factor` and `home` are the terms that the page showed. Away from home, that is empty."""
    ledger = Ledger.in_play(character, by)
    validation = CharacterValidation(character, ledger.book)
    terms = validation.terms(making=making, at_home=bool(home))
    if factor != terms.factor or (home and not (terms.home and home == terms.home.key)):
        raise Refusal(f"{character}’s prices have changed. Reload the page.")
    if making and not shop.can_make_goods(validation.sheet):
        raise Refusal(f"{character} has no benefit that allows making items.")
    each = terms.price(good, make, named_price)
    item = Item.of(by.campaign, good, make=make.slug, price=each)
    ledger.add("coin", -each * quantity)
    items.gain(ledger, item, quantity)
    what = f"{items.named(item, quantity, ledger.book)} for {priced(each * quantity)}"
    what += " at home" if home else ""
    if not making:
        return ledger.record(GearChanged(), f"{character} buys {what}.")
    thrown = throw(shop.DAYS_TO_MAKE, dice)
    days = max(thrown.total, shop.FEWEST_DAYS_TO_MAKE)
    took = counted(days, "day") + (" each" if quantity > 1 else "")
    text = f"{character} makes {what}, in {took}."
    rolled = RollRecord.of_throw(text, replace(thrown, total=days))
    return ledger.record(GearMade(roll=rolled), text)


@one_action()
def sell(
    character: Character, key: object, quantity: int, price: int | None = None, *, by: Seat
) -> Event:
    """`price` is the Narrator's, for the lot."""
    ledger = Ledger.in_play(character, by)
    item = own_to_part_with(ledger, key, quantity)
    if price is None and not item.price:
        name = item.name_in(ledger.book)
        raise Refusal(f"Nothing was paid for {name}, so the Narrator must approve a price.")
    fetched = shop.resale_price(item.price) * quantity if price is None else price
    items.lose(ledger, item, quantity)
    ledger.add("coin", fetched)
    text = f"{character} sells {items.named(item, quantity, ledger.book)} for {priced(fetched)}."
    event = ledger.record(GearChanged(), text, for_player=price is None)
    items.withdraw_lapsed_sales(character, by)
    return event


@one_action()
def discard(character: Character, key: object, quantity: int, *, by: Seat) -> Event:
    """Only the Narrator can part a character from what a quality granted."""
    ledger = Ledger.in_play(character, by)
    item = items.find(character, key)
    if not by.is_narrator:
        _check_not_granted(item, ledger)
    items.lose(ledger, item, quantity)
    what = items.named(item, quantity, ledger.book)
    event = ledger.record(GearChanged(), f"{character} uses up or discards {what}.")
    items.withdraw_lapsed_sales(character, by)
    return event


@one_action()
def hand_gear(
    character: Character, key: object, quantity: int, to: Character, *, by: Seat
) -> Event:
    """What was paid goes with it, so that changing hands never raises its price."""
    giver, taker = _both(character, to, by)
    item = own_to_part_with(giver, key, quantity)
    items.lose(giver, item, quantity)
    items.gain(taker, item, quantity)
    event = _record_both(giver, taker, GearChanged(), items.named(item, quantity, giver.book))
    items.withdraw_lapsed_sales(character, by)
    return event


@one_action()
def hand_coin(character: Character, pennies: int, reason: str, to: Character, *, by: Seat) -> Event:
    giver, taker = _both(character, to, by)
    giver.add("coin", -pennies)
    taker.add("coin", pennies)
    return _record_both(giver, taker, CoinChanged(), coins(pennies), reason)


@one_action()
def pay_out(character: Character, pennies: int, reason: str, *, by: Seat) -> Event:
    ledger = Ledger.in_play(character, by)
    ledger.add("coin", -pennies)
    return ledger.record(CoinChanged(), f"{character} pays {coins(pennies)}.", note=reason)


def own_to_part_with(ledger: Ledger, key: object, quantity: int) -> Item:
    item = items.find(ledger.character, key)
    _check_not_granted(item, ledger)
    horse = horses.find(ledger.character.sheet(ledger.book), key) if item.wounds else None
    if horse and harm.is_dead(horse.sheet):
        raise Refusal(f"{horse.sheet.name} is dead, and can only be discarded.")
    items.check_count(item, quantity, ledger.book)
    return item


def _check_not_granted(item: Item, ledger: Ledger) -> None:
    if item.granted_by_id:
        name = item.name_in(ledger.book)
        raise Refusal(f"{name} came with a quality, and can only be lost with that quality.")


def _both(giver: Character, taker: Character, by: Seat) -> tuple[Ledger, Ledger]:
    if giver.pk == taker.pk:
        raise Refusal(f"{giver} is the giver. Choose someone else.")
    return Ledger.in_play(giver, by), Ledger.in_play(taker, by)


def _record_both(giver: Ledger, taker: Ledger, kind: Payload, what: str, reason: str = "") -> Event:
    text = f"{giver.character} gives {what} to {_as_known(taker.character, giver.character)}."
    given = giver.record(kind, text, note=reason)
    text = f"{taker.character} receives {what} from {_as_known(giver.character, taker.character)}."
    taker.record(kind, text, for_player=False, note=reason, follows=given)
    return given


def _as_known(other: Character, subject: Character) -> str:
    """An event is secret only if its own subject is hidden."""
    return "someone" if not other.is_known and subject.is_open else other.name
