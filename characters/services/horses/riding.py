"""Mounting and dismounting. The horse that is ridden is the one whose place is `READY`."""

import copy
import uuid
from datetime import timedelta

from campaigns import ledger as rows
from campaigns.actions import one_action
from campaigns.events import Harmed
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from characters.ledger import STATE, Ledger
from characters.models import Character, Item
from rules.sifrp.character import horses
from rules.sifrp.character.horses import Horse
from rules.sifrp.character.sheet import MOUNTED, Place, Sheet
from rules.sifrp.combat import riding


@one_action()
def mount(character: Character, key: object, *, by: Seat) -> Event | None:
    """Nothing happens to someone who rides that horse already."""
    ledger = Ledger.in_play(character, by)
    if (horse := find(ledger, key)).is_ridden:
        return None
    if why := riding.why_not_mount(character.sheet(ledger.book), horse):
        raise Refusal(why)
    get_on(ledger, horse)
    return ledger.record(Harmed(), f"{character} mounts {horse.thing.name}.")


@one_action()
def dismount(character: Character, *, by: Seat) -> Event | None:
    ledger = Ledger.in_play(character, by)
    return ledger.record(Harmed(), f"{character} dismounts.") if get_off(ledger) else None


def get_on(ledger: Ledger, horse: Horse) -> None:
    get_off(ledger)
    item = own_row(ledger, horse)
    rows.relies_on(item, "damage", "wounds", by=ledger.by)  # Undoing a cure would fell it.
    if item.animal:
        rows.relies_on(item.animal, "state", "damage", "wounds", by=ledger.by)
    ledger.alter(horse.thing.name, "mounted", item, place=Place.READY.value)


def get_off(ledger: Ledger) -> bool:
    """Whether they were mounted."""
    character = ledger.character
    sheet = character.sheet(ledger.book)
    if sheet.ridden:
        item = character.items.get(pk=sheet.ridden.key)
        ledger.alter(sheet.ridden.name, "dismounted", item, place=Place.CARRIED.value)
    rows.put(character, STATE + MOUNTED, None, by=ledger.by)
    return sheet.is_mounted


def unhorse(ledger: Ledger) -> str:
    """In a fight, they land prone. Returns what there is to tell."""
    character = ledger.character
    if not get_off(ledger):
        return ""
    if "combat" not in character.states:
        return f"{character} falls from the saddle."
    rows.put(character, STATE + riding.PRONE, 1, by=ledger.by)
    return f"{character} falls from the saddle, and is prone."


def follow_animal(animal: Character, cause: Event, by: Seat) -> None:
    """An Animal Cohort that is down throws its rider."""
    if not (animal.beast and animal.serves):
        return
    ledger = Ledger.of(animal.serves.character, by)
    horse = horses.mount_of(ledger.character.sheet(ledger.book))
    if horse and riding.why_down(horse):
        ledger.record(Harmed(), unhorse(ledger), for_player=False, follows=cause)


def rely_on_seat(rider: Character, sheet: Sheet, by: Seat) -> None:
    """Undoing their mounting or dismounting must undo this action too."""
    if keys := [each.key for each in sheet.possessions if each.is_horse]:
        for item in rider.items.filter(pk__in=keys):
            rows.relies_on(item, "place", by=by)


def find(ledger: Ledger, key: object) -> Horse:
    if not (horse := horses.find(ledger.character.sheet(ledger.book), key)):
        raise Refusal(f"{ledger.character} no longer has that horse.")
    return horse


def own_row(ledger: Ledger, horse: Horse) -> Item:
    """Of several that share a line of the sheet, the others move to a new one."""
    item = ledger.character.items.get(pk=horse.key)
    if item.quantity > 1:
        others = copy.copy(item)
        others.pk, others.quantity = uuid.uuid4(), item.quantity - 1
        others.place = Place.CARRIED.value
        others.gained_at += timedelta(microseconds=1)  # So that the two keep their order.
        rows.put(item, "quantity", 1, by=ledger.by)
        rows.save(others, by=ledger.by)
    # Or undoing the sale of another from its line would bring that one back ridden or hurt.
    rows.relies_on(item, "quantity", by=ledger.by)
    return item
