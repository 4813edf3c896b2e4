"""The keys `family`, `marriages` and `year`, as people type them."""

import difflib
from collections.abc import Iterable, Mapping
from typing import Any
from uuid import UUID

from rules.family_files.listed import (
    ListedFamily,
    ListedMarriage,
    ListedPerson,
    key_of,
    own_ancestor,
)
from rules.family_files.merging import as_kinship
from rules.files.documents import LONGEST_LIST, LONGEST_NAME, Unreadable, quoted
from rules.files.reader import Reader
from rules.files.shapes import Flag, Many, Named, Number, Record, Text
from rules.kinship import BELIEVED, FEMALE, MALE, PARENTS
from rules.lifespans import EARLIEST_YEAR, LATEST_YEAR

SEXES = {**dict.fromkeys((MALE, "m", "man"), MALE), **dict.fromkeys((FEMALE, "f", "woman"), FEMALE)}
ALIKE = 0.85  # Two names that are this close may be a slip of the keys.
MOST_COMPARED = 50  # Finding the nearest name is slow.

YEAR = Number(LATEST_YEAR, EARLIEST_YEAR)
ID = Text(LONGEST_NAME + 10)  # An export numbers those who share a name.
PERSON = Record(
    "name",
    name=Text(),
    id=ID,
    sex=Named("sex", tuple(SEXES)),
    born=YEAR,
    died=YEAR,
    is_dead=Flag(),
    **dict.fromkeys(PARENTS, ID),
    is_bastard=Flag(),
    spouses=Many(ID),
    children=Many(ID),
    guardian=ID,
    ward_since=YEAR,
    house=Text(),
    note=Text(200),
    hidden=Flag(),
)
FAMILY = Record(
    year=YEAR,
    family=Many(PERSON),
    marriages=Many(Record("between", between=Many(ID), year=YEAR, is_ended=Flag())),
)


def read_family(
    reader: Reader,
    fields: Mapping[str, Any],
    own: str = "",
    sex: str = "",
    named: Iterable[str] = (),
    usual_sex: str = "",
) -> ListedFamily:
    """`own` and `sex` are the sheet's, unless it is a house. Other keys have `named` people.

    `usual_sex` is the sheet's where neither it nor its family names one.
    """
    given = FAMILY.among(reader, fields)
    people = _People(reader, given.get("family", []), key_of(own), sex, usual_sex)
    marriages = [people.marriage(each) for each in given.get("marriages", ())]
    for each in list(people.found.values()):
        for tie in (*PARENTS, "guardian"):
            if tie in each:
                each[tie] = people.relative(each, tie)
    for each in list(people.found.values()):
        for name in each.pop("children", ()):
            people.add_child(each, name)
        for name in each.pop("spouses", ()):
            new = people.marriage({"between": [each["key"], name]})
            if all(set(old.between) != set(new.between) for old in marriages):
                marriages.append(new)
        if len(marriages) > LONGEST_LIST:
            raise Unreadable(f"The file holds more than {LONGEST_LIST} marriages.")
    for name in named:
        people.key(name)
    if own and people.found and people.own not in people.found:
        people.doubts.append(
            f'Nobody in "family" is called {own}, so the sheet is not one of them.'
        )
    family = ListedFamily(
        people=tuple(map(_checked, people.found.values())),
        marriages=tuple(marriages),
        own=people.own if own and people.own in people.found else "",
        year=given.get("year"),
        doubts=tuple(people.doubts),
    )
    if circling := own_ancestor(as_kinship(family, UUID(int=0))):
        raise Unreadable(f'In "family", {circling} is their own ancestor.')
    return family


class _People:
    def __init__(
        self, reader: Reader, listed: list[dict[str, Any]], own: str, sex: str, usual_sex: str
    ) -> None:
        self.reader, self.own, self.own_sex, self.usual_sex = reader, own, sex, usual_sex
        self.found: dict[str, dict[str, Any]] = {}
        self.unlisted, self.doubts = 0, list[str]()
        for each in listed:
            called = each.pop("id", each["name"])
            if key_of(called) in self.found:
                raise Unreadable(
                    f'Two people in "family" are called {quoted(called)}. '
                    'Give one of them an "id", and use that wherever you mean them.'
                )
            self._add(key_of(called), each | {"sex": SEXES.get(each.get("sex", ""), "")})

    def key(self, called: str, sex: str = "") -> str:
        """Someone who is only named is added."""
        if (key := key_of(called)) in self.found:
            return key
        if len(self.found) == LONGEST_LIST:
            raise Unreadable(f"The file names more than {LONGEST_LIST} people.")
        self.unlisted += 1
        if key != self.own and self.unlisted <= MOST_COMPARED:
            for near in difflib.get_close_matches(key, self.found, n=1, cutoff=ALIKE):
                self.doubts.append(
                    f'{called} is not listed in "family", and is taken to be another person '
                    f"than {self.found[near]['name']}."
                )
        self._add(key, {"name": self.reader.text(called, "A relative’s name"), "sex": sex})
        return key

    def relative(self, person: Mapping[str, Any], tie: str) -> str:
        sex = {"father": MALE, "mother": FEMALE}.get(tie.removeprefix("true_"), "")
        return self.key(person[tie], sex)

    def add_child(self, parent: Mapping[str, Any], called: str) -> None:
        child = self.found[self.key(called)]
        if parent["key"] in map(child.get, BELIEVED):
            return
        roles = {MALE: BELIEVED[:1], FEMALE: BELIEVED[1:]}.get(parent["sex"], BELIEVED)
        if not (free := [each for each in roles if each not in child]):
            raise Unreadable(
                f'{child["name"]} is among the "children" of {parent["name"]}, '
                f"but has another {roles[0]}."
            )
        child[free[0]] = parent["key"]

    def marriage(self, given: Mapping[str, Any]) -> ListedMarriage:
        keys = [self.key(each) for each in given["between"]]
        if len(keys) != 2 or keys[0] == keys[1]:
            names = ", ".join(self.found[each]["name"] for each in keys[:3]) or "nobody"
            raise Unreadable(f"A marriage is between two people. One in the file names {names}.")
        return ListedMarriage.model_validate({**given, "between": keys})

    def _add(self, key: str, person: dict[str, Any]) -> None:
        sex = (
            (self.own_sex or person["sex"] or self.usual_sex) if key == self.own else person["sex"]
        )
        self.found[key] = person | {"key": key, "sex": sex}


def _checked(given: Mapping[str, Any]) -> ListedPerson:
    person = ListedPerson.model_validate(
        {**given, "is_dead": given.get("is_dead", False) or "died" in given}
    )
    if person.born is not None and person.died is not None and person.died < person.born:
        raise Unreadable(f"{person.name} dies in {person.died}, before being born.")
    if person.guardian == person.key:
        raise Unreadable(f"{person.name} is their own guardian.")
    for first, second in (PARENTS[:2], PARENTS[2:]):
        if getattr(person, first) and getattr(person, first) == getattr(person, second):
            raise Unreadable(f"{person.name} has one person as both {first} and {second}.")
    return person
