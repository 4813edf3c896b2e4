"""The catalog as a book, in chapters."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from campaigns import text
from campaigns.words import stem
from rules import names
from rules.entries import Book, Entry

# Words of the code, which a search must not find.
UNSHOWN = ("slug", "repeat", "station", "months", "does", "then")


@dataclass(frozen=True)
class Chapter:
    slug: str
    title: str
    entries: Callable[[Any], Iterable[Any]]
    layout: str = "plain"  # A partial of `rules/entries.html`.
    # What an entry can be filtered by.
    tags: Callable[[Any, Any], Sequence[str]] = lambda entry, book: ()
    lede: str = ""  # What holds for all of its entries.
    part: str = ""  # Its heading in a long table of contents.
    keywords: Callable[[Any, Any], str] = lambda entry, book: ""  # More to find an entry by.
    # For a long chapter: the heading of the fold that an entry is in. `{}` is its first tag.
    folds: str = ""


def matching(chapter: Chapter, book: Book, query: str, tag: str) -> list[Entry]:
    """Entries with every word of the query, those with it in their name first."""
    words = [word for word in map(_fold, query.split()) if word]
    if query.strip() and not words:
        return []
    found = [
        entry
        for entry in chapter.entries(book)
        if (not tag or tag in chapter.tags(entry, book))
        and all(_is_named(entry, word) or _mentions(entry, word, chapter, book) for word in words)
    ]
    return sorted(found, key=lambda entry: not all(_is_named(entry, word) for word in words))


def tags_of(chapter: Chapter, book: Book) -> list[str]:
    return list(
        dict.fromkeys(tag for each in chapter.entries(book) for tag in chapter.tags(each, book))
    )


@lru_cache(maxsize=8192)  # Each search folds every word of the catalog.
def _fold(words: str) -> str:
    return names.fold(text.fold(words))


def _is_named(entry: Entry, word: str) -> bool:
    """`sword` finds the Longsword, and `handaxe` the Hand Axe."""
    return any(
        _fold(name).startswith(word) or any(word in _fold(part) for part in name.split())
        for name in (entry.name, *entry.aliases)
    )


def _mentions(entry: Entry, word: str, chapter: Chapter, book: Book) -> bool:
    """Only where a word begins, so that `heir` does not find every `their`."""
    texts = [*texts_of(entry), *chapter.tags(entry, book)]
    whole = " ".join([*texts, chapter.keywords(entry, book)])
    if not word.isascii():
        return word in _fold(whole)  # Some languages put no space between words.
    words = set(map(_fold, {*whole.split(), *re.findall(r"\w+", whole)}))
    return stem(word) in words or any(each.startswith(word) for each in words)


def texts_of(entry: Entry) -> list[str]:
    texts = [value for key, value in entry if isinstance(value, str) and key not in UNSHOWN]
    texts += [trait for attack in getattr(entry, "attacks", ()) for trait in attack.traits]
    return texts
