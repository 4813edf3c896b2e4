"""A house's characters, named people and relatives in line, as one list."""

from dataclasses import replace
from functools import cached_property
from uuid import UUID

from django.db.models import Q

from campaigns.models import Seat, known_to
from campaigns.models.subjects import HAS_PLAYED, NOT_YET_IN_PLAY
from campaigns.problems import Refusal
from campaigns.text import fold
from characters.household.line import SuccessionLine, by_custom
from characters.household.members import HouseholdMember
from characters.models import SHEET_ROWS, Character
from families.kin import Kin, Relative
from houses.models import House, HouseHolding, LinePlace, Post
from rules import succession
from rules.sifrp.houses import heirs
from rules.sifrp.houses.estate import Estate
from rules.sifrp.houses.household import heir_status
from rules.sifrp.rulebook import Rulebook

# Until its first approval, a sheet in the builder changes nothing about its person.
IS_NEW_DRAFT = Q(state__in=NOT_YET_IN_PLAY, was_reopened=False)


class Household:
    """A snapshot, as one seat may know it: make a new one after a change.

    `living` is a person to take for alive, to see what they held when they died.
    `newcomer` is one of the `kinsfolk`, who is about to be given a place in the line.
    `kin` is the seat's, if the caller has read it already.
    """

    def __init__(
        self,
        house: House,
        seat: Seat,
        book: Rulebook,
        *,
        living: UUID | None = None,
        newcomer: UUID | None = None,
        kin: Kin | None = None,
    ) -> None:
        self.house, self.seat, self.book, self._living = house, seat, book, living
        self.custom, self._newcomer, self._kin = house.custom(book), newcomer, kin

    @cached_property
    def estate(self) -> Estate:
        return self.house.estate(self.book)

    @cached_property
    def kin(self) -> Kin:
        return self._with_the_living(self._kin or Kin.of(self.seat))

    @cached_property
    def everyone(self) -> list[HouseholdMember]:
        """The line fills the holdings that name nobody. In an Open house, it is the players'."""
        taken = {self.holding_of(each) for each in self._named}
        free = {pk: self._rank(row) for pk, row in self.heir_holdings.items() if row not in taken}
        filling = self.players_line.fill(free) if free else {}
        rows = {key: self.heir_holdings[pk] for pk, key in filling.items()}
        return [
            replace(each, holding=rows[each.key], follows_the_line=True)
            if each.key in rows
            else each
            for each in self._named
        ]

    @cached_property
    def line(self) -> SuccessionLine:
        """Its members are as they were before it filled any holding: `find` them by key."""
        return self._line(self._by_custom, self._named)

    @cached_property
    def characters(self) -> list[HouseholdMember]:
        """The house's own, in play."""
        return [each for each in self.everyone if self.is_own(each) and each.is_present]

    @cached_property
    def head(self) -> HouseholdMember | None:
        """Whoever sits by the benefit; else whoever is named to the seat."""
        seated = (each for each in self._listed if each.character and each.character.is_head)
        named = (each for each in self._listed if each.post == Post.LORD)
        return next(seated, None) or next(named, None)

    @cached_property
    def last_head(self) -> HouseholdMember | None:
        """From whom the line is counted: the Head, or the one who last left the seat empty."""
        gone = [each for each in self._listed if each.has_left and each.holds("head")]
        gone.sort(key=lambda each: (each.relative and each.relative.died) or self.kin.year)
        return self.head or (gone[-1] if gone else None)

    @property
    def head_status(self) -> int:
        """A lord who is only a name has all that Influence allows."""
        return (self.head and self.head.own_status) or self.estate.highest_status

    @cached_property
    def heirs(self) -> list[HouseholdMember]:
        """In the order of their holdings, and then those in whom nothing is invested."""
        order = {key: place for place, key in enumerate(self.heir_holdings)}
        found = (each for each in self.everyone if each.is_heir and each is not self.head)
        return sorted(
            (e for e in found if e.post == Post.HEIR or (e.is_present and self.is_own(e))),
            key=lambda each: order[row.pk] if (row := self.holding_of(each)) else len(order),
        )

    @cached_property
    def heir_holdings(self) -> dict[UUID, HouseHolding]:
        """The dearest first."""
        held = self.house.holdings.filter(entry__slug__in=self._heir_kinds)
        rows = held.prefetch_related("investments")
        return {row.pk: row for row in sorted(rows, key=self._rank)}

    @cached_property
    def kinsfolk(self) -> list[Relative]:
        """The others alive who were born to the house, or are family to its Head or a spouse."""
        kin, head = self.kin, self.last_head.relative if self.last_head else None
        couple = (head, *kin.spouses(head.id)) if head else ()
        found = {pk for each in couple for pk in kin.family(each.id)}
        found |= {e.id for e in kin.people.values() if e.house and e.house.pk == self.house.pk}
        found -= {each.relative.id for each in self.everyone if each.relative}
        living = (each for each in kin.in_order(found) if not each.is_dead)
        return [each for each in living if not each.sheet or each.sheet.in_play]

    def holding_of(self, member: HouseholdMember) -> HouseHolding | None:
        key = member.position and member.position.holding_id
        return member.holding or (self.heir_holdings.get(key) if key else None)

    def due_to(self, heir: HouseholdMember) -> int:
        """An heir's Status: by the rule, unless the Narrator has named another."""
        return (heir.position and heir.position.status) or heir_status(self.head_status)

    def at(self, post: str) -> list[HouseholdMember]:
        return [each for each in self.everyone if each.post == post]

    def get(self, key: UUID) -> HouseholdMember | None:
        """By the id of their sheet, their post or their person."""
        for each in self.everyone:
            sheet = each.relative and each.relative.sheet
            if key in (each.key, *(e.pk for e in (each.position, each.relative, sheet) if e)):
                return each
        return None

    def find(self, key: UUID) -> HouseholdMember:
        if not (found := self.get(key)):
            raise Refusal(f"That person is not in the household of {self.house}.")
        return found

    def is_own(self, member: HouseholdMember) -> bool:
        """Whether they have a sheet of this house. Someone in its line may have another's."""
        return bool(member.character and member.character.house_id == self.house.pk)

    def is_steward(self, member: HouseholdMember) -> bool:
        if member.character:
            return member.character.is_steward and self.is_own(member)
        return str(member) == self.house.acting_steward

    @cached_property
    def _listed(self) -> list[HouseholdMember]:
        """Those with a post, or a sheet of this house."""
        known = [each for each in self.house.positions.all() if each.name or self.seat.is_narrator]
        linked = {each.character_id: each for each in known if each.character_id}
        sheets = self._with_sheets(Q(house=self.house, state__in=HAS_PLAYED) | Q(pk__in=linked))
        found = [replace(each, position=linked.get(each.key)) for each in sheets]
        shown = {each.position for each in found}
        others = (each for each in known if each not in shown)
        return [*found, *(HouseholdMember(e, relative=self.kin.find(e.person_id)) for e in others)]

    @cached_property
    def _relatives(self) -> list[HouseholdMember]:
        """The others whom birth or the Narrator gives a claim."""
        claims = (*self._by_custom.claims, *self._by_custom.bastards)
        ids = [*(each.id for each in claims), *(row.person_id for row in self._places)]
        ids += filter(None, [self._newcomer])
        listed = {each.relative.id for each in self._listed if each.relative}
        found = self.kin.in_order(pk for pk in ids if pk in self.kin and pk not in listed)
        keys = [each.sheet.pk for each in found if each.sheet]
        sheets = {each.relative: each for each in self._with_sheets(Q(pk__in=keys))} if keys else {}
        return [sheets.get(each) or HouseholdMember(relative=each) for each in found]

    @cached_property
    def _named(self) -> list[HouseholdMember]:
        """Links each heir's holding that the Narrator has not: by its name, or else by Heir."""
        everyone = [*self._listed, *self._relatives]
        taken = {each.position.holding_id for each in everyone if each.position}
        rows = [row for row in self.heir_holdings.values() if row.pk not in taken]
        for row in sorted(rows, key=lambda row: not row.name):
            free = [each for each in everyone if self._could_be_linked(each)]
            if heir := self._meant_by(row.name, free):
                everyone[everyone.index(heir)] = replace(heir, holding=row)
            elif row.name:
                everyone.append(HouseholdMember(holding=row))
        return everyone

    def _meant_by(self, name: str, among: list[HouseholdMember]) -> HouseholdMember | None:
        """`Edda` also means an heir called Lady Edda Varrow. No name means whoever has Heir."""
        claims = {each.id for each in self._by_custom.claims}
        in_line = [each for each in among if each.relative and each.relative.id in claims]
        if not name:
            # An heir whom the Narrator wrote in with no Influence invested stays so.
            placed = claims | {row.person_id for row in self._places}
            benefit = (each for each in among if each.is_heir and each.post != Post.HEIR)
            unplaced = (e for e in benefit if not (e.relative and e.relative.id in placed))
            is_ordered = any(row.place for row in self._places)
            return None if is_ordered else next(filter(self.is_own, unplaced), None)
        words = set(fold(name).split())
        same = (each for each in among if fold(str(each)) == fold(name))
        likely = (each for each in among if each.is_heir or each in in_line)
        longer = (each for each in likely if words <= set(fold(str(each)).split()))
        return next(same, None) or next(longer, None)

    def _could_be_linked(self, member: HouseholdMember) -> bool:
        if member.holding or member.holds("head") or not member.is_present:
            return False
        if member.is_hidden and self.house.is_open:
            return False  # The players' page must show the same heirs.
        position = member.position
        return not position or (
            position.post != Post.LORD and position.holding_id not in self.heir_holdings
        )

    def _with_sheets(self, which: Q) -> list[HouseholdMember]:
        characters = Character.objects.filter(known_to(self.seat), which).exclude(IS_NEW_DRAFT)
        return [
            HouseholdMember(
                character=each,
                sheet=each.sheet(self.book),
                relative=self.kin.find(each.pk),
                hides_numbers=not (each.is_open or self.seat.is_narrator),
            )
            for each in characters.select_related("player__account").prefetch_related(*SHEET_ROWS)
        ]

    @cached_property
    def players_line(self) -> SuccessionLine:
        if not (self.house.is_open and any(each.is_hidden for each in self.kin.people.values())):
            return self.line
        kin = self._with_the_living(Kin.public(self.seat.campaign))
        known = [
            HouseholdMember(each.position) if each.is_hidden else each
            for each in self._named
            if not each.is_hidden or (each.position and each.position.name)
        ]
        return self._line(self._custom_in(kin), known)

    def _line(self, custom: succession.Line, among: list[HouseholdMember]) -> SuccessionLine:
        members = [each for each in among if each is not self.last_head]
        ranks = {each: self._rank(row) for each in members if (row := self.holding_of(each))}
        return SuccessionLine(custom, members, self._places, ranks, self.custom == "sons-first")

    @cached_property
    def _by_custom(self) -> succession.Line:
        return self._custom_in(self.kin)

    def _custom_in(self, kin: Kin) -> succession.Line:
        head = self.last_head.relative if self.last_head else None
        sons_first = self.custom == "sons-first"
        return by_custom(self.house, kin, head.id if head else None, sons_first=sons_first)

    def _with_the_living(self, kin: Kin) -> Kin:
        if not self._living or self._living not in kin:
            return kin
        alive = replace(kin[self._living], is_dead=False, died=None)
        return replace(kin, people={**kin.people, alive.id: alive})

    @cached_property
    def _places(self) -> list[LinePlace]:
        return list(self.house.line_places.all())

    @cached_property
    def _heir_kinds(self) -> list[str]:
        return [slug for slug, each in self.book.holdings.items() if each.kind == "heir"]

    def _rank(self, row: HouseHolding) -> int:
        return min(self._heir_kinds.index(row.slug), heirs.OTHER)
