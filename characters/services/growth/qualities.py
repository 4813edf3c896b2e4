"""Gaining and losing a quality, with whatever it grants."""

from campaigns import ledger as rows
from campaigns.actions import lock, one_action
from campaigns.live import edits
from campaigns.models import Seat, State, Visibility
from campaigns.problems import Refusal
from characters.events.growth import CohortChanged
from characters.household import audience
from characters.ledger import Ledger
from characters.models import Character, HeldQuality, Item
from characters.services.gear import items
from houses.models import House
from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.character import choices
from rules.sifrp.character.sheet import Held, Origin, Sheet
from rules.sifrp.economy import shop
from rules.store import catalog_key

MOST_QUALITIES = 60


def give(
    character: Character,
    quality: Quality,
    choice: str,
    sheet: Sheet,
    origin: Origin = Origin.CREATION,
) -> Held:
    """To a draft. The caller holds the lock, and checks the limits."""
    row, granted = _new(character, Held(quality, choice, origin), sheet)
    for each in (row, *granted):
        each.save()
    character.set_goal_place(quality.slug, 0)
    if house := _birth_house_for(character, quality):
        character.birth_house = house
        character.save(update_fields=["birth_house"])
    return row.held(sheet.book)


def gain(ledger: Ledger, held: Held) -> HeldQuality:
    """In play. The caller checks the limits, and settles the Destiny."""
    held.quality.check_on_offer()
    return keep(ledger, held)


def keep(ledger: Ledger, held: Held, *, with_things: bool = True) -> HeldQuality:
    """As `gain`, but even if it is no longer on offer."""
    row, granted = _new(ledger.character, held, ledger.character.sheet(ledger.book))
    ledger.gain(choices.label(held, ledger.book), row)
    rows.put(ledger.character, f"goal:{held.quality.slug}", 0, by=ledger.by)
    if house := _birth_house_for(ledger.character, held.quality):
        ledger.alter("Birth house", house.name, ledger.character, birth_house_id=house.pk)
    for item in granted if with_things else ():
        items.check_room(ledger.character)
        ledger.gain(item.name_in(ledger.book), item)
    return row


def lose(ledger: Ledger, held: Held) -> None:
    """In play. What it granted goes with it, and so does a Cohort's service."""
    row = find(ledger.character, held.key)
    release_cohort(row, ledger.by)
    for item in ledger.character.items.filter(granted_by=row):
        ledger.lose(item.name_in(ledger.book), item, item.quantity)
    ledger.lose(choices.label(held, ledger.book), row)


def release_cohort(benefit: HeldQuality, by: Seat) -> None:
    if former := Character.objects.filter(serves=benefit).first():
        ledger, leader = Ledger(former, by), benefit.character
        end_service(ledger)
        text = f"{former} is no longer {leader}’s {'Animal ' * bool(former.beast)}Cohort."
        ledger.record(CohortChanged(), text, for_player=False, audience=audience(leader))


def end_service(cohort: Ledger) -> None:
    """An animal was the player's only by the benefit. The caller logs it."""
    freed = {"companion_of_id": None, "player_id": None} if cohort.character.beast else {}
    cohort.alter("Service as a Cohort", "ended", cohort.character, serves_id=None, **freed)


def _birth_house_for(character: Character, quality: Quality) -> House | None:
    """A new Ward's, as the family tree has it. A sheet names only a house that its readers see."""
    if quality.station != "ward" or character.birth_house_id:
        return None
    houses = House.objects.filter(born_to_it__sheet=character, state=State.APPROVED)
    return (houses.filter(visibility=Visibility.OPEN) if character.is_open else houses).first()


def _new(character: Character, held: Held, sheet: Sheet) -> tuple[HeldQuality, list[Item]]:
    """With what it grants. Nothing is saved yet."""
    quality, choice = held.quality, held.choice
    book, spec = sheet.book, quality.choice
    if choice and (not spec or (spec.of != "text" and choice not in choices.options(spec, book))):
        raise Refusal(f"That is not a choice for {quality}.")
    if len(sheet.qualities) >= MOST_QUALITIES:
        raise Refusal(f"A character holds at most {MOST_QUALITIES} qualities.")
    entry = catalog_key(character.campaign, "qualities", quality.slug)
    row = HeldQuality(character=character, entry_id=entry, choice=choice, origin=held.origin.value)
    if choice and spec and spec.of == "weapon":
        row.chosen_id = catalog_key(character.campaign, "weapons", choice)
    granted = [
        Item.of(
            character.campaign,
            thing.good,
            thing.name,
            character=character,
            make=thing.make,
            place=thing.place,
            origin=Origin.CREATION if held.origin == Origin.CREATION else Origin.PLAY,
            is_given=True,
            granted_by=row,
        )
        for thing in shop.granted_with(sheet, row.held(book))
    ]
    return row, granted


def find(character: Character, key: object) -> HeldQuality:
    if not (row := character.qualities.filter(pk=str(key)).first()):
        raise Refusal(f"{character} no longer has that quality.")
    return row


@one_action()
def pin_goal(character: Character, benefit: Quality, *, pinned: bool, by: Seat) -> None:
    """Only a bookmark, so it is not logged, and is allowed at any time."""
    lock(by, character)
    last = max((each.place for each in character.goals.all()), default=0)
    character.set_goal_place(benefit.slug, last + 1 if pinned else 0)
    edits.announce(character)
