"""The shape of a value in a file. One description both reads it, forgivingly, and writes it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from campaigns.ceilings import LARGEST_COUNT, LARGEST_SUM
from rules.entries import EntryMap
from rules.files.documents import LONGEST_NAME, Unreadable, quoted
from rules.files.reader import Reader
from rules.names import fold, nearest

LONGEST_PROSE = 10_000


class Shape(Protocol):
    def read(self, reader: Reader, value: Any, where: str) -> Any:
        """None for a name that matches nothing, which the reader has then noted."""

    def write(self, value: Any) -> Any: ...


class Plain:
    def write(self, value: Any) -> Any:
        return value


@dataclass(frozen=True)
class Number(Plain):
    most: int = 99
    least: int = 0

    def read(self, reader: Reader, value: Any, where: str) -> int:
        return reader.number(value, where, most=self.most, least=self.least)


@dataclass(frozen=True)
class Text(Plain):
    longest: int = LONGEST_NAME

    def read(self, reader: Reader, value: Any, where: str) -> str | None:
        return reader.text(value, where, self.longest) or None


@dataclass(frozen=True)
class Prose(Plain):
    """Text that keeps its lines."""

    longest: int = LONGEST_PROSE

    def read(self, reader: Reader, value: Any, where: str) -> str:
        if not isinstance(value, str):
            reader.misshapen(where, "text in quotation marks", value)
        if len(value) > self.longest:
            raise Unreadable(f"{where} is longer than {self.longest:,} characters.")
        if re.search(r"[\x00\ud800-\udfff]", value):
            raise Unreadable(f"{where} holds a character that is not text.")
        return value


class Flag(Plain):
    def read(self, reader: Reader, value: Any, where: str) -> bool:
        word = str(value).strip().casefold()
        if word not in ("true", "yes", "1", "false", "no", "0"):
            reader.misshapen(where, "true or false", value)
        return word in ("true", "yes", "1")


class Named:
    """Kept by its key, and written by its name."""

    def __init__(self, what: str, among: Mapping[str, object] | tuple[str, ...]) -> None:
        self.what = what
        self.among = among if isinstance(among, Mapping) else {word: word for word in among}

    def read(self, reader: Reader, value: Any, where: str) -> str | None:
        name, among = reader.text(value, where), self.among
        if isinstance(among, EntryMap) and (entry := among.find(name)):
            return str(entry.slug)
        for key, each in among.items():
            if fold(name) in (fold(key), fold(str(each))):
                return key
        keys = {str(each): key for key, each in among.items()}
        names = among.names() if isinstance(among, EntryMap) else list(keys)
        closest = nearest(name, {fold(each): each for each in names})
        return keys.get(reader.unknown(self.what, name, closest, names))

    def write(self, value: str) -> str:
        """By its key where two have the same name."""
        name = str(self.among.get(value, value))
        return name if sum(str(each) == name for each in self.among.values()) == 1 else value


@dataclass(frozen=True)
class Many:
    each: Shape

    def read(self, reader: Reader, value: Any, where: str) -> list[Any]:
        found = (self.each.read(reader, each, where) for each in reader.items(value, where))
        return [each for each in found if each is not None]

    def write(self, value: Any) -> list[Any]:
        return [self.each.write(each) for each in value]


@dataclass(frozen=True)
class Keyed:
    key: Shape
    value: Shape

    def read(self, reader: Reader, value: Any, where: str) -> dict[Any, Any]:
        found = {
            self.key.read(reader, key, where): self.value.read(reader, each, quoted(key))
            for key, each in reader.pairs(value, where)
        }
        return {key: each for key, each in found.items() if None not in (key, each)}

    def write(self, value: Any) -> dict[Any, Any]:
        return {self.key.write(key): self.value.write(each) for key, each in value.items()}


class Record:
    """An object with known keys. One that `needs` a single key may be that value alone."""

    def __init__(self, *needs: str, **shapes: Shape) -> None:
        self.needs, self.shapes = needs, shapes

    def read(self, reader: Reader, value: Any, where: str) -> dict[str, Any] | None:
        if len(self.needs) == 1 and not isinstance(value, dict):
            value = {self.needs[0]: value}
        fields = reader.fields(value, where, *self.shapes)
        if lacking := [key for key in self.needs if key not in fields]:
            raise Unreadable(f"Something in {where} lacks its {quoted(lacking[0])}.")
        found = self.among(reader, fields)
        return found if all(key in found for key in self.needs) else None

    def among(self, reader: Reader, fields: Mapping[str, Any]) -> dict[str, Any]:
        """Its part of an object that has other keys too."""
        given = (key for key in self.shapes if key in fields)
        found = {key: self.shapes[key].read(reader, fields[key], quoted(key)) for key in given}
        return {key: each for key, each in found.items() if each is not None}

    def write(self, value: Any) -> dict[str, Any]:
        """From a mapping, or from an object's attributes. What is empty is left out."""
        given = value if isinstance(value, Mapping) else vars(value)
        return {
            key: shape.write(given[key])
            for key, shape in self.shapes.items()
            if given.get(key) not in (None, "", [], {}) and given[key] is not False
        }


POINTS, MONEY, QUANTITY = Number(LARGEST_COUNT), Number(LARGEST_SUM), Number(LARGEST_COUNT, 1)
WAIVERS = Many(Record("rule", rule=Prose(), reason=Prose()))
# What a file of any kind may say of itself.
COMMON = Record(hidden=Flag(), known=Flag(), waivers=WAIVERS)
