"""The parts of an entry that come in rows: its requirements, its effects, its attacks."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from rules.sifrp.house_rules.boxes import MOST_ROWS, Grouped, Part
from rules.sifrp.rulebook import Rulebook

Data = dict[str, Any]  # As the catalog writes it.


@dataclass
class EditedEntry:
    """What a row needs to know of its entry, and the new situations that its rows name."""

    book: Rulebook
    slug: str
    is_shipped: bool
    choice: Data = field(default_factory=dict)
    situations: dict[str, Data] = field(default_factory=dict)


@dataclass(frozen=True)
class RowKind:
    key: str
    title: str
    invitation: str
    heads: Callable[[Rulebook], Grouped]  # A row's first select, which decides the rest of it.
    read: Callable[[Part, str, EditedEntry], Data]
    show: Callable[[Data], list[dict[str, str]]]  # The answers that would read as this.
    most: int = MOST_ROWS
    has_alternatives: bool = False
    if_empty: str = ""  # The error, where at least one row is needed.
