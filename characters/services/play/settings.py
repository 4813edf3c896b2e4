"""What a roll happens within, such as a scene or the Narrator's call."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from uuid import UUID

from campaigns.models import Event, Seat
from characters.models import Character
from dice.core.tests import Result
from rules.sifrp.character.derived import Derived
from rules.sifrp.rolling.plans import Plan, PreparedRoll, prepare
from rules.sifrp.rulebook import Rulebook


@dataclass(frozen=True)
class Others:
    """The other characters in a roll."""

    opponent: Character | None = None
    healer: Character | None = None


NOBODY = Others()


@dataclass(frozen=True)
class Rolled:
    event: Event  # If it changes an earlier roll, it `follows` that.
    character: Character
    others: Others
    prepared: PreparedRoll
    result: Result


class Setting:
    """As it is, it changes nothing. Each overrides its own part, and is added to `SETTINGS`."""

    def opponents(self, character: Character) -> Iterable[UUID]:
        """Characters who can be rolled against even if they are hidden."""
        return ()

    def target(self, character: Character, test: str, book: Rulebook) -> Character | None:
        """Whom a test is aimed at when the roller names nobody."""
        return None

    def frame(self, character: Character, bare: PreparedRoll, others: Others) -> Plan:
        """The plan, with what the setting settles. `bare` is it prepared as asked."""
        return bare.plan

    def why_not(
        self, character: Character, prepared: PreparedRoll, others: Others, seat: Seat
    ) -> str:
        return ""

    def witness(self, rolled: Rolled, by: Seat) -> None:
        """A roll has been logged."""


SETTINGS: list[Setting] = []


def framed(character: Character, plan: Plan, others: Others, book: Rulebook) -> PreparedRoll:
    """Prepared without its options, in whatever setting the character is in."""
    bare = prepared_for(character, replace(plan, roll_options={}), others, book)
    for setting in SETTINGS:
        if (within := setting.frame(character, bare, others)) != bare.plan:
            bare = bare.but(within)
    return bare


def prepared_for(character: Character, plan: Plan, others: Others, book: Rulebook) -> PreparedRoll:
    return prepare(
        Derived(character.sheet(book)),
        plan,
        opponent=others.opponent.sheet(book) if others.opponent else None,
        healer=others.healer.sheet(book) if others.healer else None,
    )


def show(rolled: Rolled, by: Seat) -> None:
    for setting in SETTINGS:
        setting.witness(rolled, by)
