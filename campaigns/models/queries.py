"""For the queries that every page or action makes."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar
from uuid import UUID

from django.db.models import Model, QuerySet

P = ParamSpec("P")
M = TypeVar("M", bound=Model)
Found = TypeVar("Found", bound=QuerySet[Any, Any])


def built_once(build: Callable[P, Found]) -> Callable[P, Found]:
    """Keeps the query, and never its rows. Building one takes about as long as running it.

    It must follow from the arguments alone, so they are ids and words, never rows.
    """
    kept: Callable[..., Found] = lru_cache(maxsize=32)(build)

    @wraps(build)
    def fresh(*args: P.args, **kwargs: P.kwargs) -> Found:
        return kept(*args, **kwargs).all()

    return fresh


def ids(found: QuerySet[Any, Any]) -> QuerySet[Any, UUID]:
    """To count a few rows, or ask for any. `count` and `exists` would build the query anew."""
    return found.order_by().values_list("pk", flat=True)


def one_or_none(found: QuerySet[M]) -> M | None:
    """Where a constraint allows only one. `first` would order them, which is slow to compile."""
    return next(iter(found.order_by()), None)
