"""What every catalog entry has, and a map of entries of one kind."""

import hashlib
from collections.abc import ItemsView, Iterable, Iterator, Mapping, ValuesView
from functools import cached_property
from typing import (
    Annotated,
    Any,
    ClassVar,
    Generic,
    Self,
    TypeVar,
    get_args,
    get_origin,
    get_type_hints,
)
from weakref import WeakValueDictionary

from pydantic import BaseModel, BeforeValidator, ConfigDict

from campaigns.problems import Refusal
from rules.names import fold, nearest
from rules.shipped import Row

T = TypeVar("T")


def _one_or_more(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else (value,)


Some = Annotated[tuple[T, ...], BeforeValidator(_one_or_more)]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Entry(Frozen):
    slug: str
    name: str
    aliases: tuple[str, ...] = ()
    summary: str = ""
    unconfirmed: str = ""  # Which of its values no source could confirm.
    is_hidden: bool = False  # By a house rule. Whoever has it keeps it.
    is_secret: bool = False  # It came with a hidden sheet, so players do not know of it.

    def __str__(self) -> str:
        return self.name

    def __hash__(self) -> int:
        """Equality still compares every field. Some of them have no hash."""
        return hash(self.slug)

    def check_on_offer(self) -> None:
        if self.is_hidden:
            raise Refusal(f"{self} is not available in this campaign.")


class Rolled(Entry):
    """A row of a table that dice choose from."""

    roll: Some[int]  # The lowest and highest totals, or the only one.

    @property
    def totals(self) -> str:
        return "–".join(str(total) for total in self.roll)


class Figure(Entry):
    """A number that the rules use in passing."""

    value: int


E = TypeVar("E", bound=Entry)
R = TypeVar("R", bound=Rolled)


class EntryMap(Mapping[str, E], Generic[E]):
    """Entries by slug, in the catalog's order."""

    def __init__(self, entries: Iterable[E]) -> None:
        self._entries = {entry.slug: entry for entry in entries}

    def __getitem__(self, slug: str) -> E:
        return self._entries[slug]

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    # `Mapping` has these three too, but they are asked for often, and its own are slow.
    def __contains__(self, slug: object) -> bool:
        return slug in self._entries

    def items(self) -> ItemsView[str, E]:
        return self._entries.items()

    def values(self) -> ValuesView[E]:
        return self._entries.values()

    @cached_property
    def _by_name(self) -> dict[str, E]:
        aliases = {fold(alias): entry for entry in self.values() for alias in entry.aliases}
        return aliases | {fold(entry.name): entry for entry in self.values()}

    def find(self, name: str) -> E | None:
        return self._by_name.get(fold(name))

    def nearest(self, name: str) -> str:
        known = {folded: each.name for folded, each in self._by_name.items() if not each.is_secret}
        return nearest(name, known)

    def names(self) -> list[str]:
        """Those that anyone may be shown."""
        return [each.name for each in self.values() if not each.is_secret]


class Book:
    """A game's rulebook: a dataclass with a map for each of the catalog's kinds."""

    GAME: ClassVar[str]

    @classmethod
    def shapes(cls) -> dict[str, type[Entry]]:
        hints = get_type_hints(cls).items()
        return {kind: get_args(hint)[0] for kind, hint in hints if get_origin(hint) is EntryMap}

    @classmethod
    def of(cls, rows: Iterable[Row]) -> Self:
        shapes = cls.shapes()
        entries: dict[str, list[Entry]] = {kind: [] for kind in shapes}
        for row in rows:
            if row.game == cls.GAME:
                entries[row.kind].append(_shared(shapes[row.kind], row))
        return cls(**{kind: EntryMap(each) for kind, each in entries.items()})


_in_use: WeakValueDictionary[tuple[type[Entry], bytes], Entry] = WeakValueDictionary()


def _shared(shape: type[Entry], row: Row) -> Entry:
    """Each change to a house rule makes a new book, and all its other entries are as they were."""
    key = shape, hashlib.blake2b(repr(row).encode(), digest_size=16).digest()
    if (entry := _in_use.get(key)) is None:
        entry = _in_use[key] = shape(slug=row.slug, **row.data)
    return entry


def row_for(total: int, table: EntryMap[R]) -> R:
    return next(row for row in table.values() if row.roll[0] <= total <= row.roll[-1])
