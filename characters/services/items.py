"""A character's things, and where they are kept."""

from django.db import transaction

from campaigns.models import Seat
from campaigns.problems import Refusal
from campaigns.services import drafts
from campaigns.services.log import lock, record
from characters.models import Character, Item
from rules.sifrp import shop
from rules.sifrp.arms import HANDS
from rules.sifrp.catalog.goods import Armor, Weapon
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.sheet import Place
from rules.store import rulebook

MOST_ITEMS = 200


def add(character: Character, item: Item, book: Rulebook) -> Item:
    """Like things pile up, except weapons and armor, each of which is in its own place."""
    good = book.goods.get(item.good)
    alike = {"good": item.good, "name": item.name, "price": item.price, "is_given": item.is_given}
    if not isinstance(good, Weapon | Armor) and (pile := character.items.filter(**alike).first()):
        pile.quantity += item.quantity
        pile.save()
        return pile
    sheet = character.sheet(book)
    if len(sheet.possessions) >= MOST_ITEMS:
        raise Refusal(f"A sheet lists at most {MOST_ITEMS} possessions.")
    item.character, item.place = character, shop.first_place(sheet, good)
    item.save()
    return item


def find(character: Character, key: object) -> Item:
    if not (item := character.items.filter(pk=str(key)).first()):
        raise Refusal(f"{character} no longer has that.")
    return item


def remove(item: Item, quantity: int) -> None:
    if quantity > item.quantity:
        raise Refusal(f"There are only {item.quantity} of {item.name}.")
    item.quantity -= quantity
    if item.quantity:
        item.save()
    else:
        item.delete()


@transaction.atomic
def move(character: Character, key: object, place: Place, *, by: Seat) -> None:
    """Putting on one armor takes off the other. Hands hold only so much."""
    lock(by, character)
    if not character.in_play:
        drafts.open_draft(character, by)
    book = rulebook()
    item, sheet = find(character, key), character.sheet(book)
    good = book.goods.get(item.good)
    if place == Place.READY and item.place != place:
        if isinstance(good, Armor):
            character.items.filter(good__startswith=f"{Armor.kind}/").update(place=Place.STORED)
        elif not isinstance(good, Weapon):
            raise Refusal("Only weapons are held, and only armor is worn.")
        elif len(sheet.in_hand) >= HANDS:
            raise Refusal("Both hands are full. Put something away first.")
    item.place = Place.STORED if isinstance(good, Armor) and place != Place.READY else place
    item.save()
    verbs = {Place.READY: "readies", Place.CARRIED: "carries", Place.STORED: "leaves behind"}
    text = f"{character} {verbs[Place(item.place)]} {item.name}."
    if character.in_play:
        record(by, "gear", text, subject=character, for_player=True)
    else:
        drafts.save_draft(character, text, by)
