"""The kinds of row that play changes, by the names that the ledger keeps for ever."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar
from uuid import UUID

from django.db.models import Model
from pydantic import JsonValue

from campaigns.ledger.values import Column, Value
from campaigns.models import Seat

M = TypeVar("M", bound=Model)


@dataclass(frozen=True)
class RowKind:
    name: str
    model: type[Model]
    values: Mapping[str, Value]
    subject: Callable[[Any], UUID | None]
    ignored: Collection[str]
    known: Collection[str]
    known_if: Callable[[UUID, list[str]], bool]
    public: Collection[str]
    private: Collection[str]
    is_private: bool
    private_if: Callable[[str, str], bool]

    def find(self, pk: object) -> Model | None:
        return self.model._default_manager.filter(pk=pk).first()

    def read(self, row: Model) -> dict[str, JsonValue]:
        return {
            f"{name}:{part}" if part else name: held
            for name, value in self.values.items()
            for part, held in value.parts(row).items()
        }

    def value(self, key: str) -> Value:
        return self.values[key.partition(":")[0]]

    def get(self, row: Model, key: str) -> Any:
        return self.value(key).get(row, key.partition(":")[2])

    def set(self, row: Model, key: str, held: Any) -> list[str]:
        return self.value(key).set(row, key.partition(":")[2], held)

    def target(self, key: str) -> type[Model] | None:
        """What the value points at, if it is a foreign key."""
        value = self.value(key)
        related = value.field(self.model).related_model if isinstance(value, Column) else None
        return related if isinstance(related, type) else None

    def links(self, held: Iterable[tuple[str, Any]]) -> list[str]:
        return sorted({str(each) for key, each in held if each and self.target(key)})


@dataclass(frozen=True)
class Follower:
    """Keeps an upper app's copy of a row's values in step, whichever action changes them."""

    # Given the row's id and the keys, once an action has changed its states.
    changed: Callable[[UUID, Collection[str], Seat], None] = lambda pk, keys, by: None
    # Given the rows whose values an undo has put back, once all of it is done.
    restored: Callable[[Collection[UUID]], None] = lambda pks: None
    # These two are for a copy outside the ledger. They hear each step of an action or of an undo.
    saved: Callable[[UUID, Collection[str]], None] = lambda pk, keys: None
    deleting: Callable[[UUID], None] = lambda pk: None


ROW_KINDS: dict[str, RowKind] = {}
FOLLOWERS: dict[str, list[Follower]] = defaultdict(list)  # By kind of row.


def track(
    name: str,
    model: type[M],
    values: Mapping[str, Value],
    *,
    subject: Callable[[M], UUID | None] = lambda row: None,
    ignored: Collection[str] = (),
    known: Collection[str] = (),
    known_if: Callable[[UUID, list[str]], bool] = lambda subject, links: True,
    public: Collection[str] = (),
    private: Collection[str] = (),
    is_private: bool = False,
    private_if: Callable[[str, str], bool] = lambda pk, key: False,
) -> None:
    """`name` and the keys of `values` are stored, so renaming one needs a migration.

    `subject` says whose the row is. `ignored` are the columns that are no part of play.
    `known` are the values that players see of a subject that is known but not open.
    `known_if` can keep one change to them secret, given its subject and what it points at.
    `public` are the values that players see even of a hidden subject; `row` is that there is one.
    `private` values are the Narrator's secret, even of an open subject.
    `is_private` rows may be secret whoever's they are: players hear only of the action's events.
    `private_if` says so of one change, given its row's id and its key. The row may be gone.
    """
    ROW_KINDS[name] = RowKind(
        name,
        model,
        values,
        subject,
        ignored,
        known,
        known_if,
        public,
        private,
        is_private,
        private_if,
    )


def tell_saved(kind: str, pk: object, keys: Collection[str]) -> None:
    """A row that is added or brought back has all of its keys."""
    for follower in FOLLOWERS.get(kind, ()):
        follower.saved(UUID(str(pk)), keys)


def tell_deleting(kind: str, pk: object) -> None:
    for follower in FOLLOWERS.get(kind, ()):
        follower.deleting(UUID(str(pk)))


def kinds_of(row: Model) -> list[RowKind]:
    """A character is two: a subject, and a character."""
    if not (found := [kind for kind in ROW_KINDS.values() if isinstance(row, kind.model)]):
        raise TypeError(f"The ledger does not track {type(row).__name__}.")
    return found


def kind_with(row: Model, key: str) -> RowKind:
    [kind] = (each for each in kinds_of(row) if key.partition(":")[0] in each.values)
    return kind
