"""The catalog as a book to leaf through."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from rules.entries import Entry
from rules.names import fold
from rules.sifrp.marks import mark
from rules.sifrp.rulebook import Rulebook

UNSHOWN = (
    "slug",
    "repeat",
    "station",
    "months",
)  # Words of the code, which a search must not find.


@dataclass(frozen=True)
class Chapter:
    slug: str
    title: str
    entries: Callable[[Rulebook], Iterable[Any]]
    layout: str = "plain"  # A partial of `rules/entries.html`.
    # What an entry can be filtered by.
    tags: Callable[[Any, Rulebook], Sequence[str]] = lambda entry, book: ()


CHAPTERS = (
    Chapter("abilities", "Abilities", lambda book: book.abilities.values(), "ability"),
    Chapter(
        "specialties",
        "Specialties",
        lambda book: book.specialties.values(),
        "specialty",
        lambda each, book: [book.abilities[each.ability].name],
    ),
    Chapter(
        "benefits",
        "Benefits",
        lambda book: book.benefits.values(),
        "quality",
        lambda each, book: [each.group.title(), mark(each, book).value],
    ),
    Chapter(
        "drawbacks",
        "Drawbacks",
        lambda book: book.drawbacks.values(),
        "quality",
        lambda each, book: [mark(each, book).value],
    ),
    Chapter(
        "weapons",
        "Weapons",
        lambda book: book.weapons.values(),
        "weapon",
        lambda each, book: [book.specialties[attack.specialty].name for attack in each.attacks],
    ),
    Chapter(
        "weapon-qualities",
        "Weapon qualities",
        lambda book: [*book.traits.values(), *book.makes.values()],
    ),
    Chapter("armor", "Armor", lambda book: book.armor.values(), "armor"),
    Chapter("gear", "Gear", lambda book: book.gear.values(), "gear", lambda each, _: [each.group]),
    Chapter("ages", "Ages", lambda book: book.ages.values(), "age"),
    Chapter("status", "Status", lambda book: book.stations.values(), "rolled"),
    Chapter("concepts", "Concepts", lambda book: book.prompts.values(), "prompt"),
    Chapter("conditions", "Conditions", lambda book: book.conditions.values()),
    Chapter("techniques", "Techniques", lambda book: book.techniques.values(), "technique"),
    Chapter("exchanges", "Exchanges", lambda book: book.exchanges.values(), "exchange"),
    Chapter(
        "tournaments",
        "Tournaments",
        lambda book: [*book.tournaments.values(), *book.contests.values()],
        "tournament",
    ),
    Chapter("survivors", "Survivors", lambda book: book.aftermaths.values(), "aftermath"),
    Chapter("resources", "Resources", lambda book: book.resources.values(), "resource"),
    Chapter("realms", "Realms", lambda book: book.realms.values(), "realm"),
    Chapter(
        "holdings",
        "Holdings",
        lambda book: book.holdings.values(),
        "holding",
        lambda each, book: [each.kind.title()],
    ),
    Chapter("training", "Unit training", lambda book: book.trainings.values(), "training"),
    Chapter("units", "Unit types", lambda book: book.unit_types.values(), "unit"),
    Chapter("fortunes", "House Fortunes", lambda book: book.fortunes.values(), "fortune"),
    Chapter("figures", "Figures", lambda book: book.figures.values(), "figure"),
)


def matching(chapter: Chapter, book: Rulebook, query: str, tag: str) -> list[Entry]:
    """Entries with every word of the query, those with it in their name first."""
    words = [fold(word) for word in query.split()]
    found = [
        entry
        for entry in chapter.entries(book)
        if (not tag or tag in chapter.tags(entry, book))
        and all(_is_named(entry, word) or _tells_of(entry, word, chapter, book) for word in words)
    ]
    return sorted(found, key=lambda entry: not all(_is_named(entry, word) for word in words))


def tags_of(chapter: Chapter, book: Rulebook) -> list[str]:
    return list(
        dict.fromkeys(tag for each in chapter.entries(book) for tag in chapter.tags(each, book))
    )


def _is_named(entry: Entry, word: str) -> bool:
    """`sword` finds the Longsword, and `handaxe` the Hand Axe."""
    return any(
        fold(name).startswith(word) or any(word in fold(part) for part in name.split())
        for name in (entry.name, *entry.aliases)
    )


def _tells_of(entry: Entry, word: str, chapter: Chapter, book: Rulebook) -> bool:
    """Only where a word begins, so that `heir` does not find every `their`."""
    text = " ".join([*_texts(entry, book), *chapter.tags(entry, book)])
    return any(fold(each).startswith(word) for each in {*text.split(), *re.findall(r"\w+", text)})


def _texts(entry: Entry, book: Rulebook) -> list[str]:
    texts = [value for key, value in entry if isinstance(value, str) and key not in UNSHOWN]
    if requires := getattr(entry, "requires", None):
        texts.append(requires.describe(book))
    texts += [trait for attack in getattr(entry, "attacks", ()) for trait in attack.traits]
    return texts
