"""Matching names as people type them."""

import difflib
import unicodedata
from collections.abc import Mapping


def fold(name: str) -> str:
    """Without case, accents, spaces or punctuation: `Pole-Arms` is `polearms`."""
    plain = unicodedata.normalize("NFKD", name).casefold()
    return "".join(letter for letter in plain if letter.isalnum())


def nearest(name: str, known: Mapping[str, str]) -> str:
    """The closest of the names in `known`, which is keyed by their folded forms."""
    close = difflib.get_close_matches(fold(name)[:100], known, n=1, cutoff=0)
    return known[close[0]] if close else ""
