"""A campaign's people as one seat may know them, read in three queries."""

from collections import defaultdict
from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Self
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from campaigns.models import Campaign, Seat, Subject, known_to
from campaigns.models.subjects import TINTS, State
from campaigns.pictures.initials import initials
from families import kinds, sheets
from families.models import Marriage, Person, Wardship
from rules.kinship import Couple, Kinship, Member, Ward

PARENTS = ("father", "mother", "true_father", "true_mother")


def people_known_to(seat: Seat, through: str = "") -> Q:
    """A filter for the people whom a seat may know of, or for rows `through` one."""
    ours = Q(**{f"{through}campaign_id": seat.campaign_id})
    return ours if seat.is_narrator else ours & Q(**{f"{through}is_hidden": False})


def knows_of_a_family(seat: Seat) -> bool:
    """Whether the seat's tree has a parent or a marriage on it, in one query."""
    wed = Marriage.objects.filter(people_known_to(seat, "second__"), first=OuterRef("pk"))
    related = people_known_to(seat, "father__") | people_known_to(seat, "mother__") | Exists(wed)
    return Person.objects.filter(people_known_to(seat), related).exists()


@dataclass(frozen=True)
class Relative(Member):
    """`{% face %}` draws one. A sheet or a house that the seat does not know of is left out."""

    campaign_id: UUID | None = None
    note: str = ""
    is_hidden: bool = False
    sheet: Subject | None = None
    house: Subject | None = None  # That they were born to.
    portrait_id: UUID | None = None

    @property
    def pk(self) -> UUID:
        return self.id

    @property
    def is_known(self) -> bool:
        return not self.is_hidden

    @property
    def is_stored(self) -> bool:
        """False for a sheet that only stands in, having no person yet."""
        return not (self.sheet and self.sheet.pk == self.id)

    @property
    def initials(self) -> str:
        return initials(self.name)

    @property
    def tint(self) -> int:
        return self.sheet.tint if self.sheet else self.id.int % TINTS


@dataclass(frozen=True)
class Kin(Kinship[Relative]):
    """For a player: no hidden person, no true parent, and no birth year from a closed sheet."""

    @classmethod
    def of(cls, seat: Seat, around: UUID | None = None) -> Self:
        """`around` may be a sheet that has no person yet. It then stands in, under its own id."""
        rows = list(_rows(seat.campaign).filter(people_known_to(seat)))
        if around and not any(around in (each.pk, each.sheet_id) for each in rows):
            waiting = Subject.objects.filter(known_to(seat), sheets.CAN_JOIN, pk=around)
            rows += [
                sheets.draft_person(each, pk=each.pk) for each in waiting if sheets.is_person(each)
            ]
        return cls._read(seat.campaign, rows, sees_all=seat.is_narrator)

    @classmethod
    def tied_to(cls, person: UUID, seat: Seat) -> Self:
        """Only those whom births, marriages and wardships connect to one person, however far."""
        rows = _rows(seat.campaign).filter(pk__in=_tied_to(person, seat.campaign))
        known = rows.filter(people_known_to(seat))
        return cls._read(seat.campaign, known, sees_all=seat.is_narrator)

    @classmethod
    def whole(cls, campaign: Campaign) -> Self:
        """With every secret, for the rules. Never show it to a player."""
        return cls._read(campaign, _rows(campaign), sees_all=True)

    @classmethod
    def public(cls, campaign: Campaign) -> Self:
        """What the players know, whoever asks."""
        return cls._read(campaign, _rows(campaign).filter(is_hidden=False), sees_all=False)

    @classmethod
    def _read(cls, campaign: Campaign, rows: Iterable[Person], *, sees_all: bool) -> Self:
        known = {each.pk: each for each in rows}
        marriages = Marriage.objects.filter(first__campaign=campaign)
        wardships = Wardship.objects.filter(ward__campaign=campaign).order_by("since", "pk")
        return cls(
            {pk: _relative(each, known, sees_all) for pk, each in known.items()},
            tuple(
                Couple(each.pk, each.first_id, each.second_id, each.year, each.is_ended)
                for each in marriages
                if each.first_id in known and each.second_id in known
            ),
            tuple(
                Ward(each.pk, each.ward_id, each.guardian_id, each.since)
                for each in wardships
                if each.ward_id in known and each.guardian_id in known
            ),
            campaign.year,
        )

    def find(self, pk: UUID) -> Relative | None:
        """By their own id, or their sheet's."""
        return self.people.get(pk) or self._by_sheet.get(pk)

    def age_shown(self, one: UUID) -> int | None:
        """As on their sheet, which may count a birthday before the year turns. One more query."""
        age = self.age(one)
        return None if age is None else age + self.is_aged_early(one)

    def is_aged_early(self, one: UUID) -> bool:
        """Then their age is one more than their year of birth makes it, until the year turns."""
        sheet = self[one].sheet
        return bool(sheet and sheet.pk in self._aged)

    def kept_by(self, seat: Seat) -> set[UUID]:
        """Whom the seat may change: its characters' families and houses, less others' sheets."""
        if seat.is_narrator:
            return set(self.people)
        own = {each.id for each in self.party if each.sheet and each.sheet.player_id == seat.pk}
        family = {pk for each in own for pk in self.family(each)}
        return own | {pk for pk in family | self._of_their_houses(own) if not self[pk].sheet}

    def _of_their_houses(self, own: set[UUID]) -> set[UUID]:
        """Those born to an open house that one of these was born or married to, with spouses."""
        couples = (each for pk in own for each in (self[pk], *self.spouses(pk)))
        houses = {each.house for each in couples if each.house and each.house.is_open}
        born = {each.id for each in self.people.values() if each.house in houses and not each.sheet}
        return born | {each.id for pk in born for each in self.spouses(pk)}

    @cached_property
    def players_families(self) -> set[UUID]:
        """The families of all the players' characters, and those born to an open house."""
        housed = [each for each in self.people.values() if each.house and each.house.is_open]
        return {pk for each in (*self.party, *housed) for pk in self.family(each.id)}

    @cached_property
    def party(self) -> list[Relative]:
        return [each for each in self.people.values() if each.sheet and each.sheet.is_in_party]

    @cached_property
    def _aged(self) -> set[UUID]:
        playing = [e.sheet for e in self.people.values() if e.sheet and e.sheet.in_play]
        return {
            pk
            for name, kind in kinds.SHEETS.items()
            for pk in kind.have_aged([each.pk for each in playing if each.kind == name])
        }

    @cached_property
    def _by_sheet(self) -> dict[UUID, Relative]:
        return {each.sheet.pk: each for each in self.people.values() if each.sheet}


def _rows(campaign: Campaign) -> QuerySet[Person]:
    rows = Person.objects.filter(campaign=campaign).select_related("sheet", "house")
    return rows.defer("sheet__entry", "house__entry")


def _tied_to(person: UUID, campaign: Campaign) -> set[UUID]:
    people = Person.objects.filter(campaign=campaign).order_by()
    pairs = [
        *(people.exclude(**{parent: None}).values_list("pk", parent) for parent in PARENTS),
        Marriage.objects.filter(first__campaign=campaign).order_by().values_list("first", "second"),
        Wardship.objects.filter(ward__campaign=campaign).order_by().values_list("ward", "guardian"),
    ]
    near = defaultdict(set)
    for one, other in pairs[0].union(*pairs[1:]):
        near[one].add(other)
        near[other].add(one)
    found, newest = {person}, {person}
    while newest := {each for pk in newest for each in near[pk]} - found:
        found |= newest
    return found


def _relative(row: Person, known: Container[UUID], sees_all: bool) -> Relative:
    def shown(subject: Subject | None) -> Subject | None:
        is_shown = subject and subject.state != State.ABANDONED and (sees_all or subject.is_known)
        return subject if is_shown else None

    # An age is one of a sheet's numbers.
    sheet = shown(row.sheet)
    is_closed = sheet and not (sees_all or sheet.is_open)
    return Relative(
        id=row.pk,
        name=row.name,
        sex=row.sex,
        born=None if is_closed else row.born,
        is_dead=row.is_dead,
        died=row.died,
        father=row.father_id if row.father_id in known else None,
        mother=row.mother_id if row.mother_id in known else None,
        true_father=row.true_father_id if sees_all else None,
        true_mother=row.true_mother_id if sees_all else None,
        is_bastard=row.is_bastard,
        campaign_id=row.campaign_id,
        note=row.note,
        is_hidden=row.is_hidden,
        sheet=sheet,
        house=shown(row.house),
        portrait_id=row.portrait_id,
    )
