"""The custom entries that a file brings with it."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from campaigns.problems import Refusal
from rules.entries import EntryMap
from rules.files.documents import Unreadable
from rules.files.reader import Reader
from rules.files.shapes import Many, Plain, Record, Text
from rules.sifrp.house_rules.adding import Custom, with_custom
from rules.sifrp.rulebook import Rulebook

KINDS = ("qualities", "holdings", "weapons", "armor", "gear")
MOST_CUSTOM = 100


class AsTheCatalogWrites(Plain):
    def read(self, reader: Reader, value: Any, where: str) -> dict[str, Any]:
        if not isinstance(value, dict):
            reader.misshapen(where, "names and values in braces", value)
        written = json.dumps(value, ensure_ascii=False)
        if "\\u0000" in written or any("\ud800" <= letter <= "\udfff" for letter in written):
            raise Unreadable(f"{where} holds a character that is not text.")
        return value


ENTRY = Record(
    *("kind", "slug", "data"),
    kind=Text(),
    slug=Text(),
    data=AsTheCatalogWrites(),
    situations=AsTheCatalogWrites(),
)
CATALOG = Record(custom=Many(ENTRY), amended=Many(Text()))


def read_custom(
    reader: Reader, fields: Mapping[str, Any], book: Rulebook
) -> tuple[Rulebook, list[Custom]]:
    """The book to read the file by, and what it would add. What the book has already wins."""
    found = CATALOG.among(reader, fields)
    for name in found.get("amended", ()):
        reader.remarks.append(
            f"The other campaign changed {name} by a house rule. That change is not imported."
        )
    if len(given := found.get("custom", ())) > MOST_CUSTOM:
        raise Unreadable(f"A file can hold at most {MOST_CUSTOM} custom entries.")
    new, ours = [], {}
    for each in given:
        kind, name = each["kind"], reader.text(each["data"].get("name"), "A custom entry's name")
        situations = each.get("situations", {}).values()
        if kind not in KINDS or not all(isinstance(one, dict) for one in situations):
            raise Unreadable(f"The custom entry {name} is not in the catalog’s format.")
        entry_map = getattr(book, kind)
        if not (known := entry_map.get(each["slug"]) or entry_map.find(name)):
            new.append(each)
            continue
        ours[each["slug"]] = known.slug
        reader.remarks.append(
            f"The catalog already has {known}, so the file’s version is not used."
        )
        also = known.model_copy(update={"aliases": (*known.aliases, name)})
        entry_maps: dict[str, Any] = {kind: EntryMap([*entry_map.values(), also])}
        book = replace(book, **entry_maps)
    customs = [Custom(**each | {"data": _renamed(each["data"], ours)}) for each in new]
    try:
        return with_custom(book, customs), customs
    except Refusal as refusal:
        raise Unreadable(f"A custom entry cannot be used. {refusal}") from None


def _renamed(value: Any, slugs: Mapping[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: _renamed(each, slugs) for key, each in value.items()}
    if isinstance(value, list):
        return [_renamed(each, slugs) for each in value]
    return slugs.get(value, value) if isinstance(value, str) else value
