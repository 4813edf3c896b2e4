"""The line of succession, on the Household page."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from campaigns.text import by_name
from characters.household import Household, HouseholdMember
from characters.household.line import Claimant
from rules.sifrp.houses import heirs

SHOWN = 6  # The rest are folded.


@dataclass(frozen=True)
class LineRow:
    claimant: Claimant
    number: int | None = None
    above: HouseholdMember | None = None
    holding: str = ""
    age: int | None = None


class LinePage:
    customs = heirs.CUSTOMS.items()

    def __init__(self, people: Household) -> None:
        self.people, self.is_changed = people, people.line.is_changed
        self.custom = heirs.CUSTOMS[people.custom]

    @property
    def first(self) -> list[LineRow]:
        return self._rows[:SHOWN]

    @property
    def later(self) -> list[LineRow]:
        return self._rows[SHOWN:]

    @cached_property
    def left_out(self) -> list[LineRow]:
        return [LineRow(each) for each in self.people.line.left_out]

    @cached_property
    def outsiders(self) -> list[HouseholdMember]:
        """Household and family whom the Narrator could name, though they have no claim."""
        line = self.people.line
        listed = {each.member for each in (*line.claimants, *line.left_out)}
        others = (each for each in line.members if each not in listed and line.can_be_named(each))
        return by_name([*others, *(HouseholdMember(relative=e) for e in self.people.kinsfolk)])

    @property
    def holding_skips_someone(self) -> bool:
        return any(later.holding and not row.holding for row, later in pairwise(self._rows))

    @cached_property
    def _rows(self) -> list[LineRow]:
        people, order = self.people, self.people.line.order
        held = {each.key: row for each in people.heirs if (row := people.holding_of(each))}
        names = {key: people.book.holdings[row.slug].name for key, row in held.items()}
        return [
            LineRow(
                each,
                place + 1,
                order[place - 1] if place else None,
                names.get(each.member.key, ""),
                people.kin.age(each.member.relative.id) if each.member.relative else None,
            )
            for place, each in enumerate(people.line.claimants)
        ]
