"""A JSON file as people really type it, whatever game it is for."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from campaigns.problems import Problem
from rules.names import fold

LARGEST_FILE = 5_000_000
LONGEST_LIST = 500
LONGEST_NAME = 80
MOST_VALUES = 50_000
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


def format_of(document: Mapping[str, Any], known: Iterable[str]) -> str:
    formats = {fold(name): name for name in known}
    given = next((value for key, value in document.items() if fold(key) == "format"), None)
    if not isinstance(given, str) or fold(given) not in formats:
        wanted = " or ".join(map(quoted, formats.values()))
        found = "is missing" if given is None else f"is {quoted(given)}"
        raise Unreadable(f'"format" {found}. It must be {wanted}.')
    return formats[fold(given)]
