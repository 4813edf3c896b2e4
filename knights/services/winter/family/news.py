"""What the Family step gathers as it goes, before the tree is changed."""

from collections.abc import Callable
from dataclasses import dataclass, field
from uuid import UUID

from campaigns.models import Seat
from dice.core.source import Dice
from dice.core.typed import for_the_rest
from families.models import Person
from knights.services.winter.family.household import Household
from knights.services.winter.step import Step
from rules.pendragon.family import children
from rules.pendragon.table_rolls import TableRoll


@dataclass
class News:
    step: Step
    household: Household
    sentences: list[str] = field(default_factory=list)  # What has no log entry of its own.
    lines: list[str] = field(default_factory=list)  # For the winter's page, as are the `deaths`.
    deaths: list[str] = field(default_factory=list)
    # Each logs itself. They wait until the dice are in the log.
    deeds: list[Callable[[], object]] = field(default_factory=list)
    rolls: list[TableRoll] = field(default_factory=list)
    rolled_for: list[UUID] = field(default_factory=list)
    added: list[UUID] = field(default_factory=list)

    @property
    def by(self) -> Seat:
        return self.step.ledger.by

    @property
    def dice(self) -> Dice:
        return self.step.dice

    def say(self, sentence: str) -> None:
        self.sentences.append(sentence)
        self.lines.append(sentence)

    def new_child(self, born: int) -> Person:
        """Unsaved, and of the sex that a die gives."""
        sex, thrown = children.roll_sex(for_the_rest(self.dice))
        child = self.new_person(sex, born)
        self.rolls.append(TableRoll(f"Sex of {child}", thrown, child.get_sex_display()))
        return child

    def new_person(self, sex: str, born: int) -> Person:
        """Unsaved. The page then offers to rename them."""
        person = self.household.new_person(sex, born=born)
        self.added.append(person.pk)
        return person


def household_of(step: Step) -> Household:
    return Household(step.progress, step.ledger.sheet, step.ledger.by)
