"""Writing down a family's past, with one line in the log."""

from campaigns import ledger
from campaigns.models import Seat, Subject
from families.events import TreeEdited
from families.models import Marriage, Person, Wardship
from families.services import people
from families.services.common import tell


class Ancestry:
    """Its years are counted back from today. The caller holds one action."""

    def __init__(self, narrator: Seat) -> None:
        self.narrator, self.year = narrator, narrator.campaign.year

    def add(
        self, name: str, sex: str, born: int, died: int | None = None, **more: object
    ) -> Person:
        person = Person(name=name, sex=sex, born=self.year - born, **more)
        if died is not None:
            person.is_dead, person.died = True, self.year - died
        return people.create(person, self.narrator)

    def change(self, person: Person, **columns: object) -> Person:
        for column, value in columns.items():
            setattr(person, column, value)
        ledger.save(person, by=self.narrator)
        return person

    def of_sheet(self, sheet: Subject, **columns: object) -> Person:
        return self.change(people.person_of(sheet, self.narrator), **columns)

    def wed(self, first: Person, second: Person, ago: int) -> None:
        ledger.save(Marriage(first=first, second=second, year=self.year - ago), by=self.narrator)

    def foster(self, ward: Person, guardian: Person, ago: int) -> None:
        ledger.save(Wardship(ward=ward, guardian=guardian, since=self.year - ago), by=self.narrator)

    def finish(self, whose: str) -> None:
        tell(TreeEdited, f"The family tree of {whose} is written down.", by=self.narrator)
