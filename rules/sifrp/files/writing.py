"""A new character as a `seneschal.character` file."""

from collections.abc import Mapping
from typing import Any

from rules.files.documents import VERSION
from rules.sifrp.character import choices
from rules.sifrp.character.sheet import Held, Possession, Sheet
from rules.sifrp.files import play_state
from rules.sifrp.files.character import FORMAT
from rules.sifrp.rulebook import Rulebook


def new_character_file(
    sheet: Sheet, concept: Mapping[str, list[str]], coin: int, prices: Mapping[str, int]
) -> dict[str, Any]:
    """`prices` is what was paid for one of each good, by key. `coin` is what is left."""
    book = sheet.book
    specialties = {
        book.abilities[slug].name: {each.name: n for each in group if (n := sheet.rank(each.slug))}
        for slug, group in book.specialties_of.items()
    }
    things = [_thing(each, prices) for each in sheet.possessions]
    found = {
        "format": FORMAT,
        "version": VERSION,
        "name": sheet.name,
        "stage": "creation",
        "age": sheet.age.name,
        "sex": sheet.sex,
        "abilities": {each.name: sheet.rank(slug) for slug, each in book.abilities.items()},
        "specialties": {name: group for name, group in specialties.items() if group},
        "languages": dict(sheet.languages),
        "benefits": [_quality(held, book) for held in sheet.benefits],
        "drawbacks": [_quality(held, book) for held in sheet.drawbacks],
        "armor": sheet.armor and sheet.armor.name,
        "weapons": [each.name for each in sheet.weapons],
    }
    more = {"concept": dict(concept), "coin": coin, "possessions": things, "is_complete": True}
    given = {key: value for key, value in found.items() if value is not None}
    return given | play_state.of_a_character(book).write(more)


def _quality(held: Held, book: Rulebook) -> str | dict[str, str]:
    if not held.choice:
        return held.quality.name
    is_specialty = held.choice in book.specialties  # Two are called Charm.
    choice = book.test_name(held.choice) if is_specialty else choices.choice_label(held, book)
    return {"name": held.quality.name, "choice": choice}


def _thing(thing: Possession, prices: Mapping[str, int]) -> dict[str, Any]:
    key = thing.good.key if thing.good else ""
    return {
        "name": thing.name,
        "make": None if thing.make == "common" else thing.make,
        "place": thing.place.value,
        "quantity": None if thing.quantity == 1 else thing.quantity,
        "price": prices.get(key),
        "is_given": key not in prices,
    }
