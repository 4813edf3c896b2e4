"""`[[Name]]` and `[[Name|shown words]]`, as typed and as stored. A stored link carries an id."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from uuid import UUID

from campaigns.text import fold

# Unicode sets U+FDD0 to U+FDEF aside for a program's own use. Typed text never keeps one.
RESERVED = re.compile("[\ufdd0-\ufdef]")
ID = "\ufdef"
LONGEST_NAME = 100
LINK = re.compile(
    rf"(?<!\\)\[\[(?! *[|\]{ID}])(?P<name>[^\[\]|\\\n{ID}]{{1,{LONGEST_NAME}}})"
    rf"(?:\\?\|(?P<words>[^\[\]\n{ID}]{{0,200}}))?(?:{ID}(?P<id>[0-9a-f]{{32}}))?\]\]"
)
LONGEST_KEY = 200


@dataclass(frozen=True)
class Written:
    """One link in a text."""

    name: str
    words: str  # To show in place of the name, if any.
    id: UUID | None
    source: str  # With its brackets, and without its id.

    @classmethod
    def of(cls, found: re.Match[str]) -> "Written":
        name, words = (" ".join((found[each] or "").split()) for each in ("name", "words"))
        return cls(name, words, UUID(found["id"]) if found["id"] else None, without_ids(found[0]))

    @property
    def key(self) -> str:
        return key_of(self.name)


def links_in(text: str) -> list[Written]:
    return [Written.of(each) for each in LINK.finditer(text)]


def replace_links(text: str, replacement: Callable[[Written], str]) -> str:
    return LINK.sub(lambda found: replacement(Written.of(found)), text)


def link_source(name: str, words: str = "") -> str:
    return f"[[{typable(name)}|{words}]]" if words else f"[[{typable(name)}]]"


def with_id(source: str, link: UUID) -> str:
    return f"{source[:-2]}{ID}{link.hex}]]"


def without_ids(text: str) -> str:
    return re.sub(f"{ID}[0-9a-f]{{32}}", "", text)


def typable(name: str) -> str:
    """Without the characters that would end a link."""
    return " ".join(re.sub(r"[\[\]|\\\ufdd0-\ufdef]", " ", name).split()) or "?"


@lru_cache(maxsize=4096)
def key_of(name: str) -> str:
    return fold(typable(name))[:LONGEST_KEY]


def with_kind(name: str, kind: str) -> str:
    """What tells apart two pages of one name."""
    return f"{name} ({kind})"


def keys_of(name: str, kind: str) -> set[str]:
    """All that a page answers to."""
    return {key_of(name), key_of(with_kind(name, kind))}


def tidy(text: str) -> str:
    """Text from a browser, as it is stored."""
    text = RESERVED.sub("", re.sub(r"\r\n?", "\n", text).replace("\0", ""))
    return text.rstrip().lstrip("\n")
