"""The people who come with an entered house: its household, family and line of succession."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from campaigns import ledger as rows
from campaigns.problems import Refusal
from families.models import Person
from families.services.importing import FamilyImport
from houses.ledger import HouseLedger
from houses.models import LinePlace, Position, Post
from houses.services import positions
from rules.entered import Name, Words
from rules.entries import Frozen
from rules.family_files.listed import key_of


class Retainer(Frozen):
    name: Name
    post: Post = Post.OTHER
    title: Words = ""
    status: int | None = None
    heir: int | None = None  # Which of the house's heirs, from 1.
    id: str = ""  # In a file's family, if the name does not say who it is.

    @property
    def key(self) -> str:
        return key_of(self.id or self.name)


class InLine(Frozen):
    """The Narrator's change to the line of succession."""

    name: str  # Or an id, in the file's family.
    is_passed_over: bool = False
    reason: Words = ""

    def __str__(self) -> str:
        return f"{self.name}, passed over" if self.is_passed_over else self.name


def check(household: Sequence[Retainer], line: Sequence[InLine]) -> None:
    if sum(each.post == Post.LORD for each in household) > 1:
        raise Refusal("A house can have only one Head.")
    heirs = [each.heir for each in household if each.heir]
    if len(heirs) > len(set(heirs)):
        raise Refusal("Two people in the household have the same place as heir.")
    if len(line) > len({key_of(each.name) for each in line}):
        raise Refusal("Someone is listed twice in the line of succession.")


def remarks(household: Sequence[Retainer], family: FamilyImport) -> Iterator[str]:
    for each in _settled_elsewhere(household, family):
        yield (
            f"{each.name} has a sheet or another household already, and is left out of this "
            "one. Add them on the Household tab."
        )


def add(
    ledger: HouseLedger,
    household: Sequence[Retainer],
    line: Sequence[InLine],
    family: FamilyImport,
    heirs: Mapping[int, str],
) -> None:
    """`heirs` are the keys of the heir holdings, from 1."""
    house, by = ledger.house, ledger.by
    elsewhere, listed = _settled_elsewhere(household, family), family.save(by)
    unplaced = dict(listed)
    for each in (each for each in household if each not in elsewhere):
        if not (person := unplaced.pop(each.key, None)):
            person = positions.new_person(house, each.name, each.post, by)
            # A copy of a house comes without the family, but keeps its secrets.
            if each.key in family.secret and not person.is_hidden:
                rows.put(person, "is_hidden", True, by=by)
        fields = each.model_dump(mode="json", include={"post", "title", "status"})
        is_secret = person.is_hidden and (house.is_open or each.key in family.secret)
        fields |= {
            "holding_id": heirs.get(each.heir or 0),
            "listed_as": "" if is_secret else each.name,
        }
        if is_secret:  # The event's lines are public.
            rows.save(Position(house=house, person=person, **fields), by=by)
        else:
            positions.enter(ledger, person, **fields)
    _set_line(ledger, line, listed)


def _set_line(ledger: HouseLedger, line: Sequence[InLine], listed: Mapping[str, Person]) -> None:
    places = count(1)
    for each in line:
        if person := listed.get(key_of(each.name)):
            row = LinePlace(house=ledger.house, person=person, reason=each.reason)
            row.place = None if each.is_passed_over else next(places)
            rows.save(row, by=ledger.by)


def _settled_elsewhere(household: Sequence[Retainer], family: FamilyImport) -> list[Retainer]:
    known = {each: person for each in household if (person := family.known_as(each.key))}
    posted = Position.objects.filter(person__in=[each.id for each in known.values()])
    taken = set(posted.values_list("person", flat=True))
    return [each for each, person in known.items() if person.sheet or person.id in taken]
