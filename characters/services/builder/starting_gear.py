"""A draft's possessions. Approval pays for them, from starting coin or the coin in hand."""

from campaigns.actions import one_action
from campaigns.events import DraftChanged
from campaigns.models import Seat
from campaigns.problems import Refusal
from campaigns.services import drafts
from characters.ledger import Ledger
from characters.models import Character, Item
from characters.services.gear import items
from characters.validation import CharacterValidation
from rules.sifrp.catalog.goods import Good, Make
from rules.sifrp.character.sheet import Origin
from rules.sifrp.economy import shop
from rules.store import rulebook


@one_action()
def buy(
    character: Character, good: Good, make: Make, named_price: int | None = None, *, by: Seat
) -> None:
    drafts.open_draft(character, by)
    book = rulebook(by.campaign)
    purse = CharacterValidation(character, book).purse
    if purse.dragons is None or purse.is_void:
        raise Refusal(next(purse.problems()).message)
    price = shop.list_price(good, make, named_price)
    item = Item.of(by.campaign, good, make=make.slug, price=price)
    if character.was_reopened:
        item.origin = Item.UNPAID
    with drafts.within_limits(character, lambda: CharacterValidation(character, book).problems):
        items.add(character, item, book)
    drafts.save_draft(character, f"Bought: {good}.", by)


@one_action()
def put_back(character: Character, key: object, *, by: Seat) -> None:
    drafts.open_draft(character, by)
    item, book = items.find(character, key), rulebook(by.campaign)
    name = item.name_in(book)
    if item.is_given:
        raise Refusal(f"{name} was not bought, so it cannot be put back.")
    if item.origin == Origin.PLAY:
        raise Refusal(f"{name} was gained in play, so it cannot be put back.")
    if item.is_damaged:
        raise Refusal(f"{name} is damaged, so it cannot be put back. It can be sold in play.")
    text = f"Put back: {name}."
    if item in CharacterValidation(character, book).unpaid:
        items.remove(item, 1)
        drafts.save_draft(character, text, by)
    else:
        ledger = Ledger(character, by)
        ledger.add("coin", item.price)
        items.lose(ledger, item, 1)
        ledger.record(DraftChanged(), text)
