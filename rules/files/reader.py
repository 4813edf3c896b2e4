"""Reading the values of a parsed file, and noting the names that match nothing."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NoReturn, TypeVar

from campaigns.problems import Problem
from rules.entries import Entry, EntryMap
from rules.files.documents import LONGEST_LIST, LONGEST_NAME, VERSION, Unreadable, quoted
from rules.names import DASHES, fold, nearest

E = TypeVar("E", bound=Entry)

UNSEEN = re.compile(r"[\x01-\x08\x0e-\x1b\x7f]")  # Pasting can bring these into a stored name.
MOST_UNKNOWN = 200  # Finding the nearest name is slow.


@dataclass(frozen=True)
class Mismatch:
    """A name that the catalog lacks, and what an import's preview can match it to."""

    key: str
    what: str
    name: str
    given: str  # The value that came with it.
    options: list[str]
    chosen: str
    is_needed: bool  # The sheet cannot do without it, as it cannot without a religion.
    message: str


class Reader:
    """A wrong shape stops the reading. An unknown name is noted, and the reading goes on."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.remarks: list[str] = []  # What breaks no rule, but is not taken as written.
        self.matches: Mapping[str, str] = {}  # What was chosen in a preview, by `Mismatch.key`.
        self.mismatches: list[Mismatch] = []

    def unknown(
        self,
        what: str,
        name: str,
        closest: str,
        options: Iterable[str] = (),
        *,
        given: object = "",
        is_needed: bool = False,
    ) -> str:
        """Notes the name. Returns the option that a preview matched it to, if any."""
        if len(self.mismatches) == MOST_UNKNOWN:
            raise Unreadable(
                f"More than {MOST_UNKNOWN} names in the file match nothing. "
                f"One is the {what} {quoted(name)}."
            )
        hint = f" The nearest is {closest}." if closest else ""
        message = f"There is no {what} called {quoted(name)}.{hint}"
        key, among = f"{fold(what)}:{fold(name)[:200]}", list(options)
        chosen = self.matches[key] if self.matches.get(key) in among else ""
        self.mismatches.append(
            Mismatch(key, what, name, _in_words(given), among, chosen, is_needed, message)
        )
        if chosen:
            self.remarks.append(f"The {what} {quoted(name)} is read as {chosen}.")
        else:
            self.problems.append(Problem("unknown", message, name, waivable=False))
        return chosen

    def left_out(self, message: str) -> None:
        self.problems.append(Problem("unknown", message, waivable=False))

    def fields(self, value: Any, where: str, *keys: str) -> dict[str, Any]:
        """An object's values under their proper keys. Null or blank is the same as left out."""
        known, found = {fold(key): key for key in keys}, {}
        for key, each in self.pairs(value, where):
            if fold(key) in known:
                found[known[fold(key)]] = each
            else:
                self.unknown(f"key in {where}", key, quoted(nearest(key, known)), given=each)
        return found

    def header(self, fields: Mapping[str, Any]) -> tuple[str, bool]:
        """The name, and whether the stage is creation."""
        version = self.number(fields.get("version", VERSION), '"version"', most=9999)
        if version > VERSION:
            raise Unreadable(f"The file is version {version}, which needs a newer Seneschal.")
        if not (name := self.text(fields.get("name", ""), '"name"')):
            raise Unreadable('"name" is missing.')
        stage = self.word(fields.get("stage", ""), "stage", ("creation", "play"))
        return name, stage == "creation"

    def pairs(self, value: Any, where: str) -> Iterator[tuple[str, Any]]:
        if not isinstance(value, dict):
            if value in (None, []):
                return
            self.misshapen(where, "names and values in braces", value)
        self._short_enough(value, where)
        yield from ((key, each) for key, each in value.items() if each not in (None, ""))

    def items(self, value: Any, where: str) -> list[Any]:
        """A list. One thing alone is a list of one."""
        listed = value if isinstance(value, list) else [value]
        self._short_enough(listed, where)
        return [each for each in listed if each not in (None, "", {})]

    def text(self, value: Any, where: str, longest: int = LONGEST_NAME) -> str:
        if not isinstance(value, str):
            self.misshapen(where, "text in quotation marks", value)
        text = " ".join(UNSEEN.sub("", value).split())
        if len(text) > longest:
            raise Unreadable(f"{where} is longer than {longest} characters.")
        if re.search(r"[\x00\ud800-\udfff]", text):
            raise Unreadable(f"{where} holds a character that is not text.")
        return text

    def number(self, value: Any, where: str, *, most: int, least: int = 0, unit: str = "") -> int:
        """Also from a string, perhaps with its unit: `"2B"`."""
        written = str(value).strip() if isinstance(value, str | int | float) else ""
        written = re.sub(f"^[{DASHES}]", "-", written)
        found = re.fullmatch(
            rf"([+-]?[0-9]{{1,16}})(?:\.0*)?\s*(?:{unit})?", written, re.IGNORECASE
        )
        if not found or not least <= int(found[1]) <= most:
            self.misshapen(where, f"a whole number from {least} to {most:,}", value)
        return int(found[1])

    def word(self, value: Any, what: str, known: Iterable[str]) -> str:
        """One of a few fixed words, or nothing."""
        words, text = {fold(word): word for word in known}, self.text(value, f'"{what}"')
        if text and fold(text) not in words:
            return self.unknown(what, text, nearest(text, words), words.values())
        return words.get(fold(text), "")

    def entry(self, value: Any, what: str, entry_map: EntryMap[E], **more: Any) -> E | None:
        """`more` is for `unknown`."""
        name = self.text(value, f"The name of each {what}")
        if found := entry_map.find(name):
            return found
        chosen = self.unknown(what, name, entry_map.nearest(name), entry_map.names(), **more)
        return entry_map.find(chosen) if chosen else None

    def misshapen(self, where: str, wanted: str, value: object) -> NoReturn:
        raise Unreadable(f"{where} must be {wanted}, not {quoted(value)}.")

    def _short_enough(self, value: list[Any] | dict[str, Any], where: str) -> None:
        if len(value) > LONGEST_LIST:
            raise Unreadable(f"{where} holds more than {LONGEST_LIST} things.")


def _in_words(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
