"""A noble house, as the rules see one."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from rules.sifrp.catalog.holdings import Buildable, HouseEffect, Kind, Training, UnitType
from rules.sifrp.catalog.houses import Band, Realm
from rules.sifrp.rulebook import Rulebook

HIGHEST_SCORE = 999  # That can be typed at once. The rules have no ceiling, so play can pass it.
Scores = Mapping[str, int]


def moved(scores: Scores, moves: Scores) -> Scores:
    """A loss stops at 0, and owes nothing to the next gain."""
    return {slug: max(score + moves.get(slug, 0), 0) for slug, score in scores.items()}


@dataclass(frozen=True)
class Unit:
    training: Training
    types: tuple[UnitType, ...]  # It carries the arms of the first.
    ranks: Mapping[str, int] = field(default_factory=dict)  # Abilities above 2.
    is_upgraded: bool = False

    def __str__(self) -> str:
        return f"{self.training} {'/'.join(map(str, self.types))}".strip()


@dataclass(frozen=True)
class Holding:
    entry: Buildable
    invested: Mapping[str, int]  # As it was paid: a banner keeps its price when others come or go.
    key: str = ""
    domain: str = ""  # The key of the domain that a feature or a Wealth holding is in.
    name: str = ""
    choice: str = ""
    is_finished: bool = True
    unit: Unit | None = None
    former: Buildable | None = None  # What it still serves as, while it is being enlarged.

    def __str__(self) -> str:
        return self.name or self.what

    @property
    def what(self) -> str:
        """Whatever it has been named."""
        if self.unit:
            return str(self.unit)
        return f"{self.entry} ({self.choice})" if self.choice else self.entry.name


@dataclass(frozen=True)
class Estate:
    book: Rulebook
    name: str
    realm: Realm | None  # None for a realm of the group's own, with no limits or modifiers.
    resources: Scores
    holdings: tuple[Holding, ...] = ()

    def band(self, resource: str) -> Band:
        return self.book.resources[resource].band(self.resources[resource])

    @property
    def highest_status(self) -> int:
        status = self.band("influence").status
        assert status is not None
        return status

    def invested(self, resource: str) -> int:
        return sum(each.invested.get(resource, 0) for each in self.holdings)

    def free(self, resource: str) -> int:
        """Below zero when the score has fallen under what is invested."""
        return self.resources[resource] - self.invested(resource)

    def after(self, moves: Scores) -> "Estate":
        return replace(self, resources=moved(self.resources, moves))

    def of_kind(self, kind: Kind) -> list[Holding]:
        return [each for each in self.holdings if each.entry.kind == kind]

    @cached_property
    def finished(self) -> list[Holding]:
        return [
            each if each.is_finished else replace(each, entry=each.former or each.entry)
            for each in self.holdings
            if each.is_finished or each.former
        ]

    def holding(self, key: str) -> Holding | None:
        return next((each for each in self.holdings if key and each.key == key), None)

    def contents(self, domain: str) -> list[Holding]:
        return [each for each in self.holdings if domain and each.domain == domain]

    def effects(self) -> Iterator[tuple[Holding, HouseEffect]]:
        """Of finished holdings. A second of one that does not stack adds nothing."""
        held, seen = {each.entry.slug for each in self.finished}, set()
        for holding in self.finished:
            if holding.entry.slug in seen and not holding.entry.stacks:
                continue
            seen.add(holding.entry.slug)
            for effect in holding.entry.effects:
                wanted = not effect.having or effect.having in held
                if wanted and effect.lacking not in held and effect.choice in ("", holding.choice):
                    yield holding, effect


@dataclass(frozen=True)
class Site:
    """Where something would be built, which is what its requirements are checked against."""

    estate: Estate
    domain: str = ""

    @property
    def book(self) -> Rulebook:
        return self.estate.book

    @property
    def in_domain(self) -> list[Holding]:
        """The domain itself, and what is finished in it."""
        found = self.estate.finished if self.domain else []
        return [each for each in found if self.domain in (each.key, each.domain)]
