"""What the Family step gathers as it goes, for its one line in the log."""

from dataclasses import dataclass, field
from uuid import UUID

from campaigns.models import Seat
from dice.core.source import Dice
from families.models import Person
from knights.services.winter.family.household import Household
from knights.services.winter.step import Step
from rules.pendragon.table_rolls import TableRoll


@dataclass
class News:
    step: Step
    household: Household
    sentences: list[str] = field(default_factory=list)
    rolls: list[TableRoll] = field(default_factory=list)
    rolled_for: list[UUID] = field(default_factory=list)
    added: list[UUID] = field(default_factory=list)

    @property
    def by(self) -> Seat:
        return self.step.ledger.by

    @property
    def dice(self) -> Dice:
        return self.step.dice

    def new_person(self, sex: str, name: str = "", born: int | None = None) -> Person:
        """Unsaved. The page then offers to rename them."""
        person = self.household.new_person(sex, name, born)
        self.added.append(person.pk)
        return person


def household_of(step: Step) -> Household:
    return Household(step.progress, step.ledger.sheet, step.ledger.by)
