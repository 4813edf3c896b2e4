"""A sheet's or a house's family to a file."""

from collections.abc import Container, Iterable
from itertools import count
from typing import Any
from uuid import UUID

from families.kin import Kin, Relative
from rules.family_files.listed import key_of
from rules.family_files.reading import FAMILY
from rules.files.documents import LONGEST_LIST
from rules.kinship import PARENTS


class Family:
    """Some people and all who are tied to them, however distantly, as far as the seat knows."""

    def __init__(self, kin: Kin, nearest: Iterable[UUID]) -> None:
        self.kin = kin
        self.ids = _ids(_tied_to(kin, [pk for pk in nearest if pk in kin]))

    @classmethod
    def of_a_sheet(cls, sheet: UUID, kin: Kin) -> "Family":
        return cls(kin, [own.id] if (own := kin.find(sheet)) else [])

    def written(self, no_secret: Container[UUID] = ()) -> dict[str, Any]:
        """Those who are `no_secret` are hidden only until their house is opened."""
        if not self.ids:
            return {}
        marriages = [
            vars(each) | {"between": [self.ids[each.first], self.ids[each.second]]}
            for each in self.kin.marriages
            if each.first in self.ids and each.second in self.ids
        ]
        people = [
            self._person(each) | {"hidden": each.is_hidden and each.id not in no_secret}
            for each in self.kin.in_order(self.ids)
        ]
        return FAMILY.write(
            {"year": self.kin.year, "family": people, "marriages": marriages[:LONGEST_LIST]}
        )

    def id_of(self, pk: UUID, name: str) -> str:
        """Empty if the name is enough to tell who is meant."""
        return "" if self.ids.get(pk) == name else self.ids.get(pk, "")

    def _person(self, person: Relative) -> dict[str, Any]:
        written = vars(person) | {role: self.ids.get(getattr(person, role)) for role in PARENTS}
        if (wardship := self.kin.wardship_of(person.id)) and wardship.guardian in self.ids:
            written |= {"guardian": self.ids[wardship.guardian], "ward_since": wardship.since}
        return written | {
            "id": self.id_of(person.id, person.name),
            "is_dead": person.is_dead and person.died is None,
            "house": person.house and person.house.name,
        }


def _tied_to(kin: Kin, nearest: list[UUID]) -> list[Relative]:
    """The nearest first, so that a family too large for a file loses its most distant."""
    ties: dict[UUID, list[UUID]] = {pk: [] for pk in kin.people}
    for one, other in (
        *((pk, p) for pk, e in kin.people.items() for p in (*e.parent_ids, *e.true_parent_ids)),
        *((each.first, each.second) for each in kin.marriages),
        *((each.ward, each.guardian) for each in kin.wardships),
    ):
        ties[one].append(other)
        ties[other].append(one)
    found, fresh = dict.fromkeys(nearest), nearest
    while fresh:
        fresh = list(dict.fromkeys(pk for each in fresh for pk in ties[each] if pk not in found))
        found |= dict.fromkeys(fresh)
    return [kin[pk] for pk in found][:LONGEST_LIST]


def _ids(people: list[Relative]) -> dict[UUID, str]:
    """The first of a name goes by it, so a sheet's own person does. The others are numbered."""
    first = {key_of(each.name): each.id for each in reversed(people)}
    taken, ids = set(first), {}
    for each in people:
        numbered = (f"{each.name} {number}" for number in count(2))
        is_first = first[key_of(each.name)] == each.id
        ids[each.id] = (
            each.name if is_first else next(e for e in numbered if key_of(e) not in taken)
        )
        taken.add(key_of(ids[each.id]))
    return ids
