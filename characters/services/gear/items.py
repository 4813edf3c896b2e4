"""A character's things, and where they are kept."""

from collections.abc import Iterable
from itertools import repeat

from campaigns import ledger as rows
from campaigns.actions import lock, one_action
from campaigns.ceilings import LARGEST_COUNT
from campaigns.models import Request, Seat
from campaigns.problems import Refusal
from campaigns.services import drafts, requests
from characters.events.gear import GearChanged, Sale
from characters.ledger import Ledger
from characters.models import Character, Item
from rules.sifrp.catalog.goods import Armor, Gear, Good, Weapon
from rules.sifrp.character.sheet import Origin, Place, Sheet
from rules.sifrp.combat import damaged_gear
from rules.sifrp.combat.weapons_and_armor import HANDS
from rules.sifrp.economy import shop
from rules.sifrp.generator import Purchase
from rules.sifrp.rulebook import Rulebook
from rules.store import rulebook

MOST_ITEMS = 200
SALE = "sale"  # A request to sell something at a named price.
ALIKE = ("entry_id", "given_name", "make", "price", "origin", "is_given")
HARM = ("dents", "notches", "damage", "injuries", "wounds")
# What stays true of a thing that changes hands.
KEPT = (*HARM, "harmed_on", "is_barding")


def add(character: Character, item: Item, book: Rulebook) -> Item:
    """For someone who is not yet in play."""
    item = _stowed(character, item, book)
    item.save()
    return item


def add_purchase(character: Character, bought: Purchase, price: int, book: Rulebook) -> None:
    """One of the generator's, for someone who is not yet in play. `price` is for one."""
    for count in piles(bought.good.key, bought.quantity, book):
        item = Item.of(character.campaign, bought.good, make=bought.make.slug, price=price)
        item.quantity = count
        item = _stowed(character, item, book)
        if bought.is_stored:
            item.place = Place.STORED
        item.save()


def _stowed(character: Character, item: Item, book: Rulebook) -> Item:
    """The row to save. Like things pile up, but a weapon, armor or horse joins no pile."""
    good = book.goods.get(item.good)
    alike = {field: getattr(item, field) for field in ALIKE}
    if not _stands_alone(good) and (pile := character.items.filter(**alike).first()):
        pile.quantity += item.quantity
        if pile.quantity > LARGEST_COUNT:
            raise Refusal(f"A sheet lists at most {LARGEST_COUNT:,} of {pile.name_in(book)}.")
        return pile
    check_room(character)
    item.character = character
    item.place = shop.first_place(character.sheet(book), None if item.is_barding else good)
    return item


def _stands_alone(good: Good | None) -> bool:
    return isinstance(good, Weapon | Armor) or (isinstance(good, Gear) and bool(good.rides_as))


def check_room(character: Character) -> None:
    if character.items.count() >= MOST_ITEMS:
        raise Refusal(f"A sheet lists at most {MOST_ITEMS} possessions.")


def piles(good: str, quantity: int, book: Rulebook) -> Iterable[int]:
    """How many go on each line of the sheet."""
    return repeat(1, quantity) if isinstance(book.goods.get(good), Weapon | Armor) else [quantity]


def gain(ledger: Ledger, like: Item, quantity: int) -> list[Item]:
    """So many more of such a thing, in play. Returns the rows that hold them."""
    gained = []
    for count in piles(like.good, quantity, ledger.book):
        item = Item(entry_id=like.entry_id, given_name=like.given_name, make=like.make)
        item.price, item.quantity, item.origin = like.price, count, Origin.PLAY.value
        for field in KEPT:
            setattr(item, field, getattr(like, field))
        gained.append(row := _stowed(ledger.character, item, ledger.book))
        ledger.gain(item.name_in(ledger.book), row, count)
    return gained


def lose(ledger: Ledger, item: Item, quantity: int) -> None:
    check_count(item, quantity, ledger.book)
    ledger.lose(item.name_in(ledger.book), item, quantity)


def withdraw_lapsed_sales(character: Character, by: Seat) -> None:
    """Requests to sell more of something than is left."""
    for request in character.requests.filter(kind=SALE, answer=Request.Answer.WAITING):
        offered = request.details_as(Sale).quantity
        if not character.items.filter(pk=request.key, quantity__gte=offered).exists():
            requests.withdraw(request, by=by)


def shatter(ledger: Ledger, amount: int, struck: Sheet) -> str:
    """Dents the best guard in hand, or else the armor. Returns what there is to tell."""
    if not (guard := damaged_gear.first_to_shatter(struck)):
        return ""
    item = find(ledger.character, guard.key)
    if amount >= damaged_gear.protection(guard):
        return befall(ledger, guard.key, damaged_gear.BROKEN)
    ledger.alter(guard.name, f"dented by {amount}", item, dents=item.dents + amount)
    return f"{ledger.character}’s {guard.name} is dented."


def befall(ledger: Ledger, key: str, mishap: str) -> str:
    """A weapon is dropped, notched or broken. Nothing befalls a fist, or what is gone since."""
    item = next((each for each in ledger.character.items.all() if str(each.pk) == key), None)
    if not item:
        return ""
    name = item.name_in(ledger.book)
    if mishap == damaged_gear.DROPPED:
        ledger.alter(name, mishap, item, place=Place.STORED.value)
    elif mishap == damaged_gear.NOTCHED:
        ledger.alter(name, mishap, item, notches=item.notches + 1)
    else:
        lose(ledger, item, 1)
        withdraw_lapsed_sales(ledger.character, ledger.by)
    return f"{ledger.character}’s {name} is {mishap}."


def named(item: Item, quantity: int, book: Rulebook) -> str:
    """With its make and number, for a sentence."""
    make = "" if item.make == "common" else f" ({book.makes[item.make].name.lower()})"
    return f"{item.name_in(book)}{make}" + (f" ×{quantity:,}" if quantity > 1 else "")


def find(character: Character, key: object) -> Item:
    if not (item := character.items.filter(pk=str(key)).first()):
        raise Refusal(f"{character} no longer has that item.")
    return item


def check_count(item: Item, quantity: int, book: Rulebook) -> None:
    if quantity > item.quantity:
        raise Refusal(f"{item.character} has only {item.quantity:,} of {item.name_in(book)}.")


def remove(item: Item, quantity: int) -> None:
    """From a draft."""
    item.quantity -= quantity
    if item.quantity:
        item.save()
    else:
        item.delete()


@one_action()
def move(character: Character, key: object, place: Place, *, by: Seat) -> None:
    """Putting on one armor takes off the other. Hands hold only so much."""
    lock(by, character)
    if not character.in_play:
        drafts.open_draft(character, by)
    book = rulebook(by.campaign)
    item, sheet = find(character, key), character.sheet(book)
    thing = item.possession(book)
    if thing.is_horse or item.is_barding:
        raise Refusal("Horses are mounted and barded from the sheet’s Combat tab.")
    good = thing.good
    if isinstance(good, Armor) and place != Place.READY:
        place = Place.STORED
    if item.place == place:
        return
    moves = [(item, place)]
    if place == Place.READY:
        if isinstance(good, Armor):
            ready = character.items.filter(place=Place.READY)
            worn = (each for each in ready if isinstance(book.goods.get(each.good), Armor))
            moves = [*((each, Place.STORED) for each in worn), *moves]
        elif not isinstance(good, Weapon):
            raise Refusal("Only weapons are held, and only armor is worn.")
        elif len(sheet.in_hand) >= HANDS:
            raise Refusal("Both hands are full. Put a weapon away first.")
    verbs = {Place.READY: "readies", Place.CARRIED: "carries", Place.STORED: "stores"}
    text = f"{character} {verbs[place]} {item.name_in(book)}."
    if character.in_play:
        for each, to in moves:
            rows.put(each, "place", to.value, by=by)
        Ledger(character, by, book).record(GearChanged(), text)
    else:
        for each, to in moves:
            character.items.filter(pk=each.pk).update(place=to)
        drafts.save_draft(character, text, by)


@one_action()
def rename(character: Character, key: object, name: str, *, was: str, by: Seat) -> None:
    """No name gives back the catalog's. `was` is the name that the page showed."""
    ledger, item = Ledger.in_play(character, by), find(character, key)
    if item.animal:
        raise Refusal(f"Rename {item.animal} on its own sheet.")
    listed, present = item.listed_name(ledger.book), item.name_in(ledger.book)
    if not (name := name or listed):
        raise Refusal(f"Give {present} a name.")
    if name == present:
        return
    if was != " ".join(present.split()):
        raise Refusal(f"{was} was renamed {present} on another page.")
    ledger.alter(was, f"renamed {name}", item, given_name="" if name == listed else name)
    ledger.record(GearChanged(), f"{character} renames {was} to {name}.")
