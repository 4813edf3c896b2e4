"""An existing character who was entered, as the request shows them."""

from collections.abc import Iterator

from campaigns.kinds import Review
from campaigns.models import Subject
from campaigns.services import entries
from characters.entry import HARM, REWARDS, CharacterEntry
from characters.ledger import NUMBERS
from characters.models import Character
from characters.services.builder.entry import family_of, house_of
from characters.services.gear import items
from characters.services.growth import imported_animals
from characters.validation import CharacterValidation
from rules.entered import Imported
from rules.sifrp.character import checks, choices
from rules.sifrp.character.derived import Derived
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.combat import harm
from rules.sifrp.economy.money import coins
from rules.sifrp.ranks import FREE_RANK


def review(subject: Subject) -> Review:
    entry = CharacterEntry.model_validate(subject.entry)
    book, imported = entry.book(subject.campaign), entry.imported or Imported()
    character, sheet = Character.objects.get(pk=subject.pk), entry.sheet(book)
    character.house = house_of(character, entry)
    validation = CharacterValidation(character, book, sheet)
    found = [each for each in validation.problems if each.rule not in checks.FOR_CREATION_ALONE]
    found += harm.past_limits(sheet)
    numbers = [(NUMBERS[key], getattr(entry, key)) for key in (*REWARDS, *HARM)]
    family = family_of(character, entry)
    family.check()
    shown = {
        "Details": filter(None, [sheet.beast or sheet.age, entry.sex.title(), character.house]),
        "Concept": (
            f"{part.title()}: {each}" for part, lines in entry.concept.items() for each in lines
        ),
        "Abilities": _ranks(sheet),
        "Languages": (f"{name} {rank}" for name, rank in sheet.languages.items()),
        "Benefits": (choices.label(held, book) for held in sheet.benefits),
        "Drawbacks": (choices.label(held, book) for held in sheet.drawbacks),
        "Statistics, without gear": (
            f"{each.name} {each.value}" for each in Derived(sheet).numbers.values()
        ),
        "Gear": (
            items.named(each.item(subject.campaign, book), each.quantity, book)
            for each in entry.things
        ),
        "Coin and points": [coins(entry.coin), *(f"{name} {n:,}" for name, n in numbers if n)],
        **family.facts(),
        "Will be added to the catalog": imported.additions(book),
    }
    callouts = [*imported.callouts, *validation.callouts, *family.remarks()]
    callouts += imported_animals.remarks(entry)
    return Review(found, callouts, context=entries.facts(shown))


def _ranks(sheet: Sheet) -> Iterator[str]:
    for slug, ability in sheet.book.abilities.items():
        of_it = sheet.book.specialties_of[slug]
        bonus = ", ".join(f"{each} {n}B" for each in of_it if (n := sheet.rank(each.slug)))
        if bonus or sheet.rank(slug) != FREE_RANK:
            yield f"{ability} {sheet.rank(slug)}" + (f" ({bonus})" if bonus else "")
