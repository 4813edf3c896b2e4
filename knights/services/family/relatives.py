"""Knights' relatives: those who are typed on an existing sheet, and changes to the tree."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from campaigns import ledger
from campaigns.models import Event, Seat, Visibility
from campaigns.models.subjects import HAS_PLAYED
from families.kin import Kin
from families.models import Marriage, Person
from families.models.people import LONGEST_PERSON_NOTE
from families.services import descent, linking, people
from knights.ledger import belongs_to_this_year
from knights.models import Knight
from knights.services.family import ages
from rules.names import fold

KINDS = SPOUSE, CHILD = "spouse", "child"
MOST_ALIKE = 20


class Typed(Protocol):
    @property
    def kind(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def note(self) -> str: ...
    @property
    def quantity(self) -> int: ...
    @property
    def number(self) -> int | None: ...


def tree_changed(event: Event, by: Seat) -> None:
    """Its years count from the present one. A merge can also give a sheet another birth year."""
    if by.campaign.game == ages.GAME:
        belongs_to_this_year(by)
        ages.agree(by)


def add_typed(knight: Knight, lines: Sequence[Typed], by: Seat) -> None:
    """With no event. The years are kept as typed, since the date may not have been set yet."""
    if not lines:
        return
    typed = {kind: list(_people(knight, lines, kind)) for kind in KINDS}
    spouses = [_with_a_sheet(each, knight, by) or each for each in typed[SPOUSE]]
    kin = Kin.whole(by.campaign)
    own = _own_person(knight, spouses, kin, by)
    for line, each in zip(typed[SPOUSE], spouses, strict=True):
        if each is not line:
            _keep_note(line, each, knight, by)
        if each.pk not in (spouse.id for spouse in kin.spouses(own.pk)):
            ledger.save(Marriage(first=own, second=people.create(each, by)), by=by)
    parents = descent.roles_of([own, *spouses] if len(spouses) == 1 else [own])
    known = {
        (fold(child.name), child.born): child.id
        for each in parents.values()
        for child in kin.children(each.pk)
        if child.is_hidden != knight.is_open
    }
    for each in typed[CHILD]:
        found = known.pop((fold(each.name), each.born), None)
        child = Person.objects.get(pk=found) if found else people.create(each, by)
        if found:
            _keep_note(each, child, knight, by)
        for role, parent in parents.items():
            if not getattr(child, role) and parent not in (child.father, child.mother):
                descent.put_parent(child, role, parent, by)


def _people(knight: Knight, lines: Sequence[Typed], kind: str) -> Iterator[Person]:
    for line in (each for each in lines if each.kind == kind):
        count, name = line.quantity, line.name
        if count > MOST_ALIKE:
            count, name = 1, f"{name[:68]} ×{count}"
        for _ in range(count):
            born = line.number or None
            yield Person(name=name, note=line.note, born=born, is_hidden=not knight.is_open)


def _with_a_sheet(typed: Person, knight: Knight, by: Seat) -> Person | None:
    """The one character of that name, if whoever sees this sheet sees that one too."""
    if knight.visibility == Visibility.KNOWN:
        return None  # Players cannot read this sheet, and would see the marriage.
    others = Knight.objects.filter(
        campaign=by.campaign_id, state__in=HAS_PLAYED, visibility=knight.visibility, as_foe={}
    ).exclude(pk=knight.pk)
    named = [each for each in others if fold(each.name) == fold(typed.name)]
    return people.person_of(named[0], by) if len(named) == 1 else None


def _keep_note(typed: Person, person: Person, knight: Knight, by: Seat) -> None:
    """For someone already there. What is secret, or has no room, goes in the sheet's notes."""
    differs = typed.born not in (None, person.born)
    said = (typed.note, f"Recorded as born in {typed.born}." * differs)
    if not (note := " ".join(each for each in said if each not in person.note)):
        return
    if knight.is_open and len(joined := f"{person.note} {note}".strip()) <= LONGEST_PERSON_NOTE:
        ledger.put(person, "note", joined, by=by)
    else:
        knight.notes = f"{knight.notes}\n\n{typed.name}: {note}".strip()
        knight.save(update_fields=["notes"])


def _own_person(knight: Knight, spouses: Sequence[Person], kin: Kin, by: Seat) -> Person:
    """A spouse who was entered first has put this one on the tree already."""
    for each in (found for spouse in spouses for found in kin.spouses(spouse.pk)):
        is_free = not (each.sheet or each.is_dead or kin.find(knight.pk))
        if is_free and fold(each.name) == fold(knight.name) and each.is_hidden != knight.is_open:
            linking.attach(Person.objects.get(pk=each.id), knight, by)
            break
    return people.person_of(knight, by)
