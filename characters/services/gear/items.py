"""A character's things, and where they are kept."""

from collections.abc import Iterable
from itertools import repeat

from campaigns.actions import lock, one_action
from campaigns.models import Seat
from campaigns.problems import Refusal
from campaigns.services import drafts
from characters.ledger import Ledger
from characters.models import Character, Item
from rules.sifrp.catalog.goods import Armor, Weapon
from rules.sifrp.character.sheet import Origin, Place
from rules.sifrp.combat import damaged_gear
from rules.sifrp.combat.weapons_and_armor import HANDS
from rules.sifrp.economy import shop
from rules.sifrp.rulebook import Rulebook
from rules.store import rulebook

MOST_ITEMS = 200
ALIKE = ("good", "name", "make", "price", "origin", "is_given")


def add(character: Character, item: Item, book: Rulebook) -> Item:
    """Like things pile up, except weapons and armor, each of which is in its own place."""
    good = book.goods.get(item.good)
    alike = {field: getattr(item, field) for field in ALIKE}
    if not isinstance(good, Weapon | Armor) and (pile := character.items.filter(**alike).first()):
        pile.quantity += item.quantity
        pile.save()
        return pile
    check_room(character)
    item.character, item.place = character, shop.first_place(character.sheet(book), good)
    item.save()
    return item


def check_room(character: Character) -> None:
    if character.items.count() >= MOST_ITEMS:
        raise Refusal(f"A sheet lists at most {MOST_ITEMS} possessions.")


def piles(good: str, quantity: int, book: Rulebook) -> Iterable[int]:
    """How many go on each line of the sheet."""
    return repeat(1, quantity) if isinstance(book.goods.get(good), Weapon | Armor) else [quantity]


def gain(ledger: Ledger, like: Item, quantity: int) -> None:
    """So many more of such a thing, in play."""
    for count in piles(like.good, quantity, ledger.book):
        item = Item(good=like.good, name=like.name, make=like.make, price=like.price)
        item.quantity, item.origin = count, Origin.PLAY.value
        item.dents, item.notches = like.dents, like.notches
        ledger.gained(item.name, add(ledger.character, item, ledger.book), count)


def lose(ledger: Ledger, item: Item, quantity: int) -> None:
    ledger.lost(item.name, item, quantity)
    remove(item, quantity)


def shatter(ledger: Ledger, amount: int) -> str:
    """Dents the best guard in hand, or else the armor. Returns what there is to tell."""
    if not (guard := damaged_gear.first_to_shatter(ledger.character.sheet(ledger.book))):
        return ""
    item = find(ledger.character, guard.key)
    if amount >= damaged_gear.protection(guard):
        return befall(ledger, guard.key, damaged_gear.BROKEN)
    ledger.alter(item.name, f"dented by {amount}", item, dents=item.dents + amount)
    return f"{ledger.character}’s {item.name} is dented."


def befall(ledger: Ledger, key: str, mishap: str) -> str:
    """A weapon is dropped, notched or broken. Nothing befalls a fist, or what is gone since."""
    item = next((each for each in ledger.character.items.all() if str(each.pk) == key), None)
    if not item:
        return ""
    if mishap == damaged_gear.DROPPED:
        ledger.alter(item.name, mishap, item, place=Place.STORED.value)
    elif mishap == damaged_gear.NOTCHED:
        ledger.alter(item.name, mishap, item, notches=item.notches + 1)
    else:
        lose(ledger, item, 1)
    return f"{ledger.character}’s {item.name} is {mishap}."


def named(item: Item, quantity: int, book: Rulebook) -> str:
    """With its make and number, for a sentence."""
    make = "" if item.make == "common" else f" ({book.makes[item.make].name.lower()})"
    return f"{item.name}{make}" + (f" ×{quantity:,}" if quantity > 1 else "")


def find(character: Character, key: object) -> Item:
    if not (item := character.items.filter(pk=str(key)).first()):
        raise Refusal(f"{character} no longer has that.")
    return item


def check_count(item: Item, quantity: int) -> None:
    if quantity > item.quantity:
        raise Refusal(f"{item.character} has only {item.quantity:,} of {item.name}.")


def remove(item: Item, quantity: int) -> None:
    check_count(item, quantity)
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
    good = book.goods.get(item.good)
    if isinstance(good, Armor) and place != Place.READY:
        place = Place.STORED
    if item.place == place:
        return
    if place == Place.READY:
        if isinstance(good, Armor):
            character.items.filter(good__startswith=f"{Armor.kind}/").update(place=Place.STORED)
        elif not isinstance(good, Weapon):
            raise Refusal("Only weapons are held, and only armor is worn.")
        elif len(sheet.in_hand) >= HANDS:
            raise Refusal("Both hands are full. Put something away first.")
    item.place = place
    item.save()
    verbs = {Place.READY: "readies", Place.CARRIED: "carries", Place.STORED: "leaves behind"}
    text = f"{character} {verbs[place]} {item.name}."
    if character.in_play:
        Ledger(character, by, book).record("gear", text)
    else:
        drafts.save_draft(character, text, by)


@one_action()
def rename(character: Character, key: object, name: str, *, was: str, by: Seat) -> None:
    """No name gives back the catalog's. `was` is the name that the page showed."""
    ledger, item = Ledger.in_play(character, by), find(character, key)
    if not name:
        if not (good := ledger.book.goods.get(item.good)):
            raise Refusal(f"Give {item.name} a name.")
        name = good.name
    if name == item.name:
        return
    if was != " ".join(item.name.split()):
        raise Refusal(f"{was} was renamed {item.name} on another page.")
    ledger.alter(was, f"renamed {name}", item, name=name)
    ledger.record("gear", f"{character} renames {was} to {name}.")
