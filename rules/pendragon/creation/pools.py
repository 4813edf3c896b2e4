"""Every choice in the builder is so many points, to be placed among so many offers."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from campaigns.problems import Problem
from campaigns.words import counted


@dataclass(frozen=True)
class Offer:
    key: str  # As the ledger names it: `trait:lazy`, `skill:sword`, `passion:Honor`.
    name: str
    before: int  # Below 0, for a trait whose opposite is past 20.
    limit: int
    gain: int = 1  # For each point; negative where the points lower it.
    taken: int = 0

    @property
    def kind(self) -> str:
        return self.key.partition(":")[0]

    @property
    def moved(self) -> int:
        return self.gain * self.taken

    @property
    def value(self) -> int:
        return max(self.before + self.moved, 0)

    @property
    def next_value(self) -> int:
        return max(self.before + self.moved + self.gain, 0)

    @property
    def room(self) -> int:
        """How many more points it can take. Negative once it is past its limit."""
        return (self.limit - self.before) // self.gain - self.taken

    @property
    def is_broken(self) -> bool:
        """Dice may pass a limit; only points may not."""
        return self.taken > 0 > self.room


class Task(NamedTuple):
    """How to say what is left to do: `Choose 2 more skills to start at 10.`"""

    verb: str
    noun: str
    ending: str = ""

    def sentence(self, left: int, *, is_begun: bool) -> str:
        return f"{self.verb} {counted(left, 'more ' * is_begun + self.noun)}{self.ending}."


@dataclass(frozen=True)
class Pool:
    slug: str
    title: str
    step: str
    size: int
    offers: Mapping[str, Offer]
    task: Task
    one_each: bool = False
    is_optional: bool = False

    @classmethod
    def of(
        cls,
        slug: str,
        title: str,
        step: str,
        size: int,
        offers: Iterable[Offer],
        task: Task,
        **more: bool,
    ) -> Self:
        return cls(slug, title, step, size, {each.key: each for each in offers}, task, **more)

    def holding(self, points: Mapping[str, Mapping[str, int]]) -> Self:
        """Points on what is no longer offered, as after a change of culture, come back."""
        placed = points.get(self.slug, {})
        offers = {key: replace(each, taken=placed.get(key, 0)) for key, each in self.offers.items()}
        return replace(self, offers=offers)

    @property
    def taken(self) -> list[Offer]:
        return [each for each in self.offers.values() if each.taken]

    @property
    def spent(self) -> int:
        return sum(each.taken for each in self.offers.values())

    @property
    def left(self) -> int:
        return self.size - self.spent

    @property
    def can_take_more(self) -> bool:
        """A campaign's own tables can leave points with nowhere to go."""
        return self.left > 0 and any(
            each.room > 0 and not (self.one_each and each.taken) for each in self.offers.values()
        )

    def moved(self, key: str) -> int:
        return self.offers[key].moved if key in self.offers else 0

    def problems(self) -> Iterator[Problem]:
        if self.left < 0:
            message = f"{self.title}: you have only {self.size}, and this would use {self.spent}."
            yield Problem("points", message, self.slug, self.step, -self.left)
        elif self.can_take_more and not self.is_optional:
            message = self.task.sentence(self.left, is_begun=self.spent > 0)
            yield Problem("unplaced", message, self.slug, self.step, self.left, unfinished=True)
        for each in self.offers.values():
            if each.is_broken:
                raised = each.gain > 0
                way = "raised above" if raised else "lowered below"
                message = f"{each.name} cannot be {way} {each.limit}. It would be {each.value}."
                about, total = f"{self.slug}:{each.key}", each.value if raised else 0
                yield Problem(
                    "limit", message, about, self.step, -each.room, waivable=raised, total=total
                )
