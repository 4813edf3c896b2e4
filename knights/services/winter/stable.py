"""The Stable step of a winter: each horse's survival, and the squires who go and come."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.text import capfirst

from campaigns.ledger import save_all
from campaigns.models import Event
from campaigns.models.seats import MONTHS_IN_A_YEAR
from campaigns.problems import Refusal
from campaigns.services.drafts import text_version
from campaigns.words import counted, listed
from knights.ledger import KnightLedger
from knights.models import Belonging
from knights.services.winter.step import Step
from knights.services.year import Progress
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.winter import stable
from rules.pendragon.winter.economy import OLDEST

HORSE, SQUIRE = Belonging.Kind.HORSE, Belonging.Kind.SQUIRE


@dataclass(frozen=True)
class Stable:
    """What the step will roll for and do. The page shows it first."""

    progress: Progress
    book: Rulebook
    month: int

    @cached_property
    def rows(self) -> list[Belonging]:
        return list(self.progress.knight.belongings.filter(kind__in=(HORSE, SQUIRE)))

    @property
    def horses(self) -> list[Belonging]:
        return [each for each in self.rows if each.kind == HORSE]

    @property
    def squires(self) -> list[Belonging]:
        """A row comes once for each squire in it."""
        return [each for each in self.rows if each.kind == SQUIRE for _ in range(each.quantity)]

    def age_of(self, row: Belonging) -> int:
        if row.kind == HORSE:
            return stable.horse_age(row.age, self.book)
        if row.age is not None:
            return row.age
        year = self.month // MONTHS_IN_A_YEAR
        return min(stable.first_squire_age(row.number, row.note, year, self.book), OLDEST)

    def modifier_of(self, horse: Belonging) -> int:
        return stable.horse_modifier(self.age_of(horse), self.progress.living, self.book)

    @cached_property
    def changes(self) -> stable.Squires:
        ages = [self.age_of(each) for each in self.squires]
        return stable.squires(ages, self.progress.living, self.book)

    @property
    def departures(self) -> list[str]:
        squires, name = self.squires, self.progress.living.name
        of_age = dict.fromkeys(squires[place] for place in self.changes.of_age)
        said = [f"{capfirst(_called(each))} is {self.age_of(each)}, and leaves." for each in of_age]
        if dismissed := [squires[place] for place in self.changes.dismissed]:
            said.append(
                f"{name} living cannot keep {listed(map(_called, dict.fromkeys(dismissed)))}."
            )
        return said

    @property
    def version(self) -> str:
        horses = [(each.pk, each.quantity, self.modifier_of(each)) for each in self.horses]
        return text_version(repr((horses, [each.pk for each in self.squires], self.changes)))


def roll(
    step: Step, note: str = "", *, squire: str = "", takes_squire: bool = False, shown: str = ""
) -> Event:
    """`squire` names the first who comes. `takes_squire` asks for one besides any replacement."""
    ledger = step.ledger
    held = Stable(step.progress, ledger.book, ledger.by.campaign.month)
    if shown and shown != held.version:
        raise Refusal("The horses or squires have changed. Check them, and try again.")
    takes_squire = takes_squire or bool(squire and not held.changes.replacements)
    if takes_squire and not held.changes.room:
        raise Refusal("This winter’s standard of living keeps no more squires.")
    _give_ages(held, ledger)
    rolls, losses = [], 0
    for horse in held.horses:
        thrown, lost = stable.roll_for_horses(
            horse.name, horse.quantity, held.modifier_of(horse), held.book, step.dice
        )
        rolls += thrown
        if lost:
            losses += lost
            ledger.lose(horse.name, horse, lost)
    horses = f"{counted(losses, 'horse')} lost" if losses else "every horse survives"
    said = [f"Stable: {horses if rolls else 'no horses'}.", *held.departures]
    squires = held.squires
    for place in (*held.changes.of_age, *held.changes.dismissed):
        ledger.lose(squires[place].name, squires[place])
    for count in range(held.changes.replacements + takes_squire):
        said.append(_take_squire(ledger, "" if count else squire))
    return step.record(" ".join(said), rolls, note)


def _called(squire: Belonging) -> str:
    return "the squire" if squire.name == SQUIRE.label else squire.name


def _give_ages(held: Stable, ledger: KnightLedger) -> None:
    """From now on they have birthdays, so an age written any other way would go out of date."""
    ageless = [each for each in held.rows if each.age is None]
    for each in ageless:
        each.age = held.age_of(each)
        if each.kind == SQUIRE:
            each.number, each.note = None, stable.without_age(each.note)
    save_all(ageless, by=ledger.by)


def _take_squire(ledger: KnightLedger, name: str) -> str:
    """With the skills of a new knight's squire."""
    notes = (each.note for each in ledger.book.roles["knight"].kit if each.kind == SQUIRE)
    row = Belonging(
        knight=ledger.knight,
        kind=SQUIRE,
        name=name or SQUIRE.label,
        note=stable.without_age(next(notes, "")),
        age=ledger.book.figures["squire-first-age"].value,
    )
    ledger.gain(row.name, row)
    return f"{name or 'A new squire'}, aged {row.age}, enters service."
