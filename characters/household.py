"""A house's people: its characters, and those who are only names, as one list."""

from dataclasses import dataclass, replace
from functools import cached_property
from uuid import UUID

from django.db.models import Q

from campaigns.models import Audience, Seat, State, Subject, known_to
from campaigns.problems import Refusal
from campaigns.text import fold
from characters.models import SHEET_ROWS, Character
from houses.models import House, HouseHolding, Person, Post
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.houses.household import heir_status
from rules.sifrp.rulebook import Rulebook


def audience(*named: Subject | None) -> str:
    """For an event that names others besides its own subject, and has none of their numbers."""
    return Audience.SECRET if any(each and not each.is_known for each in named) else Audience.PUBLIC


def audience_of_numbers(subject: Subject) -> str:
    """For an event that tells of another subject's numbers."""
    return Audience.PUBLIC if subject.is_open else Audience.SECRET


@dataclass(frozen=True, eq=False)
class HouseholdMember:
    """A name, a character, or a name that is linked to a character."""

    person: Person | None = None
    character: Character | None = None
    sheet: Sheet | None = None
    holding: HouseHolding | None = None  # An heir's, where the Narrator has not linked one.
    hides_numbers: bool = False  # The reader knows the character, but cannot see the sheet.

    def __str__(self) -> str:
        return str(self.character or self.person or self.holding)

    @property
    def key(self) -> UUID:
        either = self.character or self.person or self.holding
        assert either
        return either.pk

    @property
    def has_left(self) -> bool:
        return bool(self.character and self.character.state in (State.DEAD, State.RETIRED))

    @property
    def is_present(self) -> bool:
        return not self.character or self.character.in_play

    @property
    def is_closed(self) -> bool:
        """Whether they have a sheet that players cannot see."""
        return bool(self.character and not self.character.is_open)

    @property
    def post(self) -> str:
        if self.holding:
            return Post.HEIR
        return self.person.post if self.person else ""

    @property
    def is_heir(self) -> bool:
        return self.post == Post.HEIR or (self.holds("heir") and not self.holds("head"))

    @property
    def own_status(self) -> int | None:
        """Of a name, only what the Narrator has given it."""
        if self.hides_numbers:
            return None
        if self.sheet:
            return self.sheet.rank("status")
        return self.person.status if self.person else None

    def holds(self, station: str) -> bool:
        return bool(self.sheet and self.sheet.has_station(station))


def _meant_by(name: str, among: list[HouseholdMember]) -> HouseholdMember | None:
    """`Edda` also means an heir called Lady Edda Varrow. No name means a character with Heir."""
    if not name:
        # An heir whom the Narrator wrote in with no Influence invested stays so.
        return next((each for each in among if each.is_heir and each.post != Post.HEIR), None)
    words = set(fold(name).split())
    same = (each for each in among if fold(str(each)) == fold(name))
    longer = (each for each in among if each.is_heir and words <= set(fold(str(each)).split()))
    return next(same, None) or next(longer, None)


class Household:
    """A snapshot, as one seat may know it: make a new one after a change."""

    def __init__(self, house: House, seat: Seat, book: Rulebook) -> None:
        self.house, self.seat, self.book = house, seat, book
        self.estate = house.estate(book)

    @cached_property
    def everyone(self) -> list[HouseholdMember]:
        people = list(self.house.people.all())
        linked = {each.character_id: each for each in people if each.character_id}
        played = Q(house=self.house, state__in=[State.APPROVED, State.DEAD, State.RETIRED])
        characters = Character.objects.filter(known_to(self.seat), played | Q(pk__in=linked))
        loaded = characters.select_related("player__account").prefetch_related(*SHEET_ROWS)
        found = [
            HouseholdMember(
                linked.get(each.pk),
                each,
                each.sheet(self.book),
                hides_numbers=not (each.is_open or self.seat.is_narrator),
            )
            for each in loaded
        ]
        shown = {each.person for each in found}
        return self._with_heirs(
            [*found, *(HouseholdMember(each) for each in people if each not in shown)]
        )

    def _with_heirs(self, everyone: list[HouseholdMember]) -> list[HouseholdMember]:
        """Links each heir's holding that the Narrator has not: by its name, or else by Heir."""
        taken = {each.person.holding_id for each in everyone if each.person}
        rows = [row for row in self.heir_holdings.values() if row.pk not in taken]
        for row in sorted(rows, key=lambda row: not row.name):
            free = [each for each in everyone if self._could_be_linked(each)]
            if heir := _meant_by(row.name, free):
                everyone[everyone.index(heir)] = replace(heir, holding=row)
            elif row.name:
                everyone.append(HouseholdMember(holding=row))
        return everyone

    def _could_be_linked(self, member: HouseholdMember) -> bool:
        person, character = member.person, member.character
        if member.holding or member.holds("head") or not member.is_present:
            return False
        if character and not character.is_known and self.house.is_open:
            return False  # The players' page must show the same line of succession.
        return not person or (
            person.post != Post.LORD and person.holding_id not in self.heir_holdings
        )

    @cached_property
    def characters(self) -> list[HouseholdMember]:
        """Those in play."""
        return [each for each in self.everyone if each.character and each.is_present]

    @cached_property
    def head(self) -> HouseholdMember | None:
        """Whoever sits by the benefit; else whoever is named to the seat."""
        seated = (each for each in self.everyone if each.character and each.character.is_head)
        return next(seated, None) or next(iter(self.at(Post.LORD)), None)

    @property
    def head_status(self) -> int:
        """A lord who is only a name has all that Influence allows."""
        return (self.head and self.head.own_status) or self.estate.highest_status

    @cached_property
    def heirs(self) -> list[HouseholdMember]:
        """In the order of their holdings, and then those in whom nothing is invested."""
        order = {key: place for place, key in enumerate(self.heir_holdings)}
        heirs = (each for each in self.everyone if each.is_heir and each is not self.head)
        return sorted(
            (each for each in heirs if each.post == Post.HEIR or each.is_present),
            key=lambda each: order[row.pk] if (row := self.holding_of(each)) else len(order),
        )

    @cached_property
    def heir_holdings(self) -> dict[UUID, HouseHolding]:
        """The dearest first."""
        kinds = [slug for slug, each in self.book.holdings.items() if each.kind == "heir"]
        held = self.house.holdings.filter(entry__slug__in=kinds)
        rows = held.prefetch_related("investments")
        return {row.pk: row for row in sorted(rows, key=lambda row: kinds.index(row.slug))}

    def holding_of(self, member: HouseholdMember) -> HouseHolding | None:
        key = member.person and member.person.holding_id
        return member.holding or (self.heir_holdings.get(key) if key else None)

    def due_to(self, heir: HouseholdMember) -> int:
        """An heir's Status: by the rule, unless the Narrator has named another."""
        return (heir.person and heir.person.status) or heir_status(self.head_status)

    def at(self, post: str) -> list[HouseholdMember]:
        return [each for each in self.everyone if each.post == post]

    def find(self, key: UUID) -> HouseholdMember:
        if not (found := next((each for each in self.everyone if each.key == key), None)):
            raise Refusal(f"That person is not in the household of {self.house}.")
        return found

    def is_steward(self, member: HouseholdMember) -> bool:
        if member.character:
            return member.character.is_steward
        return str(member) == self.house.acting_steward
