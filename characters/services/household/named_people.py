"""Adding people to a household by name, and removing them."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from campaigns import ledger as rows
from campaigns.actions import one_action
from campaigns.models import Event, Seat
from campaigns.payloads import ChangeLine
from campaigns.problems import Refusal
from characters.events.household import HouseholdChanged
from characters.household import Household, HouseholdMember, audience
from characters.models import Character
from characters.services.household import posts
from houses.ledger import HouseLedger
from houses.models import House, Person, Post
from houses.refusals import BadChoice

MOST_PEOPLE = 100


@dataclass(frozen=True)
class Entry:
    name: str
    post: Post
    title: str = ""
    status: int | None = None
    holding: UUID | None = None
    character: UUID | None = None


@one_action()
def write(house: House, key: UUID | None, entry: Entry, *, by: Seat) -> Event:
    """`key` is of the person to change, if they are already named."""
    ledger = HouseLedger.in_play(house, by)
    household = Household(house, by, ledger.book)
    person = _find(house, key) if key else None
    linked = household.find(entry.character) if entry.character else HouseholdMember()
    _check(household, person, entry, linked)
    name = linked.character.name if linked.character else entry.name
    if linked.character and not linked.character.is_known and house.is_open:
        name = entry.name or (person.name if person else "")
        if not name:
            raise BadChoice(f"{linked} is hidden. Type the name that the players will see.", "name")
    fields = {
        "post": entry.post,
        "title": entry.title,
        "status": entry.status,
        "holding_id": entry.holding,
        "character_id": entry.character,
    }
    if linked.character:
        rows.relies_on(linked.character, "house", by=by)
    if person and person.holding_id != entry.holding:
        name_holding(ledger, person.holding_id, "")
    enter(ledger, person, name, **fields)
    name_holding(ledger, entry.holding, name)
    if not ledger.lines:
        raise Refusal(f"Nothing about {name} was changed.")
    text = f"{name} is listed in {house} as {entry.title or entry.post.label}."
    event = ledger.record(HouseholdChanged(), text, audience=audience(linked.character))
    posts.settle_head(house.pk, by)
    return event


def enter(ledger: HouseLedger, person: Person | None, name: str, **fields: Any) -> None:
    post = fields.get("title") or Post(fields["post"]).label
    if person:
        ledger.alter(name, f"is now listed as {post}", person, name=name, **fields)
    else:
        rows.save(Person(house=ledger.house, name=name, **fields), by=ledger.by)
        ledger.lines.append(ChangeLine(what=name, shown=f"is added as {post}"))


def remove(ledger: HouseLedger, person: Person) -> None:
    name_holding(ledger, person.holding_id, "")
    ledger.lose(person.name, person)


def name_holding(ledger: HouseLedger, key: UUID | None, name: str) -> None:
    """So that the holdings name the same heir as the household does."""
    if key and (row := ledger.house.holdings.filter(pk=key).first()):
        ledger.alter(ledger.book.holdings[row.slug].name, name or "unnamed", row, name=name)


@one_action()
def remove_person(house: House, key: UUID, *, by: Seat) -> Event:
    """Only the name goes: a character stays in the house, and Influence stays invested."""
    ledger = HouseLedger.in_play(house, by)
    person = _find(house, key)
    remove(ledger, person)
    event = ledger.record(
        HouseholdChanged(), f"{person} is removed from the household list of {house}."
    )
    posts.settle_head(house.pk, by)
    return event


def keep_place(character: Character, by: Seat) -> None:
    """Writes in an heir who is about to leave play, so that their Influence can be settled."""
    if not (character.house and character.house.in_play):
        return
    ledger = HouseLedger(character.house, by)
    heir = Household(character.house, by, ledger.book).find(character.pk)
    if row := heir.holding:
        fields = {"post": Post.HEIR, "holding_id": row.pk, "character_id": character.pk}
        enter(ledger, heir.person, character.name, **fields)
        name_holding(ledger, row.pk, character.name)
        ledger.record(HouseholdChanged(), f"{character} is listed in {character.house} as Heir.")


def remove_character(character: Character, by: Seat, follows: Event | None = None) -> None:
    """From a household that they have left. An heir's holding stays, to be filled."""
    if person := Person.objects.filter(character=character).first():
        ledger = HouseLedger(person.house, by)
        remove(ledger, person)
        text = f"{person} leaves the household of {person.house}."
        ledger.record(HouseholdChanged(), text, follows=follows)


def _find(house: House, key: UUID) -> Person:
    if not (person := house.people.filter(pk=key).first()):
        raise Refusal(f"That name is no longer in {house}'s household.")
    return person


def _check(
    household: Household, person: Person | None, entry: Entry, linked: HouseholdMember
) -> None:
    others = [each.person for each in household.everyone if each.person and each.person != person]
    if entry.character and not linked.character:
        raise Refusal(f"{linked} is not a character.")
    if not (entry.name or entry.character):
        raise BadChoice("Type a name, or choose a character.", "name")
    if linked.person in others:
        raise BadChoice(f"{linked} is already in the household list.", "character")
    if linked.has_left and linked.person is None:
        raise Refusal(f"{linked} is not in play.")
    if len(others) >= MOST_PEOPLE:
        raise Refusal(f"A household lists at most {MOST_PEOPLE} people.")
    if entry.post == Post.LORD:
        sitting = household.head if household.head is not linked else None
        for rival in filter(None, [sitting, *household.at(Post.LORD)]):
            if not person or rival.person != person:
                raise BadChoice(f"{household.house} already has a Head of House: {rival}.", "post")
    if entry.holding:
        if entry.post != Post.HEIR:
            raise BadChoice("Influence can be invested only in an heir.", "holding")
        if entry.holding not in household.heir_holdings:
            raise Refusal(f"{household.house} no longer has Influence invested in that heir.")
        if holder := next((each for each in others if each.holding_id == entry.holding), None):
            raise BadChoice(f"That Influence is already invested in {holder}.", "holding")
