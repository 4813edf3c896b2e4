"""A draft's possessions."""

from django.db import transaction

from campaigns.models import Seat
from campaigns.problems import Refusal
from campaigns.services import drafts
from characters.models import Character, Item
from characters.services import items
from characters.standing import Standing
from rules.sifrp import shop
from rules.sifrp.catalog.goods import Good, Make
from rules.store import rulebook


@transaction.atomic
def buy(
    character: Character, good: Good, make: Make, named_price: int | None = None, *, by: Seat
) -> None:
    drafts.open_draft(character, by)
    book = rulebook()
    purse = Standing(character, book).purse
    if purse.dragons is None or purse.is_void:
        raise Refusal(next(purse.problems()).message)
    price = shop.list_price(good, make, named_price)
    with drafts.within_limits(character, lambda: Standing(character, book).problems):
        items.add(character, Item(good=good.key, name=good.name, make=make.slug, price=price), book)
    drafts.save_draft(character, f"Bought: {good}.", by)


@transaction.atomic
def put_back(character: Character, key: object, *, by: Seat) -> None:
    drafts.open_draft(character, by)
    item = items.find(character, key)
    if item.is_given:
        raise Refusal(f"{item.name} was not bought, so it cannot be put back.")
    items.remove(item, 1)
    drafts.save_draft(character, f"Put back: {item.name}.", by)
