"""Siege engines and equipment: who can have a piece, and what it costs."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.sifrp.catalog.sieges import SiegeEquipment
from rules.sifrp.warfare.field import Field, Troops

ENGINES_A_CREW = 4
NOT_ON_FOOT = ("cavalry", "warships")


@dataclass(frozen=True)
class Piece:
    key: str
    kind: SiegeEquipment
    unit: str
    number: int = 1
    damage: int = 0
    is_lost: bool = False
    used_in: int = 0  # The latest round.

    def __str__(self) -> str:
        return f"{self.kind} {self.number}" if self.number > 1 else self.kind.name

    @property
    def health(self) -> int:
        return max(self.kind.health - self.damage, 0)


def why_not_equip(field: Field, unit: Troops, kind: SiegeEquipment, pieces: Iterable[Piece]) -> str:
    own = [each.kind for each in pieces if each.unit == unit.key and not each.is_lost]
    types = field.book.unit_types
    if not unit.is_on_the_field:
        return f"{unit} is out of the battle."
    if kind.crew and not unit.is_of_type(kind.crew):
        return f"{kind} needs a crew of {types[kind.crew]}."
    if kind.is_for_foot and unit.is_of_type(*NOT_ON_FOOT):
        return f"{kind} is only for a unit on foot."
    if kind.helpers and not helpers(field, unit, kind):
        return f"{kind} needs a second unit on its side, of {types[kind.helpers]}."
    if kind.is_engine and sum(each.is_engine for each in own) >= ENGINES_A_CREW:
        return f"{unit} already crews {ENGINES_A_CREW} engines, which is the most."
    if not kind.is_engine and kind in own:
        return f"{unit} already has that: {kind}."
    if kind.defense and (shelter := next((each for each in own if each.defense), None)):
        return f"{unit} is already inside its {shelter}."
    return ""


def helpers(field: Field, unit: Troops, kind: SiegeEquipment) -> list[Troops]:
    return [
        each
        for each in field.units.values()
        if each.side == unit.side
        and each.key != unit.key
        and each.is_on_the_field
        and each.is_of_type(kind.helpers)
    ]


def price(kind: SiegeEquipment, bought: int) -> dict[str, int]:
    """Of one more, for a house that has bought so many for this battle."""
    return {} if kind.is_paid_by_use or bought % kind.serves else kind.cost
