"""A character brought in as they stand: no budgets, no rolling, and only the rules for play."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Literal
from uuid import UUID

from django.db import transaction
from pydantic import Field

from campaigns.kinds import Review
from campaigns.models import Campaign, Request, Seat, Subject
from campaigns.problems import Refusal
from campaigns.services import entries
from campaigns.services.entries import known
from characters.ledger import NUMBERS, Ledger
from characters.models import Character, HeldQuality, Item
from characters.services import household, items, posts, qualities
from characters.standing import Standing
from houses.models import House
from rules.entered import Count, Imported, Money, Name, Points, Words
from rules.entries import Frozen
from rules.services.house_rules import add_entries
from rules.sifrp import checks, choices, growth, harm
from rules.sifrp.catalog.goods import Armor, Weapon
from rules.sifrp.custom.adding import with_custom
from rules.sifrp.derived import Derived
from rules.sifrp.money import coins
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.sheet import (
    FREE_RANK,
    HIGHEST_RANK,
    TONGUE,
    Adjustment,
    Held,
    Origin,
    Place,
    Possession,
    Sheet,
)
from rules.store import rulebook

Rank = Annotated[int, Field(ge=0, le=HIGHEST_RANK)]
REWARDS = ("xp", "glory", "destiny", "destiny_spent", "destiny_burned")
HARM = ("damage", "injuries", "wounds", "fatigue", "influence", "frustration")
AS_WRITTEN = ("concept", "description", "notes", "goals", "states", "state_counts", "used")


class Thing(Frozen):
    name: Name
    good: str = ""  # Its key in the catalog, if it is there.
    make: str = "common"
    quantity: Annotated[Points, Field(ge=1)] = 1
    dents: Count = 0
    notches: Count = 0
    place: Place | None = None  # Without one, it goes where a new thing would.
    price: Money | None = None  # Without one, the list price.
    is_given: bool = False
    granted_by: int | None = None  # The place of a quality among the entry's.


class History(Frozen):
    """Of a quality."""

    origin: Origin = Origin.CREATION
    given_name: Words = ""
    is_quelled: bool = False


class CharacterEntry(Frozen):
    name: Name
    age: str = "adult"
    sex: Literal["", "male", "female"] = ""
    house: UUID | None = None
    ranks: dict[str, Rank] = {}  # Abilities and specialties, by slug.
    languages: dict[Name, Rank] = {}
    qualities: tuple[tuple[str, Words], ...] = ()  # Slug and choice.
    things: tuple[Thing, ...] = ()
    coin: Money = 0  # In pennies.
    xp: Points = 0
    glory: Points = 0
    destiny: Points = 0  # Free points.
    destiny_spent: Points = 0
    destiny_burned: Points = 0
    damage: Points = 0
    injuries: Count = 0
    wounds: Count = 0
    fatigue: Count = 0
    influence: Points = 0
    frustration: Count = 0
    # Only a file says these.
    imported: Imported | None = None
    is_complete: bool = False  # So that nothing which a benefit grants is added to its things.
    histories: dict[int, History] = {}  # By the quality's place.
    birth_house: UUID | None = None
    concept: dict[str, list[str]] = {}
    description: str = ""
    notes: str = ""
    goals: list[str] = []
    intrigue_dice: Points = 0
    states: list[str] = []
    state_counts: dict[str, int] = {}
    used: dict[str, str] = {}
    adjustments: tuple[Adjustment, ...] = ()

    def book(self, campaign: Campaign) -> Rulebook:
        """The campaign's, as it would be once this is approved."""
        return with_custom(rulebook(campaign), self.imported.custom if self.imported else ())

    def sheet(self, book: Rulebook) -> Sheet:
        for key in self.ranks:
            known({**book.abilities, **book.specialties}, key, "ability or specialty")
        for name in self.languages:
            growth.tongue(Sheet(book, book.ages["adult"]), name)
        return Sheet(
            book,
            known(book.ages, self.age, "age"),
            self.name,
            self.sex,
            ranks=self.ranks,
            languages={name: rank for name, rank in self.languages.items() if rank},
            qualities=tuple(
                Held(known(book.qualities, slug, "quality"), choice, was.origin, "", was.is_quelled)
                for at, (slug, choice) in enumerate(self.qualities)
                for was in [self.histories.get(at, History())]
            ),
            possessions=tuple(
                Possession(
                    each.name,
                    known(book.goods, each.good, "thing") if each.good else None,
                    known(book.makes, each.make, "make").slug,
                    quantity=each.quantity,
                )
                for each in self.things
            ),
            conditions={slug: getattr(self, slug) for slug in book.conditions},
            adjustments=self.adjustments,
        )


@transaction.atomic
def bring_in_character(
    entry: CharacterEntry,
    player: Seat | None,
    *,
    is_hidden: bool = False,
    correcting: Subject | None = None,
    by: Seat,
) -> Request:
    """Puts it on the Narrator's desk, or refuses it for what no waiver could mend."""
    entries.check_hiding(is_hidden, player, by)
    new = Character(campaign=by.campaign, kind="character", player=player, is_hidden=is_hidden)
    subject = correcting or new
    asked = entries.send(subject, entry.name, entry, by=by)
    Character.objects.filter(pk=subject.pk).update(age=entry.age, sex=entry.sex)
    with transaction.atomic():
        # A rehearsal, so that too full a sheet is refused now and not at the desk.
        _fill(Ledger(Character.objects.get(pk=subject.pk), by, entry.book(by.campaign)), entry)
        transaction.set_rollback(True)
    return asked


def review(subject: Subject) -> Review:
    entry = CharacterEntry.model_validate(subject.entry)
    book, imported = entry.book(subject.campaign), entry.imported or Imported()
    character, sheet = Character.objects.get(pk=subject.pk), entry.sheet(book)
    character.house = _house(character, entry)
    standing = Standing(character, book, sheet)
    found = [each for each in standing.problems if each.rule not in checks.FOR_CREATION_ALONE]
    found += harm.past_limits(sheet)
    numbers = [(NUMBERS[key], getattr(entry, key)) for key in (*REWARDS, *HARM)]
    shown = {
        "Who": filter(None, [sheet.age, entry.sex.title(), character.house]),
        "Abilities": _ranks(sheet),
        "Languages": (f"{name} {rank}" for name, rank in sheet.languages.items()),
        "Benefits": (choices.label(held, book) for held in sheet.benefits),
        "Drawbacks": (choices.label(held, book) for held in sheet.drawbacks),
        "Before gear": (f"{each.name} {each.value}" for each in Derived(sheet).numbers.values()),
        "Gear": (items.named(_item(each, book), each.quantity, book) for each in entry.things),
        "Today": [coins(entry.coin), *(f"{name} {n:,}" for name, n in numbers if n)],
    }
    shown["New to the catalog"] = imported.additions(book)
    return Review(found, [*imported.callouts, *standing.callouts], context=entries.facts(shown))


def approve(subject: Subject, by: Seat) -> None:
    entry = CharacterEntry.model_validate(subject.entry)
    if entry.imported:
        add_entries(entry.imported.custom, by=by)
    ledger = Ledger.of(subject, by)
    _fill(ledger, entry)
    ledger.record("approval", f"{subject} is brought into play.", for_player=False)
    posts.settle_head(ledger.character.house_id, ledger.book)


def _fill(ledger: Ledger, entry: CharacterEntry) -> None:
    character, book = ledger.character, ledger.book
    sheet, blank = entry.sheet(book), character.sheet(book)
    character.house, character.was_brought_in = _house(character, entry), True
    for key in (*entry.ranks, *(TONGUE + name for name in sheet.languages)):
        if gain := sheet.rank(key) - blank.rank(key):
            ledger.add_ranks(key, gain)
    character.advances = {}  # They are its start here, so a reopened draft can correct them.
    rows = [_gain(ledger, entry, at, held) for at, held in enumerate(sheet.qualities)]
    # A sheet lists the weapon that a benefit grants, and it must not come twice.
    granted = Counter((each.good, each.make) for each in character.items.all())
    for thing in entry.things:
        had = min(granted[thing.good, thing.make], thing.quantity)
        granted[thing.good, thing.make] -= had
        if thing.quantity > had and thing.place:
            source = dict(enumerate(rows)).get(-1 if thing.granted_by is None else thing.granted_by)
            _put(ledger, thing, thing.quantity - had, source)
        elif thing.quantity > had:
            items.gain(ledger, _item(thing, book), thing.quantity - had)
    for number in ("coin", *REWARDS, *HARM, *["intrigue_dice"] * bool(entry.intrigue_dice)):
        ledger.add(number, getattr(entry, number))
    for each in entry.adjustments:
        ledger.gained(each.reason, character.adjustments.create(**vars(each)))
    for field in AS_WRITTEN:
        setattr(character, field, getattr(entry, field))
    houses = House.objects.filter(campaign=character.campaign_id)
    character.birth_house = (
        houses.filter(pk=entry.birth_house).first() if entry.birth_house else None
    )


def _gain(ledger: Ledger, entry: CharacterEntry, at: int, held: Held) -> HeldQuality:
    """One that a file brings is kept even if it is no longer on offer."""
    character, was = ledger.character, entry.histories.get(at, History())
    if not entry.imported:
        held.quality.check_on_offer()
    key = qualities.give(character, held.quality, held.choice, ledger.book, held.origin).key
    row = qualities.find(character, key)
    row.given_name, row.is_quelled = was.given_name, was.is_quelled
    row.save()
    ledger.gained(choices.label(held, ledger.book), row)
    if entry.is_complete:
        character.items.filter(granted_by=row).delete()
    for item in character.items.filter(granted_by=row):
        ledger.gained(item.name, item, item.quantity)
    return row


def _put(ledger: Ledger, thing: Thing, quantity: int, source: HeldQuality | None) -> None:
    """Just where the entry says. Weapons and armor are each in a place of their own."""
    character, place = ledger.character, thing.place
    is_arms = isinstance(ledger.book.goods.get(thing.good), Weapon | Armor)
    for count in [1] * min(quantity, items.MOST_ITEMS + 1) if is_arms else [quantity]:
        if character.items.count() >= items.MOST_ITEMS:
            raise Refusal(f"A sheet lists at most {items.MOST_ITEMS} possessions.")
        item = _item(thing, ledger.book)
        item.character, item.quantity, item.origin = character, count, Origin.PLAY.value
        item.place, item.is_given, item.granted_by = str(place), thing.is_given, source
        item.save()
        ledger.gained(item.name, item, count)
        place = Place.CARRIED if place == Place.READY else place


def _house(character: Character, entry: CharacterEntry) -> House | None:
    if not entry.house:
        return None
    house = House.objects.filter(campaign=character.campaign_id, pk=entry.house).first()
    if not house:
        raise Refusal("This campaign has no such house.")
    household.check_open_to(character, house)
    return house


def _item(thing: Thing, book: Rulebook) -> Item:
    good = book.goods.get(thing.good)
    price = (good.price or 0) * (book.makes[thing.make].price or 1) if good else 0
    price = price if thing.price is None else thing.price
    wear = {"dents": thing.dents, "notches": thing.notches}
    return Item(good=thing.good, name=thing.name, make=thing.make, price=price, **wear)


def _ranks(sheet: Sheet) -> Iterator[str]:
    for slug, ability in sheet.book.abilities.items():
        of_it = sheet.book.specialties_of[slug]
        bonus = ", ".join(f"{each} {n}B" for each in of_it if (n := sheet.rank(each.slug)))
        if bonus or sheet.rank(slug) != FREE_RANK:
            yield f"{ability} {sheet.rank(slug)}" + (f" ({bonus})" if bonus else "")
