"""Reading cheaply: a thing once in a request, and a common query's SQL once for all."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import Any, Generic, TypeVar

from django.db import connection
from django.db.models import Model, QuerySet

from campaigns.models import Seat

T = TypeVar("T")
M = TypeVar("M", bound=Model)
# Each answer, with the tables that it came from.
Answers = dict[Hashable, tuple[Any, list[str]]]

# With whether they began within a transaction.
_answers: ContextVar[tuple[Answers, bool] | None] = ContextVar("answers", default=None)


@contextmanager
def reading_once(earlier: Answers | None = None) -> Iterator[Answers]:
    """It watches every statement, so no service has to say what it has changed.

    `earlier` is what an action that has just committed still knew, for the page that answers it.
    What no write could end, such as the lock, ended with its transaction.
    """
    answers = {key: (each, tables) for key, (each, tables) in (earlier or {}).items() if tables}

    def forgetting(execute: Callable[..., Any], sql: str, *more: Any) -> Any:
        if not sql.startswith("SELECT"):
            for key, (_, tables) in list(answers.items()):
                if sql.startswith("ROLLBACK") or any(table in sql for table in tables):
                    del answers[key]
        return execute(sql, *more)

    token = _answers.set((answers, connection.in_atomic_block))
    try:
        with connection.execute_wrapper(forgetting):
            yield answers
    finally:
        _answers.reset(token)


def once(key: Hashable, read: Callable[[], T], *, until_written: list[type[Model]]) -> T:
    """Outside `reading_once`, it reads each time."""
    answers = _kept()
    if key not in answers:
        answers[key] = read(), [model._meta.db_table for model in until_written]
    answer: T = answers[key][0]
    return answer


def just_read(row: M) -> M:
    """Spares it the next `refresh`, unless its table is written first."""
    tables: list[type[Model]] = [type(row), *row._meta.get_parent_list()]
    return once(("just read", id(row)), lambda: row, until_written=tables)


def refresh(row: Model) -> None:
    if not _kept().pop(("just read", id(row)), None):
        row.refresh_from_db()


def _kept() -> Answers:
    kept = _answers.get()
    # A page may try a change in a transaction of its own, whose end is no statement to be seen.
    return kept[0] if kept and kept[1] == connection.in_atomic_block else {}


def rows_of(owner: Model, name: str) -> list[Any]:
    """`owner.name.all()`, for a caller that changes none of them."""
    if name in getattr(owner, "_prefetched_objects_cache", ()):
        return list(getattr(owner, name).all())
    link = getattr(type(owner), name).field
    return once(
        (link, owner.pk), lambda: fetch(_pointing, link, owner.pk), until_written=[link.model]
    )


def linked(row: Model, name: str) -> Any:
    """`row.name`, for a foreign key."""
    link = getattr(type(row), name).field
    if not link.is_cached(row) and (pk := getattr(row, link.attname)):
        [target] = fetch(_with_key, link.related_model, pk)
        link.set_cached_value(row, target)
    return getattr(row, name)


def fetch(query: Callable[..., QuerySet[M]], *args: Hashable) -> list[M]:
    """Django takes longer to write a query than PostgreSQL to answer it, so the SQL is kept.

    The rows never are. `query` may depend on nothing but its arguments, and selects one model.
    """
    roles = tuple(each.role for each in args if isinstance(each, Seat))
    return _written(query, args, roles).rows()


class Written(Generic[M]):
    """A query, ready to be sent. `raw` would work out its columns again each time."""

    def __init__(self, rows: QuerySet[M]) -> None:
        compiler = rows.query.get_compiler(rows.db)
        self.model, self.alias = rows.model, rows.db
        self.sql, self.params = compiler.as_sql()
        selected: list[Any] = compiler.select
        self.fields = [column.target.attname for column, _, alias in selected if not alias]
        self.annotations = [alias for _, _, alias in selected if alias]
        self.converters = [
            (place, column, convert)
            for place, (column, _, _) in enumerate(selected)
            for convert in column.get_db_converters(connection)
        ]

    def rows(self) -> list[M]:
        with connection.cursor() as cursor:
            cursor.execute(self.sql, self.params)
            return [self._row(list(values)) for values in cursor.fetchall()]

    def _row(self, values: list[Any]) -> M:
        for place, column, convert in self.converters:
            values[place] = convert(values[place], column, connection)
        own = len(self.fields)
        row = self.model.from_db(self.alias, self.fields, values[:own])
        vars(row).update(zip(self.annotations, values[own:], strict=True))
        return row


@lru_cache(maxsize=1024)
def _written(
    query: Callable[..., QuerySet[Any]], args: tuple[Hashable, ...], roles: tuple[str, ...]
) -> Written[Any]:
    """A seat equals itself in another role, so `roles` keeps the two apart."""
    return Written(query(*args))


def _pointing(link: Any, pk: object) -> QuerySet[Any]:
    rows: QuerySet[Any] = link.model._default_manager.filter(**{link.name: pk})
    return rows


def _with_key(model: type[M], pk: object) -> QuerySet[M]:
    return model._base_manager.filter(pk=pk)
