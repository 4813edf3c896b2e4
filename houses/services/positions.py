"""A person's post in a household, kept in step with the family tree and the heir holdings."""

from collections.abc import Collection
from typing import Any
from uuid import UUID

from django.db.models import PROTECT, ForeignObjectRel

from campaigns import ledger as rows
from campaigns.models import Seat, Subject
from campaigns.payloads import ChangeLine
from campaigns.problems import Refusal
from families.kin import Kin
from families.models import Person
from families.services import people
from families.services.common import ONLY_THE_NARRATOR
from houses.ledger import HouseLedger
from houses.models import House, LinePlace, Position, Post
from rules.services.house_rules import publish_held_by


def new_person(house: House, name: str, post: str, by: Seat, *, sex: str = "") -> Person:
    """Players can read only the household of an Open house, so anyone else starts hidden."""
    born_to = house.pk if post in (Post.LORD, Post.HEIR) else None
    person = Person(name=name, sex=sex, house_id=born_to, is_hidden=not house.is_open)
    return people.create(person, by)


def enter(ledger: HouseLedger, person: Person, **fields: Any) -> None:
    """Gives them a post, or changes theirs. Nobody has a post in two households.

    A hidden person with no sheet stays off the players' list, unless `listed_as` is given.
    """
    name = fields.get("listed_as") or person.name
    post = fields.get("title") or Post(fields["post"]).label
    if not person.is_hidden or (person.sheet_id and not ledger.house.is_open):
        fields.setdefault("listed_as", name)
    position = Position.objects.filter(person=person).first()
    if position and position.house_id == ledger.house.pk:
        ledger.alter(name, f"is now listed as {post}", position, **fields)
        return
    if position:
        remove(HouseLedger(position.house, ledger.by), position)
    rows.save(Position(house=ledger.house, person=person, **fields), by=ledger.by)
    ledger.lines.append(ChangeLine(what=name, shown=f"is added as {post}"))


def remove(ledger: HouseLedger, position: Position) -> None:
    """The person stays on the tree, and an heir's holding stays to be filled."""
    name_holding(ledger, position.holding_id, "")
    name = position.name or position.person.name
    rows.delete(position, by=ledger.by)
    ledger.lines.append(ChangeLine(what=name, shown="leaves the household list"))


def name_holding(ledger: HouseLedger, key: UUID | None, name: str) -> None:
    """So that the holdings name the same heir as the household does."""
    if key and (row := ledger.house.holdings.filter(pk=key).first()):
        ledger.alter(ledger.book.holdings[row.slug].name, name or "unnamed", row, name=name)


def is_only_a_name(person: Person) -> bool:
    """Nothing is known of them, and nothing but a post points at them."""
    known = (person.sheet_id, person.note, person.portrait_id, person.father_id, person.mother_id)
    if any(known) or person.true_father_id or person.true_mother_id or person.born is not None:
        return False
    links = Person._meta.get_fields(include_hidden=True)
    keys = [e.field for e in links if isinstance(e, ForeignObjectRel) and e.on_delete is PROTECT]
    return not any(
        each.model._default_manager.filter(**{each.name: person}).exists()
        for each in keys
        if each.model is not Position
    )


def is_on_players_tree(person: Person) -> bool:
    kin = Kin.public(person.campaign)
    return person.pk in kin and kin.family(person.pk) != {person.pk}


def follow(person: UUID, keys: Collection[str], by: Seat) -> None:
    """After someone is renamed, hidden or revealed. A hidden sheet stays listed by its old name."""
    if not {"name", "is_hidden"} & set(keys):
        return
    if not (position := Position.objects.filter(person=person).first()):
        return
    if position.person.is_hidden and position.character_id:
        return
    is_secret = position.person.is_hidden and ("is_hidden" in keys or not position.listed_as)
    name = "" if is_secret else position.person.name
    rows.put(position, "name", name, by=by)
    if holding := position.holding:
        rows.put(holding, "name", name, by=by)
        if is_secret:
            rows.put(position, "holding", None, by=by)


def opened(house: Subject, by: Seat) -> None:
    """The players can now read its household, so those who were hidden only with it are known."""
    publish_held_by(house, by)
    for each in Position.objects.filter(house=house.pk, person__sheet=None, person__is_hidden=True):
        if each.listed_as:
            rows.put(each.person, "is_hidden", False, by=by)
        else:
            follow(each.person_id, ["is_hidden"], by)  # A holding must not name them.


def let_go(person: Person, by: Seat) -> None:
    """Before a mistaken person is deleted."""
    places = list(LinePlace.objects.filter(person=person))
    position = Position.objects.filter(person=person).first()
    if (places or position) and not by.is_narrator:
        raise Refusal(ONLY_THE_NARRATOR)
    for each in places:
        rows.delete(each, by=by)
    if position:
        remove(HouseLedger(position.house, by), position)


def merge(stays: Person, goes: Person, by: Seat) -> None:
    """Where both have a place in one line, or a post, the one who stays keeps their own."""
    houses = LinePlace.objects.filter(person=stays).values("house")
    for each in LinePlace.objects.filter(person=goes, house__in=houses):
        rows.delete(each, by=by)
    posts = list(Position.objects.filter(person__in=[stays, goes]))
    if posts and not by.is_narrator:
        raise Refusal(ONLY_THE_NARRATOR)
    if len(posts) > 1:
        raise Refusal(f"{stays} and {goes} are both in a household list. Remove one from it first.")
