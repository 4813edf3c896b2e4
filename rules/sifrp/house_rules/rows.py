"""The parts of an entry that come in rows: its requirements, its effects, its attacks."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from rules.sifrp.house_rules.boxes import MOST_ROWS, Grouped, Part
from rules.sifrp.rulebook import Rulebook

Data = dict[str, Any]  # As the catalog writes it.


@dataclass
class Subject:
    """What a row needs to know of its entry, and the situations that rows name in place."""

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
    read: Callable[[Part, str, Subject], Data]
    show: Callable[[Data], list[dict[str, str]]]  # The answers that would read as this.
    most: int = MOST_ROWS
    has_alternatives: bool = False
