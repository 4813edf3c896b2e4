"""Who is whose parent, child or spouse, in both games. Plain values, with no Django."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar
from uuid import UUID

FEMALE, MALE = "female", "male"
BELIEVED = ("father", "mother")
PARENTS = (*BELIEVED, "true_father", "true_mother")

# By steps up to the nearest shared ancestor, and steps down from there: female, male, neither.
BLOOD = {
    (1, 0): ("mother", "father", "parent"),
    (2, 0): ("grandmother", "grandfather", "grandparent"),
    (3, 0): ("great-grandmother", "great-grandfather", "great-grandparent"),
    (0, 1): ("daughter", "son", "child"),
    (0, 2): ("granddaughter", "grandson", "grandchild"),
    (0, 3): ("great-granddaughter", "great-grandson", "great-grandchild"),
    (1, 1): ("sister", "brother", "sibling"),
    (2, 1): ("aunt", "uncle", "parent’s sibling"),
    (3, 1): ("great-aunt", "great-uncle", "grandparent’s sibling"),
    (1, 2): ("niece", "nephew", "sibling’s child"),
    (1, 3): ("great-niece", "great-nephew", "sibling’s grandchild"),
}
SPOUSE = ("wife", "husband", "spouse")


def word_for(sex: str, words: tuple[str, str, str]) -> str:
    return words[{FEMALE: 0, MALE: 1}.get(sex, 2)]


@dataclass(frozen=True)
class Member:
    id: UUID
    name: str
    sex: str = ""
    born: int | None = None
    is_dead: bool = False
    died: int | None = None
    father: UUID | None = None
    mother: UUID | None = None
    true_father: UUID | None = None  # Set only where it is not the one whom everyone believes in.
    true_mother: UUID | None = None
    is_bastard: bool = False

    def __str__(self) -> str:
        return self.name

    @property
    def parent_ids(self) -> tuple[UUID, ...]:
        return tuple(each for each in (self.father, self.mother) if each)

    @property
    def true_parent_ids(self) -> tuple[UUID, ...]:
        return tuple(each for each in (self.true_father, self.true_mother) if each)

    @property
    def years(self) -> str:
        """Both years as a span, or else `born 262`, `died 298`, `dead` or nothing."""
        if self.born is not None and self.died is not None:
            return f"{self.born}–{self.died}"
        death = "dead" * self.is_dead if self.died is None else f"died {self.died}"
        birth = "" if self.born is None else f"born {self.born}"
        return ", ".join(each for each in (birth, death) if each)

    def age_in(self, year: int) -> int | None:
        """The dead stay as old as they were. None if unknown, or if they are not born yet."""
        until = self.died if self.is_dead else year
        if self.born is None or until is None or year < self.born:
            return None
        return min(year, until) - self.born

    def word(self, words: tuple[str, str, str]) -> str:
        return word_for(self.sex, words)


@dataclass(frozen=True)
class Couple:
    """A marriage."""

    id: UUID
    first: UUID
    second: UUID
    year: int | None = None
    is_ended: bool = False  # While both lived.

    def other(self, one: UUID) -> UUID:
        return self.second if one == self.first else self.first


@dataclass(frozen=True)
class Ward:
    id: UUID
    ward: UUID
    guardian: UUID
    since: int | None = None


M = TypeVar("M", bound=Member)


@dataclass(frozen=True)
class Kinship(Generic[M]):
    """Every id in it is one of `people`. Parents are the believed ones, unless `true` is asked."""

    people: Mapping[UUID, M]  # Eldest first. Every list of them keeps this order.
    marriages: Sequence[Couple] = ()  # Earliest first.
    wardships: Sequence[Ward] = ()
    year: int = 0

    def __getitem__(self, one: UUID) -> M:
        return self.people[one]

    def __contains__(self, one: object) -> bool:
        return one in self.people

    def in_order(self, ids: Iterable[UUID]) -> list[M]:
        return [self[each] for each in sorted(set(ids), key=self._places.__getitem__)]

    def age(self, one: UUID) -> int | None:
        return self[one].age_in(self.year)

    def parents(self, one: UUID) -> list[M]:
        """The father first."""
        return [self[each] for each in self[one].parent_ids]

    def children(self, one: UUID) -> list[M]:
        return list(self._children.get(one, ()))

    def true_children(self, one: UUID) -> list[M]:
        """Those who are theirs in secret."""
        return [each for each in self.people.values() if one in each.true_parent_ids]

    def siblings(self, one: UUID) -> list[M]:
        """Half-siblings too."""
        found = (each.id for parent in self[one].parent_ids for each in self.children(parent))
        return self.in_order(each for each in found if each != one)

    def marriages_of(self, one: UUID) -> list[Couple]:
        return list(self._marriages.get(one, ()))

    def lasts(self, marriage: Couple) -> bool:
        is_widowed = self[marriage.first].is_dead or self[marriage.second].is_dead
        return not (marriage.is_ended or is_widowed)

    def spouses(self, one: UUID) -> list[M]:
        """Former and dead ones too, in the order of the weddings."""
        return [self[pk] for pk in dict.fromkeys(e.other(one) for e in self.marriages_of(one))]

    def spouse(self, one: UUID) -> M | None:
        """In the latest marriage that lasts."""
        lasting = [each for each in self.marriages_of(one) if self.lasts(each)]
        return self[lasting[-1].other(one)] if lasting else None

    def wardship_of(self, one: UUID) -> Ward | None:
        return next((each for each in self.wardships if each.ward == one), None)

    def guardian(self, one: UUID) -> M | None:
        return self[wardship.guardian] if (wardship := self.wardship_of(one)) else None

    def wards(self, one: UUID) -> list[M]:
        return self.in_order(each.ward for each in self.wardships if each.guardian == one)

    def ancestors(self, one: UUID, *, true: bool = False) -> dict[UUID, int]:
        """Each with how many generations back. `true` follows both kinds of parent."""
        return _steps([one], lambda pk: self[pk].parent_ids + self[pk].true_parent_ids * true)

    def descendants(self, one: UUID) -> dict[UUID, int]:
        """Each with how many generations down."""
        return _steps([one], self._child_ids)

    def marriage_in_the_way(self, child: UUID, parent: UUID) -> Couple | None:
        """One that this parentage would make a marriage of an ancestor and a descendant."""
        above, below = {parent, *self.ancestors(parent)}, [child, *self.descendants(child)]
        found = (each for pk in below for each in self.marriages_of(pk) if each.other(pk) in above)
        return next(found, None)

    def blood(self, one: UUID) -> set[UUID]:
        """Themselves, their ancestors, and all who descend from any of those."""
        elders = {one, *self.ancestors(one)}
        return elders | set(_steps(elders, self._child_ids))

    def family(self, one: UUID) -> set[UUID]:
        """Their blood, whoever married into it, and their own wards."""
        blood = self.blood(one)
        married = {each.id for pk in blood for each in self.spouses(pk)}
        parents = {pk for each in self.children(one) for pk in each.parent_ids}
        return blood | married | parents | {each.id for each in self.wards(one)}

    def relation(self, one: UUID, other: UUID) -> str:
        """What `other` is to `one`: `half-brother`, `former wife`. Empty if nothing."""
        them = self[other]
        if weddings := [each for each in self.marriages_of(one) if each.other(one) == other]:
            return "former " * all(each.is_ended for each in weddings) + them.word(SPOUSE)
        if one == other:
            return ""
        if word := self._by_blood(one, other) or self._by_marriage(one, other):
            return word
        if self.guardian(one) == them:
            return "guardian"
        return "ward" if them in self.wards(one) else ""

    def _by_blood(self, one: UUID, other: UUID) -> str:
        mine, theirs = self.ancestors(one) | {one: 0}, self.ancestors(other) | {other: 0}
        if not (shared := [(mine[pk], theirs[pk]) for pk in mine.keys() & theirs.keys()]):
            return ""
        up, down = min(shared, key=lambda steps: (min(steps), sum(steps), steps))
        if words := BLOOD.get((up, down)):
            is_half = (up, down) == (1, 1) and _share_one_parent(self[one], self[other])
            return "half-" * is_half + self[other].word(words)
        if not (up and down):
            return "ancestor" if up else "descendant"
        return "cousin" if min(up, down) > 1 else "relative"

    def _by_marriage(self, one: UUID, other: UUID) -> str:
        them, mine, theirs = self[other], self.spouses(one), self.spouses(other)
        parent, child, sibling = (them.word(BLOOD[each]) for each in ((1, 0), (0, 1), (1, 1)))
        if any(each in theirs for each in self.parents(one)):
            return f"step{parent}"
        if any(each in mine for each in self.parents(other)):
            return f"step{child}"
        if any(each in mine for each in self.children(other)):
            return f"{parent}-in-law"
        if any(each in theirs for each in self.children(one)):
            return f"{child}-in-law"
        wed_mine = any(each in theirs for each in self.siblings(one))
        wed_me = any(each in mine for each in self.siblings(other))
        return f"{sibling}-in-law" if wed_mine or wed_me else ""

    def _child_ids(self, one: UUID) -> list[UUID]:
        return [each.id for each in self.children(one)]

    @cached_property
    def _places(self) -> dict[UUID, int]:
        return {pk: place for place, pk in enumerate(self.people)}

    @cached_property
    def _children(self) -> dict[UUID, list[M]]:
        found = defaultdict(list)
        for each in self.people.values():
            for parent in each.parent_ids:
                found[parent].append(each)
        return found

    @cached_property
    def _marriages(self) -> dict[UUID, list[Couple]]:
        found = defaultdict(list)
        for each in self.marriages:
            found[each.first].append(each)
            found[each.second].append(each)
        return found


def _share_one_parent(one: Member, other: Member) -> bool:
    """A parent who is not recorded may be the same one, but not of a bastard and the trueborn."""
    ours, theirs = set(one.parent_ids), set(other.parent_ids)
    return len(ours | theirs) > 2 or (ours != theirs and one.is_bastard != other.is_bastard)


def _steps(start: Iterable[UUID], onward: Callable[[UUID], Iterable[UUID]]) -> dict[UUID, int]:
    """The fewest steps to each who can be reached. It ends even if the way runs in a circle."""
    found: dict[UUID, int] = {}
    fresh, steps = list(start), 0
    while fresh:
        steps += 1
        fresh = list(dict.fromkeys(pk for each in fresh for pk in onward(each) if pk not in found))
        found |= dict.fromkeys(fresh, steps)
    return found
