"""How a row stores each value that the ledger names."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Any

from django.db.models import Field, Model
from pydantic import JsonValue
from pydantic_core import to_jsonable_python

from campaigns.models import ChangeType


@dataclass(frozen=True)
class Value(ABC):
    """A key is `name`, or `name:part` for one of several, as in `use:lucky`."""

    _: KW_ONLY
    type: ChangeType = ChangeType.STATE
    least: int | None = 0  # For a number.
    written: Callable[[int], str] | None = None  # For a number, such as coin, with its own units.

    @abstractmethod
    def parts(self, row: Model) -> dict[str, JsonValue]:
        """All that the row itself holds of it."""

    @abstractmethod
    def set(self, row: Model, part: str, value: Any) -> list[str]:
        """Returns the columns that are then to be saved."""

    def get(self, row: Model, part: str) -> Any:
        return self.parts(row).get(part)


@dataclass(frozen=True)
class Column(Value):
    """A foreign key is given by its column: `house_id`."""

    column: str

    def field(self, model: type[Model]) -> "Field[Any, Any]":
        field = model._meta.get_field(self.column)
        assert isinstance(field, Field)
        return field

    def parts(self, row: Model) -> dict[str, JsonValue]:
        return {"": to_jsonable_python(getattr(row, self.column))}

    def set(self, row: Model, part: str, value: Any) -> list[str]:
        setattr(
            row, self.column, value if value is None else self.field(type(row)).to_python(value)
        )
        return [self.column]


@dataclass(frozen=True)
class Number(Column):
    _: KW_ONLY
    type: ChangeType = ChangeType.NUMBER


@dataclass(frozen=True)
class Members(Value):
    """A sorted list of keys, each of which comes and goes by itself."""

    column: str

    def parts(self, row: Model) -> dict[str, JsonValue]:
        return {str(each): True for each in getattr(row, self.column)}

    def set(self, row: Model, part: str, value: Any) -> list[str]:
        others = self.parts(row).keys() - {part}
        setattr(row, self.column, sorted({*others, part} if value else others))
        return [self.column]


@dataclass(frozen=True)
class Entries(Value):
    """A dictionary, each of whose entries changes by itself."""

    column: str

    def parts(self, row: Model) -> dict[str, JsonValue]:
        return {key: to_jsonable_python(each) for key, each in getattr(row, self.column).items()}

    def set(self, row: Model, part: str, value: Any) -> list[str]:
        entries = self.parts(row) | {part: value}
        setattr(row, self.column, {key: each for key, each in entries.items() if each is not None})
        return [self.column]


@dataclass(frozen=True)
class ChildNumbers(Value):
    """Numbers that have rows of their own, such as ranks. They change by `ledger.put`."""

    read: Callable[[Any, str], int]
    write: Callable[[Any, str, int], None]
    _: KW_ONLY
    type: ChangeType = ChangeType.NUMBER

    def parts(self, row: Model) -> dict[str, JsonValue]:
        return {}

    def get(self, row: Model, part: str) -> int:
        return self.read(row, part)

    def set(self, row: Model, part: str, value: Any) -> list[str]:
        self.write(row, part, value)
        return []


def columns(*names: str) -> dict[str, Value]:
    """States whose keys are, so far, their columns' names less any `_id`."""
    return {name.removesuffix("_id"): Column(name) for name in names}
