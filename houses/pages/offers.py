"""What a house could build, and why not the rest."""

from dataclasses import dataclass, replace

from campaigns.problems import Problem
from houses import validation
from houses.models import House
from rules.sifrp.catalog.holdings import Kind
from rules.sifrp.houses import building, units
from rules.sifrp.houses.building import Project
from rules.sifrp.houses.estate import Estate, Holding, Unit


@dataclass(frozen=True)
class Offer:
    project: Project
    obstacles: list[Problem]

    @property
    def price(self) -> str:
        return building.points(self.project.cost, self.project.estate.book)

    @property
    def spends(self) -> str:
        return building.points(self.project.spends, self.project.estate.book)

    @property
    def needs(self) -> list[str]:
        """Without the name, which the offer's row has just given."""
        own = (each for each in self.obstacles if each.rule != "domain-limit")
        return [each.message.split(": ", 1)[-1] for each in own]

    @property
    def no_room(self) -> str:
        """The same for the whole list, so it is said once."""
        return next((each.message for each in self.obstacles if each.rule == "domain-limit"), "")

    @property
    def profile(self) -> units.Profile | None:
        return units.profile(self.project.unit) if self.project.unit else None


@dataclass(frozen=True)
class Offers:
    house: House
    estate: Estate
    is_gift: bool = False

    def of(self, project: Project) -> Offer:
        project = replace(project, is_gift=self.is_gift)
        # The choice is made in the same tap.
        found = (each for each in project.obstacles if each.rule != "choice")
        return Offer(project, validation.unwaived(self.house, found))

    def of_kind(self, kind: Kind, domain: str = "") -> list[Offer]:
        """Those within reach first."""
        every = self.estate.book.holdings.values()
        entries = (each for each in every if each.kind == kind and not each.is_hidden)
        offers = (self.of(building.new(self.estate, each, domain=domain)) for each in entries)
        return sorted(offers, key=lambda offer: bool(offer.obstacles))

    def enlarging(self, old: Holding) -> list[Offer]:
        entries = building.larger(old.entry, self.estate.book) if old.is_finished else []
        return [self.of(building.enlarged(self.estate, old, each)) for each in entries]

    def first_unit(self) -> Offer:
        """What the form for a unit shows before anything is picked."""
        book = self.estate.book
        unit = Unit(next(iter(book.trainings.values())), (next(iter(book.unit_types.values())),))
        return self.of(building.new(self.estate, book.holdings["unit"], unit=unit))
