"""Reading cheaply: a thing once in a request, and a common query's SQL once for all."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import Any, TypeVar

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
def reading_once() -> Iterator[None]:
    """It watches every statement, so no service has to say what it has changed."""
    answers: Answers = {}

    def forgetting(execute: Callable[..., Any], sql: str, *more: Any) -> Any:
        if not sql.startswith("SELECT"):
            for key, (_, tables) in list(answers.items()):
                if sql.startswith("ROLLBACK") or any(table in sql for table in tables):
                    del answers[key]
        return execute(sql, *more)

    token = _answers.set((answers, connection.in_atomic_block))
    try:
        with connection.execute_wrapper(forgetting):
            yield
    finally:
        _answers.reset(token)


def once(key: Hashable, read: Callable[[], T], *, until_written: list[type[Model]]) -> T:
    """Outside `reading_once`, it reads each time."""
    kept = _answers.get()
    # A page may try a change in a transaction of its own, whose end is no statement to be seen.
    if not kept or kept[1] != connection.in_atomic_block:
        return read()
    answers = kept[0]
    if key not in answers:
        answers[key] = read(), [model._meta.db_table for model in until_written]
    answer: T = answers[key][0]
    return answer


def rows_of(owner: Model, name: str) -> list[Any]:
    """`owner.name.all()`, for a caller that changes none of them."""
    if name in getattr(owner, "_prefetched_objects_cache", ()):
        return list(getattr(owner, name).all())
    link = getattr(type(owner), name).field
    return once(
        (link, owner.pk), lambda: fetch(_pointing, link, owner.pk), until_written=[link.model]
    )


def fetch(query: Callable[..., QuerySet[M]], *args: Hashable) -> list[M]:
    """Django takes longer to write a query than PostgreSQL to answer it, so the SQL is kept.

    The rows never are. `query` may depend on nothing but its arguments, and selects one model.
    """
    roles = tuple(each.role for each in args if isinstance(each, Seat))
    model, sql, params = _written(query, args, roles)
    return list(model._default_manager.raw(sql, params))


@lru_cache(maxsize=1024)
def _written(
    query: Callable[..., QuerySet[Any]], args: tuple[Hashable, ...], roles: tuple[str, ...]
) -> tuple[Any, str, tuple[Any, ...]]:
    """A seat equals itself in another role, so `roles` keeps the two apart."""
    rows = query(*args)
    return rows.model, *rows.query.sql_with_params()


def _pointing(link: Any, pk: object) -> QuerySet[Any]:
    rows: QuerySet[Any] = link.model._default_manager.filter(**{link.name: pk})
    return rows
