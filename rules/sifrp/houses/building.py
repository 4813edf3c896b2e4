"""Adding to a house's holdings: the price, and what stands in the way."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count

from campaigns.problems import Problem, Refusal
from campaigns.words import listed
from rules.sifrp.catalog.holdings import Buildable
from rules.sifrp.houses import checks, units
from rules.sifrp.houses.estate import Estate, Holding, Unit
from rules.sifrp.rulebook import Rulebook

IN_A_DOMAIN = ("feature", "wealth")


def price(estate: Estate, entry: Buildable, unit: Unit | None = None) -> dict[str, int]:
    """Of one more."""
    if unit:
        return {"power": units.power(unit)}
    if entry.prices:
        held = sum(each.entry == entry for each in estate.holdings)
        return {"power": entry.prices[min(held, len(entry.prices) - 1)]}
    return dict(entry.cost)


def investable(book: Rulebook) -> list[str]:
    """The resources that have holdings."""
    used = {"power", *(slug for each in book.holdings.values() for slug in each.cost)}
    return [slug for slug in book.resources if slug in used]


def points(amounts: Mapping[str, int], book: Rulebook) -> str:
    """`5 Wealth and 2 Influence`."""
    return listed(f"{amount} {book.resources[slug]}" for slug, amount in amounts.items() if amount)


def larger(entry: Buildable, book: Rulebook) -> list[Buildable]:
    on_offer = (each for each in _same_group(entry, book) if not each.is_hidden)
    return [each for each in on_offer if _worth(each) > _worth(entry)]


def smaller(entry: Buildable, book: Rulebook) -> list[Buildable]:
    return [each for each in _same_group(entry, book) if _worth(each) < _worth(entry)]


def shrunk(holding: Holding, book: Rulebook) -> dict[str, Holding]:
    """What it could be cut down to, by the slug of the lesser holding or training."""
    if not (unit := holding.unit):
        # What is being enlarged already stands as high as it did.
        built = _worth(holding.former) if holding.former else 0
        return {
            each.slug: replace(
                holding,
                entry=each,
                invested=each.cost,
                is_finished=holding.is_finished or _worth(each) <= built,
            )
            for each in smaller(holding.entry, book)
        }
    lesser = (
        units.retrained(unit, each, book)
        for each in book.trainings.values()
        if each.power < unit.training.power
    )
    return {
        each.training.slug: replace(holding, unit=each, invested={"power": units.power(each)})
        for each in lesser
        if units.power(each) < holding.invested.get("power", 0)
    }


@dataclass(frozen=True)
class Project:
    """Something that the house might build, or make of a holding that it has."""

    estate: Estate
    entry: Buildable
    domain: str = ""
    name: str = ""
    choice: str = ""
    unit: Unit | None = None
    old: Holding | None = None  # The holding that is enlarged, or the unit that changes type.
    is_gift: bool = False  # Its points come with it.

    def __str__(self) -> str:
        if self.old:
            return f"{'Change' if self.unit else 'Enlarge'} {self.old} to {self.holding.what}"
        domain = self.estate.holding(self.domain)
        return f"Invest in {self.holding}" + (f" in {domain}" if domain else "")

    @cached_property
    def cost(self) -> Counter[str]:
        """What it invests, beyond what the old holding does."""
        whole = Counter(price(self.estate, self.entry, self.unit))
        if not self.old:
            return whole
        more = whole - Counter(self.old.invested)
        # Training won in battle stays free when the type changes.
        return more & (whole - Counter(price(self.estate, self.old.entry, self.old.unit)))

    @cached_property
    def spends(self) -> Counter[str]:
        if not self.unit or self.is_gift:
            return Counter()
        before = units.spent_to_raise(self.old.unit) if self.old and self.old.unit else Counter()
        return units.spent_to_raise(self.unit) - before

    @cached_property
    def holding(self) -> Holding:
        """As it will be when it is finished."""
        if not (old := self.old):
            invested = dict(self.cost)
            return Holding(
                self.entry, invested, "new", self.domain, self.name, self.choice, unit=self.unit
            )
        invested = dict(Counter(old.invested) + self.cost)
        return replace(old, entry=self.entry, invested=invested, unit=self.unit)

    @cached_property
    def after(self) -> Estate:
        resources = Counter(self.estate.resources)
        resources.update(self.cost if self.is_gift else {})
        resources.subtract(self.spends)
        others = (each for each in self.estate.holdings if each is not self.old)
        return replace(self.estate, resources=resources, holdings=(*others, self.holding))

    @cached_property
    def obstacles(self) -> list[Problem]:
        return [*self._means(), *checks.of_holding(self.after, self.holding, is_planned=True)]

    def _means(self) -> Iterator[Problem]:
        for slug, amount in self.spends.items():
            if amount > self.estate.free(slug):
                yield Problem("cost", self._needs(slug, amount), slug, waivable=False)
        for short in () if self.is_gift else checks.shortfalls(self.after, self.cost):
            slug = checks.resource_of(short)
            yield replace(short, message=self._needs(slug, self.cost[slug]))

    def _needs(self, resource: str, amount: int) -> str:
        needed, free = points({resource: amount}, self.estate.book), self.estate.free(resource)
        return f"{self.holding.what}: Needs {needed} (you have {max(free, 0)} available)."


def new(
    estate: Estate,
    entry: Buildable,
    *,
    domain: str = "",
    name: str = "",
    choice: str = "",
    unit: Unit | None = None,
) -> Project:
    place = estate.holding(domain)
    if entry.kind not in IN_A_DOMAIN:
        domain = ""
    elif not place or place.entry.kind != "domain":
        raise Refusal(f"{entry} must be in one of the house's domains.")
    if entry.kind == "domain" and not name:
        name = _numbered(entry, estate)
    return Project(estate, entry, domain, name, choice, unit if entry.kind == "unit" else None)


def enlarged(estate: Estate, old: Holding, entry: Buildable) -> Project:
    if entry not in larger(old.entry, estate.book):
        raise Refusal(f"{old} cannot be upgraded to {entry}.")
    if not old.is_finished:
        raise Refusal(f"{old} must be finished before it is upgraded.")
    return Project(estate, entry, old.domain, old=old)


def retyped(estate: Estate, old: Holding, wanted: Unit) -> Project:
    """Only the types are taken from `wanted`."""
    if not old.unit:
        raise Refusal(f"{old} is not a unit.")
    if wanted.types == old.unit.types:
        raise Refusal(f"{old} already has that type.")
    unit = units.within_its_types(replace(old.unit, types=wanted.types), estate.book)
    return Project(estate, old.entry, unit=unit, old=old)


def _numbered(terrain: Buildable, estate: Estate) -> str:
    """Things are built in a domain by its name, so a second of one terrain is numbered."""
    taken = {str(each) for each in estate.of_kind("domain")}
    names = (f"{terrain} {number}" for number in count(2))
    return next(name for name in names if name not in taken) if terrain.name in taken else ""


def _same_group(entry: Buildable, book: Rulebook) -> list[Buildable]:
    return [each for each in book.holdings.values() if entry.group and each.group == entry.group]


def _worth(entry: Buildable) -> int:
    return sum(entry.cost.values())
