"""Gaining and losing a quality, with whatever it grants."""

from campaigns.actions import lock, one_action
from campaigns.models import Seat
from campaigns.problems import Refusal
from characters.ledger import Ledger
from characters.models import Character, HeldQuality, Item
from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.character import choices
from rules.sifrp.character.sheet import Held, Origin
from rules.sifrp.economy import shop
from rules.sifrp.rulebook import Rulebook

MOST_QUALITIES = 60


def give(
    character: Character,
    quality: Quality,
    choice: str,
    book: Rulebook,
    origin: Origin = Origin.CREATION,
) -> Held:
    """The caller holds the lock, and checks the limits."""
    sheet, spec = character.sheet(book), quality.choice
    if choice and (not spec or (spec.of != "text" and choice not in choices.options(spec, book))):
        raise Refusal(f"That is not a choice for {quality}.")
    if len(sheet.qualities) >= MOST_QUALITIES:
        raise Refusal(f"A character holds at most {MOST_QUALITIES} qualities.")
    row = HeldQuality.objects.create(
        character=character, slug=quality.slug, choice=choice, origin=origin
    )
    for thing in shop.granted_with(sheet, row.held(book)):
        assert thing.good
        Item.objects.create(
            character=character,
            good=thing.good.key,
            name=thing.name,
            make=thing.make,
            place=thing.place,
            origin=Origin.CREATION if origin == Origin.CREATION else Origin.PLAY,
            is_given=True,
            granted_by=row,
        )
    character.goals = [slug for slug in character.goals if slug != quality.slug]
    return row.held(book)


def gain(ledger: Ledger, held: Held) -> HeldQuality:
    """In play. The caller checks the limits, and settles the Destiny."""
    held.quality.check_on_offer()
    character, book = ledger.character, ledger.book
    row = find(character, give(character, held.quality, held.choice, book, held.origin).key)
    ledger.gained(choices.label(held, book), row)
    for item in character.items.filter(granted_by=row):
        ledger.gained(item.name, item, item.quantity)
    return row


def lose(ledger: Ledger, held: Held) -> None:
    """In play. What it granted goes with it."""
    row = find(ledger.character, held.key)
    for item in ledger.character.items.filter(granted_by=row):
        ledger.lost(item.name, item, item.quantity)
    ledger.lost(choices.label(held, ledger.book), row)
    row.delete()


def find(character: Character, key: object) -> HeldQuality:
    if not (row := character.qualities.filter(pk=str(key)).first()):
        raise Refusal(f"{character} no longer has that quality.")
    return row


@one_action()
def pin_goal(character: Character, benefit: Quality, *, pinned: bool, by: Seat) -> None:
    """Only a bookmark, so it is not logged, and is allowed at any time."""
    lock(by, character)
    others = [slug for slug in character.goals if slug != benefit.slug]
    character.goals = [*others, benefit.slug] if pinned else others
    character.save(update_fields=["goals"])
