"""Which family the tree's page is about."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self
from uuid import UUID

from django.db.models import Q

from campaigns.models import Seat, State, Subject, known_to
from campaigns.models.subjects import HAS_PLAYED, PARTY, is_listed
from campaigns.text import by_name
from families import sheets
from families.kin import Kin, Relative
from families.tree import choosing
from families.tree.households import NEXT_IN_LINE, RESIDENTS, Resident


@dataclass(frozen=True)
class Scope:
    title: str
    people: Sequence[UUID]  # The most central first.
    of: UUID | None = None  # The person or the house. Without one, it is everyone.
    opens_on: UUID | None = None


@dataclass(frozen=True)
class Families:
    """All that one seat may see on the tree."""

    seat: Seat
    kin: Kin
    houses: Mapping[UUID, Subject]
    residents: Mapping[UUID, Resident]  # By person.
    stored: Kin  # With nobody standing in, and nobody left off the tree.

    @classmethod
    def of(cls, seat: Seat, asked: UUID | None) -> Self:
        """The party, and the members of a house that is asked for, need not have a person yet."""
        kin = Kin.of(seat, asked)
        game = seat.campaign.game
        residents = list(RESIDENTS[game](seat)) if game in RESIDENTS else []
        members = [each.who for each in residents if each.house.pk == asked]
        joining = sheets.CAN_JOIN & (PARTY | Q(pk__in=members)) & Q(state=State.APPROVED)
        shared = Q(is_shared=True, state__in=HAS_PLAYED)
        subjects = Subject.objects.filter(known_to(seat), is_listed(), joining | shared)
        houses, people = {}, _listed(kin, seat, {asked, *members})
        for each in subjects.defer("entry"):
            if each.is_shared:
                houses[each.pk] = each
            else:
                people.setdefault(each.pk, _standing_in(each))
        stored = replace(kin, people={pk: e for pk, e in kin.people.items() if e.is_stored})
        kin = replace(kin, people=people)
        # As plain subjects, like the houses in `kin`: a `House` is never equal to one.
        living = {
            person.id: replace(each, house=houses[each.house.pk])
            for each in residents
            if each.house.pk in houses and (person := kin.find(each.who))
        }
        return cls(seat, kin, houses, living, stored)

    def scope(self, pk: UUID) -> Scope | None:
        if person := self.kin.find(pk):
            people = choosing.around(self.kin, person.id)
            return Scope(f"Family of {person}", people, person.id, person.id)
        if house := self.houses.get(pk):
            born = {each.id for each in self.kin.people.values() if each.house == house}
            household = {who for who, each in self.residents.items() if each.house == house}
            people = choosing.of_a_house(self.kin, born, household)
            heads = [each for each in people if each in household and self.is_head(each)]
            return Scope(house.name, people, pk, self._first_of(people, heads))
        return None

    def everyone(self) -> Scope:
        people = choosing.everyone(self.kin)
        return Scope("Everyone", people, None, self._first_of(people, []))

    def at_first(self) -> Scope:
        """A player's own family, or else the party's house, or a family in the party."""
        near = choosing.neighbours(self.kin)
        related = [each.id for each in self.party if near[each.id]]
        homes = [self.residents[each.id].house.pk for each in self.party if self.home_of(each.id)]
        own = [each for each in related if each in self.own]
        late = [e.id for e in self.departed if e.sheet and e.sheet.player_id == self.seat.pk]
        for pk in (*own, *homes, *([] if self.own else late), *related, *self.own):
            if scope := self.scope(pk):
                return scope
        return self.everyone()

    def home_of(self, person: UUID) -> Subject | None:
        return self.residents[person].house if person in self.residents else None

    def house_of(self, person: UUID) -> Subject | None:
        """Whose arms they bear: the house that they were born to, or else the one they live in."""
        return self.kin[person].house or self.home_of(person)

    def is_head(self, person: UUID) -> bool:
        is_living = not self.kin[person].is_dead
        return is_living and person in self.residents and self.residents[person].is_head

    def next_in_line(self, scope: Scope) -> UUID | None:
        """In the house that the view is of, or where the one whom it opens on lives."""
        house = self.houses.get(scope.of) if scope.of else None
        house = house or (self.home_of(scope.opens_on) if scope.opens_on else None)
        find = NEXT_IN_LINE.get(self.seat.campaign.game)
        who = find(self.seat, house.pk, self.stored) if find and house else None
        return heir.id if who and (heir := self.kin.find(who)) else None

    @property
    def has_secrets(self) -> bool:
        """Whether the players' tree could lack anything that this one has."""
        people = self.kin.people.values()
        subjects = [*self.houses.values(), *(e for p in people for e in (p.sheet, p.house) if e)]
        is_closed = not all(each.is_open for each in subjects)
        is_secret = any(each.is_hidden or each.true_parent_ids for each in people)
        return self.seat.is_narrator and (is_closed or is_secret)

    @cached_property
    def departed(self) -> list[Relative]:
        """For each family that has nobody left in the party, its youngest who was in it."""
        covered = {pk for each in self.party for pk in self.kin.blood(each.id)}
        found = []
        for each in reversed(self.kin.party):
            has_left = each.sheet and each.sheet.state in (State.DEAD, State.RETIRED)
            if has_left and each.id not in covered and len(self.kin.family(each.id)) > 1:
                found.append(each)
                covered |= self.kin.blood(each.id)
        return found

    @cached_property
    def party(self) -> list[Relative]:
        people = self.kin.people.values()
        return by_name(e for e in people if e.sheet and e.sheet.is_in_party and e.sheet.in_play)

    @cached_property
    def own(self) -> list[UUID]:
        return [e.id for e in self.party if e.sheet and e.sheet.player_id == self.seat.pk]

    @cached_property
    def choices(self) -> list[Subject | Relative]:
        """The houses that have people, the party, and the families that it has left."""
        peopled = {self.house_of(pk) for pk in self.kin.people}
        houses = by_name(each for each in self.houses.values() if each in peopled)
        return [*houses, *self.party, *by_name(self.departed)]

    def _first_of(self, people: Sequence[UUID], heads: Sequence[UUID]) -> UUID | None:
        """Someone who matters, and if possible someone with a family."""
        shown, near = set(people), choosing.neighbours(self.kin)
        wanted = (*self.own, *heads, *(each.id for each in self.party), *people)
        return min((e for e in wanted if e in shown), key=lambda pk: not near[pk], default=None)


def _listed(kin: Kin, seat: Seat, wanted: set[UUID | None]) -> dict[UUID, Relative]:
    """For a player, an NPC joins the tree by a known relative, or a secret one would show."""
    near = choosing.neighbours(kin)
    return {
        pk: each
        for pk, each in kin.people.items()
        if seat.is_narrator
        or near[pk]
        or not each.sheet
        or each.sheet.is_in_party
        or not each.sheet.has_played
        or wanted & {pk, each.sheet.pk}
    }


def _standing_in(sheet: Subject) -> Relative:
    return Relative(
        id=sheet.pk,
        name=sheet.name,
        campaign_id=sheet.campaign_id,
        is_hidden=not sheet.is_known,
        sheet=sheet,
        portrait_id=sheet.portrait_id,
    )
