"""Entering an existing character: no budgets, no rolling, and only the rules for play."""

from collections import Counter

from django.db import transaction

from campaigns.actions import one_action
from campaigns.events import EnteredPlay
from campaigns.ledger import put
from campaigns.models import Request, Seat, Subject, Visibility
from campaigns.payloads import ChangeLine
from campaigns.problems import Refusal
from campaigns.services import entries
from characters.entry import HARM, REWARDS, CharacterEntry, History, Thing
from characters.ledger import RANK, Ledger
from characters.models import Character, HeldQuality, Item, SheetAdjustment
from characters.services.gear import items
from characters.services.growth import imported_animals, qualities
from characters.services.household import membership, posts
from families.services.importing import FamilyImport
from houses.models import House, Position
from rules.family_files.listed import ListedFamily, ListedPerson, key_of
from rules.services.house_rules import add_entries
from rules.sifrp.character import growth
from rules.sifrp.character.sheet import Held, Origin, Place
from rules.sifrp.ranks import TONGUE

AS_WRITTEN = ("concept", "description", "notes", "used", "aged_to")


@one_action()
def enter_existing_character(
    entry: CharacterEntry,
    player: Seat | None,
    *,
    is_hidden: bool = False,
    correcting: Subject | None = None,
    by: Seat,
) -> Request:
    """Sends it for approval, or refuses it for what no waiver could mend."""
    entries.check_hiding(is_hidden, player, by)
    new = Character(
        campaign=by.campaign,
        kind="character",
        player=player,
        visibility=Visibility.at_first(is_hidden),
    )
    subject = correcting or new
    asked = entries.send(subject, entry.name, entry, by=by)
    Character.objects.filter(pk=subject.pk).update(age=entry.age, sex=entry.sex)
    with transaction.atomic():
        # A rehearsal, so that too full a sheet is refused now and not on approval.
        _fill(Ledger(Character.objects.get(pk=subject.pk), by, entry.book(by.campaign)), entry)
        transaction.set_rollback(True)
    return asked


def approve(subject: Subject, by: Seat) -> None:
    entry = CharacterEntry.model_validate(subject.entry)
    if entry.imported:
        add_entries(entry.imported.custom, by=by, is_secret=not subject.is_open)
    ledger = Ledger.of(subject, by)
    _fill(ledger, entry)
    if entry.beast:  # A player runs one only once it is linked as an Animal Cohort.
        put(ledger.character, "player", None, by=by)
    ledger.record(EnteredPlay(), f"{subject} enters play.", for_player=False)
    family_of(ledger.character, entry).save(by)
    posts.settle_head(ledger.character.house_id, by)
    imported_animals.link(entry, ledger.character, by)


def family_of(character: Character, entry: CharacterEntry) -> FamilyImport:
    """An imported character is the member of the household who has that name and no sheet."""
    if not entry.imported or entry.beast:
        return FamilyImport(character, ListedFamily())
    family, key = entry.imported.family, key_of(entry.name)
    listed = Position.objects.filter(house=entry.house, person__sheet=None)
    namesakes = [each.person_id for each in listed if key_of(each.person.name) == key]
    if namesakes and not family.own:
        people = (*family.people, ListedPerson(key=key, name=entry.name, sex=entry.sex))
        family = family.model_copy(update={"people": people, "own": key})
    return FamilyImport(character, family, likely=namesakes)


def house_of(character: Character, entry: CharacterEntry) -> House | None:
    if not entry.house:
        return None
    house = House.objects.filter(campaign=character.campaign_id, pk=entry.house).first()
    if not house:
        raise Refusal("This campaign has no such house.")
    membership.check_open_to(character, house)
    return house


def _fill(ledger: Ledger, entry: CharacterEntry) -> None:
    character, book = ledger.character, ledger.book
    sheet, blank = entry.sheet(book), character.sheet(book)
    character.beast = entry.beast
    if entry.house or entry.birth_house:
        ledger.check_is_person("belongs to no house")
    character.house, character.was_brought_in = house_of(character, entry), True
    houses = House.objects.filter(campaign=character.campaign_id)
    character.birth_house = (
        houses.filter(pk=entry.birth_house).first() if entry.birth_house else None
    )
    for key in (*entry.ranks, *(TONGUE + name for name in sheet.languages)):
        if (rank := sheet.rank(key)) != (free := blank.rank(key)):
            character.set_rank(key, rank)  # Its start here, so a reopened draft can correct it.
            name = growth.rank_name(book, key)
            ledger.lines.append(ChangeLine.of_number(name, RANK + key, free, rank))
    rows = [
        _gain(ledger, entry, held, entry.history(at)) for at, held in enumerate(sheet.qualities)
    ]
    _equip(ledger, entry, rows)
    for number in ("coin", *REWARDS, *HARM, "intrigue_dice"):
        ledger.add(number, getattr(entry, number))
    for each in entry.adjustments:
        ledger.gain(each.reason, SheetAdjustment(character=character, **vars(each)))
    for field in AS_WRITTEN:
        setattr(character, field, getattr(entry, field))
    for place, slug in enumerate(entry.goals, 1):
        character.set_goal_place(slug, place)
    character.set_states(entry.states, entry.state_counts)


def _gain(ledger: Ledger, entry: CharacterEntry, held: Held, was: History) -> HeldQuality:
    """One that a file brings is kept even if it is no longer on offer."""
    if not entry.imported:
        held.quality.check_on_offer()
    row = qualities.keep(ledger, held, with_things=not entry.is_complete)
    row.given_name, row.penalties_removed = was.given_name, was.is_quelled
    row.save()
    return row


def _equip(ledger: Ledger, entry: CharacterEntry, rows: list[HeldQuality]) -> None:
    """A sheet lists the weapon that a benefit grants, and it must not come twice."""
    granted = Counter((each.good, each.make) for each in ledger.character.items.all())
    sources: dict[int | None, HeldQuality] = dict(enumerate(rows))
    placed: dict[int, Item] = {}
    for at, thing in enumerate(entry.things):
        had = min(granted[thing.good, thing.make], thing.quantity)
        granted[thing.good, thing.make] -= had
        if had:
            like = thing.item(ledger.by.campaign, ledger.book)
            same = ledger.character.items.filter(entry=like.entry_id, make=thing.make)
            same.exclude(granted_by=None).update(dents=thing.dents, notches=thing.notches)
        if thing.quantity == had:
            continue
        if thing.place:
            placed[at] = _put(ledger, thing, thing.quantity - had, sources.get(thing.granted_by))
        else:
            items.gain(ledger, thing.item(ledger.by.campaign, ledger.book), thing.quantity - had)
    for at, thing in enumerate(entry.things):
        if at in placed and thing.worn_by in placed:
            put(placed[at], "worn_by", str(placed[thing.worn_by].pk), by=ledger.by)


def _put(ledger: Ledger, thing: Thing, quantity: int, source: HeldQuality | None) -> Item:
    """Just where the entry says, but that only the first of several is in hand or worn."""
    character, place = ledger.character, thing.place
    for count in items.piles(thing.good, quantity, ledger.book):
        items.check_room(character)
        item = thing.item(ledger.by.campaign, ledger.book)
        item.character, item.quantity, item.origin = character, count, Origin.PLAY.value
        item.place, item.is_given, item.granted_by = str(place), thing.is_given, source
        ledger.gain(item.name_in(ledger.book), item, count)
        place = Place.CARRIED if place == Place.READY else place
    return item
