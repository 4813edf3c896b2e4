"""The family event: what happens, and to whom."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from dice.core.plain import Sum, throw
from dice.core.source import Dice
from rules.kinship import FEMALE, Kinship, Member
from rules.lifespans import YOUNGEST_PARENT
from rules.pendragon.family import children, tables
from rules.pendragon.family.catalog import Happening, Result
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.table_rolls import TableRoll

GENERATION = 25  # Years, for guessing an age that is not on the tree.
OLDEST_ADDED = 80
YOUNGER_BY = 2  # Years. An elder brother who turned up would have been the heir.


@dataclass(frozen=True)
class Place:
    """Where a new relative goes on the tree. With neither tie, the character needs a father."""

    born: int
    parents: tuple[Member, ...] = ()
    child: Member | None = None


@dataclass(frozen=True)
class Chosen:
    row: Result
    relative: Member | None  # Without one, somebody is to be added.
    rolls: tuple[TableRoll, ...]


@dataclass(frozen=True)
class Relatives:
    book: Rulebook
    kin: Kinship[Any]
    own: UUID
    own_age: int
    played: Collection[UUID]  # Those with a sheet. The dice leave them and their children alone.

    def choose(self, happens: Happening, dice: Dice) -> Chosen | None:
        """None if it can happen to nobody."""
        found = tables.roll_until(
            self.book.family_tables["family-member"],
            "Who",
            dice,
            lambda row: bool(self.fitting(row, happens) or self.place_for(row, happens)),
        )
        if not found:
            return None
        row, rolled = found
        if len(fitting := self.fitting(row, happens)) < 2:
            return Chosen(row, next(iter(fitting), None), (rolled,))
        thrown = throw(Sum(((1, len(fitting)),)), dice)
        relative = fitting[thrown.total - 1]
        which = TableRoll(f"Which {row.name.lower()}", thrown, relative.name)
        return Chosen(row, relative, (rolled, which))

    def recorded(self, row: Result) -> list[Member]:
        """All who are that relative, living or dead."""
        kin, below = self.kin, self._generation(row.up - 1)
        if not row.down:
            found = (kin[pk].mother if row.sex == FEMALE else kin[pk].father for pk in below)
            return kin.in_order(filter(None, found))
        branch = self._children_of(self._generation(row.up)) - below
        for _ in range(row.down - 1):
            branch = self._children_of(branch) - {self.own}
        return [each for each in kin.in_order(branch) if not row.sex or each.sex in (row.sex, "")]

    def fitting(self, row: Result, happens: Happening) -> list[Member]:
        spouse = self.kin.spouse(self.own)
        return [
            each
            for each in self.recorded(row)
            if not (each.is_dead or each.id in self.played or each == spouse)
            and self._can_happen(each, self.age_of(each, row), happens)
        ]

    def place_for(self, row: Result, happens: Happening) -> Place | None:
        """Only the first of their kind is added, and only beside someone who is on the tree."""
        if self.recorded(row) or (not row.down and happens in ("marriage", "birth")):
            return None
        for place in self._as_a_child(row) if row.down else self._as_a_parent(row):
            age = self.kin.year - place.born
            is_grown = happens in ("death", "missing") or children.is_grown(self.book, age)
            is_fertile = happens != "birth" or children.can_give_birth(self.book, age)
            if 0 <= age <= OLDEST_ADDED and is_grown and is_fertile:
                return place
        return None

    def year_for_a_parent(self, child: Member, up: int = 0) -> int:
        """`child` is so many generations above the character."""
        return self._born(child, up) - GENERATION

    def age_of(self, relative: Member | None, row: Result) -> int:
        if relative and relative.born is not None:
            return self.kin.year - relative.born
        return self.own_age + GENERATION * (row.up - row.down)

    def partner(self, one: Member) -> Member | None:
        """Their spouse, or the other parent of their child if no marriage says otherwise."""
        kin = self.kin
        if kin.marriages_of(one.id):
            return kin.spouse(one.id)
        others = (parent for each in kin.children(one.id) for parent in kin.parents(each.id))
        return next((each for each in others if each.id != one.id and not each.is_dead), None)

    def _born(self, one: Member, up: int) -> int:
        guess = self.kin.year - self.own_age - GENERATION * up
        return guess if one.born is None else one.born

    def _as_a_parent(self, row: Result) -> Iterator[Place]:
        for child in self.kin.in_order(self._generation(row.up - 1)):
            yield Place(self.year_for_a_parent(child, row.up - 1), child=child)

    def _as_a_child(self, row: Result) -> Iterator[Place]:
        own, level = self.kin[self.own], row.up - row.down
        if row.down > 1:
            elders = self.recorded(row.model_copy(update={"down": row.down - 1, "sex": None}))
            families = [(own, [each]) for each in elders]
        else:
            peers = self.kin.in_order(self._generation(level))
            families = [(each, self.kin.parents(each.id)) for each in peers]
        for peer, parents in families:
            if (parents or peer == own) and not any(each.id in self.played for each in parents):
                born = self._within_lives(self._born(peer, level) + YOUNGER_BY, parents)
                if born is not None:
                    yield Place(born, tuple(parents))

    def _within_lives(self, wanted: int, parents: Collection[Member]) -> int | None:
        """The nearest year in which those parents could have had a child."""
        figures, dated = self.book.figures, [e for e in parents if e.born is not None]
        grown = max(figures["marrying-age"].value, YOUNGEST_PARENT)
        firsts = [(each.born or 0) + grown for each in dated]
        lasts = [each.died for each in parents if each.died is not None]
        lasts += [(e.born or 0) + figures["oldest-mother"].value for e in dated if e.sex == FEMALE]
        year = min([max([wanted, *firsts]), *lasts])
        return year if all(year >= each for each in firsts) else None

    def _can_happen(self, one: Member, age: int, happens: Happening) -> bool:
        if happens in ("death", "missing"):
            return age >= 0
        if not children.is_grown(self.book, age):
            return False
        partner = self.partner(one)
        if happens == "marriage":
            return not partner
        if happens == "birth":
            return bool(partner and self._can_have_a_child(one, age, partner))
        return True

    def _can_have_a_child(self, one: Member, age: int, partner: Member) -> bool:
        partners_age = age if partner.born is None else self.kin.year - partner.born
        sex, partners_sex = children.sexes_of(one.sex, partner.sex, "female")
        return (
            sex != partners_sex
            and partner.id not in self.played
            and children.is_grown(self.book, partners_age)
            and children.can_give_birth(self.book, age if sex == FEMALE else partners_age)
            and all(each.born != self.kin.year for each in self.kin.children(one.id))
        )

    def _generation(self, up: int) -> set[UUID]:
        found = {self.own}
        for _ in range(up):
            found = {parent for pk in found for parent in self.kin[pk].parent_ids}
        return found

    def _children_of(self, parents: Collection[UUID]) -> set[UUID]:
        return {child.id for pk in parents for child in self.kin.children(pk)}


def scandal(book: Rulebook, dice: Dice) -> tuple[str, list[TableRoll]]:
    """How the sentence about the relative ends, and its rolls."""
    table = book.family_tables["scandal"]
    result, rolled = tables.roll(table, "Scandal", dice)
    if not result.is_true:
        return f"accused of {_uncapitalized(result.name)}", [rolled]
    if not (again := tables.roll_until(table, "True scandal", dice, lambda row: not row.is_true)):
        return "in disgrace", [rolled]
    return f"guilty of {_uncapitalized(again[0].name)}", [rolled, again[1]]


def _uncapitalized(name: str) -> str:
    return name[0].lower() + name[1:]
