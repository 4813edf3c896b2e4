"""Matching names as people type them."""

import difflib
from collections.abc import Mapping

from campaigns import text

DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212-"  # The plain one last, for a regex's class.


def fold(name: str) -> str:
    """Without case, accents, spaces or punctuation: `Pole-Arms` is `polearms`. `&` is `and`."""
    plain = text.fold(name).replace("&", "and")
    return "".join(letter for letter in plain if letter.isalnum())


def house_key(name: str) -> str:
    """The same for `House Ashby` and `Ashby`. A name of nothing but signs is its own key."""
    return fold(name).removeprefix("house") or name


def nearest(name: str, known: Mapping[str, str]) -> str:
    """The closest of the names in `known`, which is keyed by their folded forms."""
    close = difflib.get_close_matches(fold(name)[:40], known, n=1, cutoff=0)
    return known[close[0]] if close else ""
