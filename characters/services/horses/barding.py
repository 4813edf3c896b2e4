"""Armor for a horse. It is one of its owner's possessions, worn or not."""

from uuid import UUID

from campaigns import ledger as rows
from campaigns.actions import one_action
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from characters.events.gear import GearChanged
from characters.ledger import Ledger
from characters.models import Character, Item
from characters.services.gear import items
from characters.services.horses import riding
from rules.sifrp.catalog.goods import Armor
from rules.sifrp.character.horses import Horse
from rules.sifrp.character.sheet import Origin
from rules.sifrp.combat.riding import barding_price, barding_times, why_no_barding
from rules.sifrp.economy.money import priced


@one_action()
def buy(
    character: Character, key: object, armor: Armor, *, times: int, is_free: bool = False, by: Seat
) -> Event:
    """The horse wears it at once. `times` is the multiple of the list price that the page used."""
    ledger = Ledger.in_play(character, by)
    horse, sheet = riding.find(ledger, key), character.sheet(ledger.book)
    if is_free and not by.is_narrator:
        raise Refusal("Only the Narrator can give barding for nothing.")
    if armor.is_clothing:
        raise Refusal(f"Clothing such as {armor} cannot be made as barding.")
    if times != barding_times(sheet):
        raise Refusal(f"{character}’s prices have changed. Reload the page.")
    price = barding_price(armor, sheet) * (not is_free)
    items.check_room(character)
    ledger.add("coin", -price)
    item = Item.of(by.campaign, armor, character=character, price=price, is_barding=True)
    item.origin = Origin.PLAY.value
    ledger.gain(name := item.name_in(ledger.book), item)
    _put_on(ledger, horse, item)
    how = f"gains {name}" if is_free else f"buys {name} for {priced(price)}"
    text = f"{character} {how}, and puts it on {horse.thing.name}."
    return ledger.record(GearChanged(), text, for_player=not is_free)


@one_action()
def wear(character: Character, key: object, barding: object, *, by: Seat) -> Event | None:
    """`barding` is the key of some that the character owns. With None, the horse wears none."""
    ledger = Ledger.in_play(character, by)
    horse = riding.find(ledger, key)
    if barding is None:
        if not (worn := _take_off(ledger, horse)):
            return None
        text = f"{character} takes {worn.name_in(ledger.book)} off {horse.thing.name}."
        return ledger.record(GearChanged(), text)
    item = items.find(character, barding)
    name = item.name_in(ledger.book)
    if not item.is_barding:
        raise Refusal(f"{name} is not barding.")
    if str(item.worn_by_id) == horse.key:
        return None
    _put_on(ledger, horse, item)
    return ledger.record(GearChanged(), f"{character} puts {name} on {horse.thing.name}.")


def _put_on(ledger: Ledger, horse: Horse, barding: Item) -> None:
    if why := why_no_barding(horse):
        raise Refusal(why)
    _take_off(ledger, horse)
    rows.put(barding, "worn_by", str(riding.own_row(ledger, horse).pk), by=ledger.by)


def _take_off(ledger: Ledger, horse: Horse) -> Item | None:
    if worn := ledger.character.items.filter(worn_by=UUID(horse.key)).first():
        rows.put(worn, "worn_by", None, by=ledger.by)
    return worn
