"""Lists that grow with a campaign, of which a page reads only the part that it shows."""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpRequest

from campaigns.models import Subject
from campaigns.models.subjects import for_a_list
from campaigns.text import alphabetical

T = TypeVar("T")
U = TypeVar("U")
S = TypeVar("S", bound=Subject)

FIRST_ROWS = 30
# Up to this many rows and choices, a page comes with its folds filled, so they open at once.
MOST_IN_FOLDS = 20


def is_asked_for(request: HttpRequest, name: object) -> bool:
    return str(name) in request.GET.getlist("more")


def is_fold_filled(request: HttpRequest, name: object, size: int) -> bool:
    return size <= MOST_IN_FOLDS or is_asked_for(request, name)


@dataclass(frozen=True)
class LongList(Generic[T]):
    """Has a length at little cost. `read` makes the rows for a slice of the keys."""

    keys: Sequence[Any]
    read: Callable[[Sequence[Any]], list[T]]

    def __len__(self) -> int:
        return len(self.keys)

    def __getitem__(self, part: slice) -> list[T]:
        return self.read(self.keys[part])

    def __iter__(self) -> Iterator[T]:
        return iter(self[:])

    def map(self, change: Callable[[T], U]) -> "LongList[U]":
        return LongList(self.keys, lambda keys: [change(each) for each in self.read(keys)])


def long_by_name(
    subjects: QuerySet[S], *, first: Container[UUID] = (), second: Container[UUID] = ()
) -> LongList[S]:
    """PostgreSQL cannot sort names as people do, so all of the names are read."""
    names = sorted(
        subjects.values_list("pk", "name"),
        key=lambda each: (each[0] not in first, each[0] not in second, alphabetical(each[1])),
    )

    def read(keys: Sequence[UUID]) -> list[S]:
        found = {each.pk: each for each in for_a_list(subjects.filter(pk__in=keys))}
        return [found[pk] for pk in keys if pk in found]

    return LongList([pk for pk, _ in names], read)
