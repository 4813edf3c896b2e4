"""Comparing what people type. PostgreSQL cannot: the cluster has the C locale."""

import unicodedata
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")

# Letters that Unicode does not split into a plain letter and an accent.
LETTERS = {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "ħ": "h"}
PLAIN = str.maketrans(LETTERS | {"ı": "i"} | dict.fromkeys("‘’ʼ`", "'"))
ACCENTS = dict.fromkeys(range(0x300, 0x370))


def fold(text: str) -> str:
    """Without capitals, accents or curly apostrophes: `Søren` is `soren`."""
    bare = unicodedata.normalize("NFKD", text).casefold().translate(ACCENTS)
    return unicodedata.normalize("NFC", bare.translate(PLAIN))


def by_name(things: Iterable[T]) -> list[T]:
    """In alphabetical order of `str(thing)`, with Guard 2 before Guard 10."""
    return sorted(things, key=alphabetical)


def alphabetical(thing: object) -> list[str]:
    """A sort key."""
    return [word.zfill(9) if word.isdecimal() else word for word in fold(str(thing)).split()]
