"""Investing a generated house's resources. It builds only what the rules allow."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from rules.sifrp.catalog.holdings import Buildable, Kind
from rules.sifrp.houses import building, units
from rules.sifrp.houses.estate import Estate, Holding, Unit
from rules.sifrp.houses.rivals.names import PLACES, STRONGHOLDS

MOST_HEIRS, MOST_DOMAINS, MOST_FEATURES, MOST_UNITS = 3, 3, 2, 6
POWER_FOR_A_BANNER = 35  # A banner house costs 20, and the house still needs troops of its own.
USUAL_TROOPS = ("infantry", "archers", "cavalry", "garrison")


def invested(estate: Estate, chance: Random) -> Estate:
    """It keeps the holdings that the house has, and adds the new ones after them."""
    investor = _Investor(estate, chance)
    investor.stronghold()
    investor.heirs()
    investor.lands()
    investor.wealth()
    investor.troops()
    return investor.estate


class _Investor:
    def __init__(self, estate: Estate, chance: Random) -> None:
        self.estate, self.book, self.chance = estate, estate.book, chance
        self.places = iter(chance.sample(PLACES, len(PLACES)))

    def stronghold(self) -> None:
        if self.estate.of_kind("stronghold"):
            return
        place = next(self.places)
        name = place + self.chance.choice([e for e in STRONGHOLDS if e[0] != place[-1]])
        self._first_of(_dearest_first(self._offered("stronghold")), name=name)

    def heirs(self) -> None:
        for entry in _dearest_first(self._offered("heir"))[:MOST_HEIRS]:
            if all(each.entry != entry for each in self.estate.holdings):
                self._add(entry)

    def lands(self) -> None:
        """The first domain has the largest community that leaves half of Lands for the rest."""
        communities = [each for each in self._offered("feature") if each.group == "community"]
        half = self.estate.resources["lands"] // 2
        communities = [e for e in communities if e.size == 1 or e.cost.get("lands", 0) <= half]
        for place in range(len(self.estate.of_kind("domain")), MOST_DOMAINS):
            before, word = self.estate, next(self.places)
            terrains = (self._add(e, name=f"{word} {e}") for e in self._shuffled("domain"))
            if not (domain := next(filter(None, terrains), None)):
                return
            if not place:
                self._first_of(_dearest_first(communities), domain=domain.key)
            for _ in range(MOST_FEATURES):
                held = {each.entry.group for each in self.estate.contents(domain.key)}
                others = (e for e in self._shuffled("feature") if e.group not in held)
                self._first_of(others, domain=domain.key)
            if place and not self.estate.contents(domain.key):
                self.estate = before  # It would be barren.

    def wealth(self) -> None:
        held = [each.entry for each in self.estate.holdings]
        for entry in (each for each in self._shuffled("wealth") if each not in held):
            choices = [each for each in entry.choices if each not in entry.needs_approval]
            choice = self.chance.choice(choices) if choices else ""
            for domain in self.estate.of_kind("domain"):
                if self._add(entry, domain=domain.key, choice=choice):
                    break

    def troops(self) -> None:
        if self.estate.free("power") >= POWER_FOR_A_BANNER:
            names = [n for n in self.book.name_lists["family"].names if n not in self.estate.name]
            self._first_of(self._offered("banner"), name=f"House {self.chance.choice(names)}")
        # Levies and mercenaries would change the scores that the founding gave.
        types = [e for e in self.book.unit_types.values() if e.key_abilities and not e.is_hidden]
        types = [each for each in types if not (each.spends or each.is_hired)]
        self.chance.shuffle(types)
        types.sort(key=lambda each: each.slug not in USUAL_TROOPS)
        trainings = [each for each in self.book.trainings.values() if not each.is_hidden]
        for kind in types[len(self.estate.of_kind("unit")) : MOST_UNITS]:
            best = self.chance.choice(trainings[1:-1] or trainings)
            for training in reversed(trainings[: trainings.index(best) + 1]):
                if self._first_of(
                    self._offered("unit"), unit=self._drilled(Unit(training, (kind,)))
                ):
                    break

    def _drilled(self, unit: Unit) -> Unit:
        abilities = units.key_abilities(unit, self.book)
        self.chance.shuffle(abilities)
        return units.drilled(unit, abilities, self.book)

    def _offered(self, kind: Kind) -> list[Buildable]:
        return [e for e in self.book.holdings.values() if e.kind == kind and not e.is_hidden]

    def _shuffled(self, kind: Kind) -> list[Buildable]:
        entries = self._offered(kind)
        return self.chance.sample(entries, len(entries))

    def _first_of(
        self,
        entries: Iterable[Buildable],
        *,
        domain: str = "",
        name: str = "",
        unit: Unit | None = None,
    ) -> Holding | None:
        added = (self._add(each, domain=domain, name=name, unit=unit) for each in entries)
        return next(filter(None, added), None)

    def _add(
        self,
        entry: Buildable,
        *,
        domain: str = "",
        name: str = "",
        choice: str = "",
        unit: Unit | None = None,
    ) -> Holding | None:
        estate = self.estate
        project = building.new(estate, entry, domain=domain, name=name, choice=choice, unit=unit)
        if project.obstacles:
            return None
        holding = replace(project.holding, key=str(len(estate.holdings) + 1))
        self.estate = replace(estate, holdings=(*estate.holdings, holding))
        return holding


def _dearest_first(entries: Iterable[Buildable]) -> list[Buildable]:
    return sorted(entries, key=lambda each: -sum(each.cost.values()))
