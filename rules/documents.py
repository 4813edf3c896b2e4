"""A JSON file as people really type it, whatever game it is for."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NoReturn, TypeVar

from campaigns.problems import Problem
from rules.entries import Entry, EntryMap
from rules.names import DASHES, fold, nearest

E = TypeVar("E", bound=Entry)

LARGEST_FILE = 5_000_000
LONGEST_LIST = 500
LONGEST_NAME = 80
MOST_VALUES = 50_000
MOST_UNKNOWN = 200  # Finding the nearest name is slow.
LARGEST_SUM = 10**15
DEEPEST = 12  # A custom entry's requirements lie deepest.
DEEPEST_FROM_ELSEWHERE = 32
VERSION = 1


class Unreadable(Exception):
    """The file cannot be understood at all. The message is one line, and names the cause."""


@dataclass(frozen=True)
class Verdict:
    """What `seneschal validate` reports."""

    name: str
    derived: Mapping[str, Any]
    problems: list[Problem]
    approvals: list[str]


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


def parse(content: bytes) -> dict[str, Any]:
    if len(content) > LARGEST_FILE:
        raise Unreadable(f"The file is over {LARGEST_FILE // 1_000_000} MB.")
    if not content.strip():
        raise Unreadable("The file is empty.")
    try:
        document = json.loads(content, object_pairs_hook=_as_written)
    except UnicodeDecodeError:
        raise Unreadable("The file is not Unicode text. Save it as UTF-8.") from None
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise Unreadable(
            f"The file is not valid JSON at {where}: {_typing_mistake(error)}."
        ) from None
    except RecursionError:
        raise Unreadable("The file is nested far deeper than the format goes.") from None
    except ValueError:
        raise Unreadable("The file holds a number that is far too long.") from None
    if not isinstance(document, dict):
        raise Unreadable("The file must hold one JSON object, in braces.")
    _check_nesting(document)
    return document


def _check_nesting(document: dict[str, Any]) -> None:
    """Other programs nest deeper, and tell apart keys that we would not: `_id` and `id`."""
    keys = set(map(fold, document))
    is_ours = "format" in keys or "type" not in keys
    deepest = DEEPEST if is_ours else DEEPEST_FROM_ELSEWHERE
    level: list[Any] = [document]
    values = 0
    for _ in range(deepest):
        inside: list[Any] = []
        for each in level:
            if is_ours and (values := values + len(each)) > MOST_VALUES:
                raise Unreadable(f"The file holds more than {MOST_VALUES:,} names and values.")
            if is_ours and isinstance(each, dict):
                _refuse_repeats(each, fold)
            inside += each.values() if isinstance(each, dict) else each
        level = [each for each in inside if isinstance(each, dict | list)]
    if level:
        raise Unreadable(f"The file is nested deeper than the format goes, past {deepest} levels.")


def _typing_mistake(error: json.JSONDecodeError) -> str:
    """The usual slips of typing JSON by hand, which the parser's own words would not name."""
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if not after.strip():
        return "it ends before every brace and bracket is closed"
    if before.endswith(",") and after[0] in "]}":
        return "the last thing in a list or object takes no comma after it"
    if after[0] in "'‘’“”„":
        return 'text goes in straight double quotation marks, like "this"'
    if after.startswith(("//", "/*", "#")):
        return "JSON has no comments"
    return f"{error.msg.removesuffix(' at')} at {quoted(after.splitlines()[0][:20])}"


def _as_written(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        _refuse_repeats((key for key, _ in pairs), str)
    return found


def _refuse_repeats(keys: Iterable[str], meaning: Callable[[str], str]) -> None:
    seen: set[str] = set()
    for key in keys:
        if (meant := meaning(key)) in seen:
            raise Unreadable(f"{quoted(key)} is given twice in one object. Keep one of them.")
        seen.add(meant)


def quoted(value: object) -> str:
    """Safe for one line of a terminal."""
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "an object"
    text = json.dumps(value, ensure_ascii=False)
    shown = "".join(letter if letter.isprintable() else "?" for letter in text)
    return shown if len(shown) <= 60 else f"{shown[:57]}…"


def _in_words(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def format_of(document: Mapping[str, Any], known: Iterable[str]) -> str:
    formats = {fold(name): name for name in known}
    given = next((value for key, value in document.items() if fold(key) == "format"), None)
    if not isinstance(given, str) or fold(given) not in formats:
        wanted = " or ".join(map(quoted, formats.values()))
        found = "is missing" if given is None else f"is {quoted(given)}"
        raise Unreadable(f'"format" {found}. It must be {wanted}.')
    return formats[fold(given)]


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
        text = " ".join(value.split())
        if len(text) > longest:
            raise Unreadable(f"{where} is longer than {longest} characters.")
        if re.search(r"[\x00-\x1f\x7f\ud800-\udfff]", text):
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
