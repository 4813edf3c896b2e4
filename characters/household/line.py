"""A house's line of succession: the tree's by custom, as the Narrator has changed it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from campaigns.models import State
from characters.household.members import HouseholdMember
from families.kin import Kin
from houses.models import House, LinePlace, Post
from rules import succession
from rules.kinship import FEMALE
from rules.sifrp.houses import heirs

NAMED = "Named by the Narrator"
PASSED_OVER = "Passed over"


@dataclass(frozen=True)
class Claimant:
    member: HouseholdMember
    reason: str
    is_passed_over: bool = False  # By the Narrator, who can put them back.
    can_be_named: bool = True


def by_custom(house: House, kin: Kin, head: UUID | None, *, sons_first: bool) -> succession.Line:
    if not head or head not in kin:
        return succession.Line()
    return succession.line_of(
        kin,
        head,
        sons_first=sons_first,
        is_of_the_house=lambda each: each.house.pk == house.pk if each.house else None,
    )


@dataclass(frozen=True)
class SuccessionLine:
    """Made only of what one view of the tree holds, so that no gap betrays a hidden person."""

    custom: succession.Line
    members: Sequence[HouseholdMember]  # All but the Head.
    places: Sequence[LinePlace]
    ranks: Mapping[HouseholdMember, int]  # Of the holdings that name their heirs.
    sons_first: bool

    @cached_property
    def order(self) -> list[HouseholdMember]:
        """An Heir who is not on the tree leads, and other such heirs come last."""
        named = [each for each in self.members if each.is_heir and each not in self._births]
        named.sort(key=lambda each: self.ranks.get(each, heirs.OTHER + 1))
        leading = [each for each in named if each.has_heir_benefit and each.post != Post.HEIR]
        line = [*leading, *self.customary, *named, *self.ranks]
        kept = [e for e in line if e in self.ranks or e not in self._passed_over]
        first = list(filter(self.can_be_named, self.placed))
        # A second child keeps their holding, but does not pass an elder's children by it.
        ranks = {e: n for e, n in self.ranks.items() if n == heirs.FIRST or e not in self.customary}
        return heirs.arranged(list(filter(self.can_be_named, kept)), first, ranks)

    @cached_property
    def customary(self) -> list[HouseholdMember]:
        """Before the Narrator changes anything."""
        claimed = (self._by_person[each.id] for each in self.custom.claims)
        return [each for each in claimed if self.can_be_named(each) and not _why_no_claim(each)]

    @cached_property
    def placed(self) -> list[HouseholdMember]:
        return [member for member, row in self._rows.items() if row.place]

    @property
    def is_changed(self) -> bool:
        """Whether going back to custom would change the order."""
        expected = self.customary
        order = [e for e in self.order if e in expected or e in self.placed or e in self.ranks]
        return bool(expected) and order[: len(expected)] != expected

    @cached_property
    def claimants(self) -> list[Claimant]:
        return [Claimant(each, self._reason(each)) for each in self.order]

    @cached_property
    def left_out(self) -> list[Claimant]:
        others = dict.fromkeys([*self._births, *self._passed_over])
        return [self._left_out(e) for e in others if e not in self.order and not e.is_dead]

    @staticmethod
    def can_be_named(member: HouseholdMember) -> bool:
        """Someone who is back in the builder keeps their place."""
        if member.has_left or (member.character and member.character.state == State.ARCHIVED):
            return False
        return not (member.sheet and heirs.vow_against_inheriting(member.sheet))

    def fill(self, holdings: Mapping[UUID, int]) -> dict[UUID, UUID]:
        """The key of whoever fills each holding. An heir written in with no Influence stays so."""
        entitled = {*self.customary, *self.placed} - set(self.ranks)
        first = self.order[0].relative if self.order else None
        has_heiress = bool(self.sons_first and first and first.sex == FEMALE)
        taken = set(self.order) - entitled
        found = heirs.filled(
            sorted(self.order, key=self._waits), taken, holdings, has_heiress=has_heiress
        )
        return {holding: member.key for holding, member in found.items()}

    def _waits(self, member: HouseholdMember) -> bool:
        """For a holding, behind a parent who is in line too."""
        parents = member.relative.parent_ids if member.relative else ()
        is_behind = any(self._by_person.get(each) in self.order for each in parents)
        return is_behind and member not in self.placed

    def _reason(self, member: HouseholdMember) -> str:
        birth, later = self._births.get(member), self.order[self.order.index(member) + 1 :]
        if member in self.customary:
            elders = self.customary[: self.customary.index(member)]
            return f"{birth}. {NAMED}" if set(elders) & set(later) else str(birth)
        if birth:
            return f"{birth}. {NAMED}"
        is_by_benefit = member.has_heir_benefit and member not in self.placed
        return "Has the benefit Heir" if is_by_benefit else NAMED

    def _left_out(self, member: HouseholdMember) -> Claimant:
        birth, why = self._births.get(member), _why_no_claim(member)
        if row := self._passed_over.get(member):
            why = f"{PASSED_OVER}: {row.reason}" if row.reason else PASSED_OVER
        elif why and member.hides_numbers:
            why = PASSED_OVER  # The reason is on a sheet that the reader cannot see.
        elif member.character and not member.character.in_play:
            why = why or member.character.get_state_display()
        reason = ". ".join(filter(None, [birth, why]))
        return Claimant(member, reason, bool(row), self.can_be_named(member))

    @cached_property
    def _by_person(self) -> dict[UUID, HouseholdMember]:
        return {each.relative.id: each for each in self.members if each.relative}

    @cached_property
    def _births(self) -> dict[HouseholdMember, str]:
        claims = (*self.custom.claims, *self.custom.bastards)
        return {self._by_person[each.id]: each.reason for each in claims}

    @cached_property
    def _rows(self) -> dict[HouseholdMember, LinePlace]:
        known = (row for row in self.places if row.person_id in self._by_person)
        return {self._by_person[row.person_id]: row for row in known}

    @cached_property
    def _passed_over(self) -> dict[HouseholdMember, LinePlace]:
        return {member: row for member, row in self._rows.items() if not row.place}


def _why_no_claim(member: HouseholdMember) -> str:
    return heirs.why_no_claim(member.sheet) if member.sheet else ""
