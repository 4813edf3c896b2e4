"""A character brought in as they stand: no budgets, no rolling, and only the rules for play."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Literal
from uuid import UUID

from django.db import transaction
from pydantic import Field

from campaigns.kinds import Review
from campaigns.models import Request, Seat, Subject
from campaigns.problems import Refusal
from campaigns.services import entries
from campaigns.services.entries import known
from characters.ledger import NUMBERS, Ledger
from characters.models import Character, Item
from characters.services import household, items, posts, qualities
from characters.standing import Standing
from houses.models import House
from rules.entered import Count, Money, Name, Points, Quantity, Words
from rules.entries import Frozen
from rules.sifrp import checks, choices, growth, harm
from rules.sifrp.derived import Derived
from rules.sifrp.money import coins
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.sheet import FREE_RANK, HIGHEST_RANK, TONGUE, Held, Possession, Sheet
from rules.store import rulebook

Rank = Annotated[int, Field(ge=0, le=HIGHEST_RANK)]
REWARDS = ("xp", "glory", "destiny", "destiny_spent", "destiny_burned")
HARM = ("damage", "injuries", "wounds", "fatigue", "influence", "frustration")


class Thing(Frozen):
    name: Name
    good: str = ""  # Its key in the catalog, if it is there.
    make: str = "common"
    quantity: Quantity = 1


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
    destiny: Count = 0  # Free points.
    destiny_spent: Count = 0
    destiny_burned: Count = 0
    damage: Count = 0
    injuries: Count = 0
    wounds: Count = 0
    fatigue: Count = 0
    influence: Count = 0
    frustration: Count = 0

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
                Held(known(book.qualities, slug, "quality"), choice)
                for slug, choice in self.qualities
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
        )


@transaction.atomic
def bring_in_character(
    entry: CharacterEntry, player: Seat | None, *, correcting: Subject | None = None, by: Seat
) -> Request:
    """Puts it on the Narrator's desk, or refuses it for what no waiver could mend."""
    subject = correcting or Character(campaign=by.campaign, kind="character", player=player)
    asked = entries.send(subject, entry.name, entry, by=by)
    Character.objects.filter(pk=subject.pk).update(age=entry.age, sex=entry.sex)
    with transaction.atomic():
        # A rehearsal, so that too full a sheet is refused now and not at the desk.
        _fill(Ledger.of(subject, by), entry)
        transaction.set_rollback(True)
    return asked


def review(subject: Subject) -> Review:
    entry, book = CharacterEntry.model_validate(subject.entry), rulebook(subject.campaign)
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
    return Review(found, standing.callouts, context=entries.facts(shown))


def approve(subject: Subject, by: Seat) -> None:
    ledger = Ledger.of(subject, by)
    _fill(ledger, CharacterEntry.model_validate(subject.entry))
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
    for held in sheet.qualities:
        qualities.gain(ledger, held)
    # A sheet lists the weapon that a benefit grants, and it must not come twice.
    granted = Counter((each.good, each.make) for each in character.items.all())
    for thing in entry.things:
        had = min(granted[thing.good, thing.make], thing.quantity)
        granted[thing.good, thing.make] -= had
        if thing.quantity > had:
            items.gain(ledger, _item(thing, book), thing.quantity - had)
    for number in ("coin", *REWARDS, *HARM):
        ledger.add(number, getattr(entry, number))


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
    return Item(good=thing.good, name=thing.name, make=thing.make, price=price)


def _ranks(sheet: Sheet) -> Iterator[str]:
    for slug, ability in sheet.book.abilities.items():
        of_it = sheet.book.specialties_of[slug]
        bonus = ", ".join(f"{each} {n}B" for each in of_it if (n := sheet.rank(each.slug)))
        if bonus or sheet.rank(slug) != FREE_RANK:
            yield f"{ability} {sheet.rank(slug)}" + (f" ({bonus})" if bonus else "")
