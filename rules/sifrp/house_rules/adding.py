"""New entries from plain data, held to what the house rule forms could say."""

import re
import uuid
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from campaigns.problems import Refusal
from rules.entries import Frozen
from rules.sifrp.house_rules.draft import Draft, Original, with_entries
from rules.sifrp.house_rules.effects import HOW_OFTEN
from rules.sifrp.house_rules.forms import STARTS
from rules.sifrp.house_rules.references import named_by
from rules.sifrp.house_rules.rows import Data
from rules.sifrp.rulebook import Rulebook


class Custom(Frozen):
    """An entry that travels with a sheet, with any situations of its own."""

    kind: str
    slug: str
    data: Data
    situations: dict[str, Data] = {}


def drafted(
    book: Rulebook, kind: str, data: Data, slug: str, situations: Mapping[str, Data]
) -> Draft:
    blank = _blank(book, kind, data, slug or uuid.uuid4().hex)
    if slug and (not _is_slug(slug) or slug in getattr(book, kind)):
        raise Refusal("The entry's key is not valid, or the catalog already has it.")
    new = {key: each for key, each in situations.items() if key not in book.situations}
    for key, each in new.items():
        _check_situation(key, each)
    draft = replace(blank, book=with_entries(book, "situations", new)).draft_of(data)
    draft.situations |= new
    return draft


def in_order(customs: Sequence[Custom], book: Rulebook) -> Iterator[tuple[Custom, Data]]:
    """Those that the book lacks, each after what it names, with the data to add it by.

    Where two rule each other out, the first goes in without its requirements.
    """
    left = {(each.kind, each.slug): each for each in customs}
    left = {key: each for key, each in left.items() if key[1] not in getattr(book, key[0])}
    names = {key: _names(each, book) - {key} for key, each in left.items()}
    while left:
        ready = next((key for key in left if not names[key] & left.keys()), None)
        first = ready or next((key for key in left if "requires" in left[key].data), None)
        if not first:
            raise Refusal("The custom entries refer to each other in a circle.")
        each = left.pop(first)
        yield each, {key: value for key, value in each.data.items() if ready or key != "requires"}


def with_custom(book: Rulebook, customs: Sequence[Custom]) -> Rulebook:
    """The book as it would be with them. Refuses one that is not valid."""
    steps = list(in_order(customs, book))
    for each, data in steps:
        book = drafted(book, each.kind, data, each.slug, each.situations).book
    for each, data in steps:
        if data != each.data:
            book = _blank(book, each.kind, each.data, each.slug).draft_of(each.data).book
    return book


def _names(custom: Custom, book: Rulebook) -> set[tuple[str, str]]:
    try:
        blank = _blank(book, custom.kind, custom.data, custom.slug)
        return named_by(blank.parsed(blank.data | custom.data))
    except (ValueError, TypeError):
        return set()  # Drafting it says what is wrong.


def _blank(book: Rulebook, kind: str, data: Data, slug: str) -> Original:
    what = next((word for word, (each, _) in STARTS.items() if each == kind), "")
    if not what:
        raise Refusal("Only benefits, drawbacks, holdings, weapons, armor and gear can be added.")
    what = "drawback" if what == "benefit" and data.get("group") == "drawback" else what
    return Original(book, kind, slug, STARTS[what][1])


def _is_slug(text: str) -> bool:
    return bool(re.fullmatch(r"[a-z0-9][a-z0-9-]{0,59}", text)) and text not in ("chosen", "new")


def _check_situation(slug: str, data: Data) -> None:
    name = data.get("name")
    if not (
        _is_slug(slug)
        and data.keys() <= {"name", "kind", "per"}
        and isinstance(name, str)
        and re.fullmatch(r"[^{]{1,60}", name)
        and name.isprintable()
        and data.get("kind", "tick") in ("tick", "after")
        and data.get("per") in (None, *filter(None, HOW_OFTEN))
    ):
        raise Refusal("A new situation has a short name, and may be once a scene or once a day.")
