"""Adding people to a household, and removing them."""

from dataclasses import dataclass
from uuid import UUID

from campaigns import ledger as rows
from campaigns.actions import one_action
from campaigns.models import Audience, Event, Seat
from campaigns.problems import Refusal
from campaigns.text import fold
from characters.events.household import HouseholdChanged
from characters.household import Household, HouseholdMember
from characters.models import Character
from characters.services.household import posts
from families.models import Person
from families.services import linking, people
from houses.ledger import HouseLedger
from houses.models import House, Position, Post
from houses.refusals import BadChoice
from houses.services import positions

MOST_PEOPLE = 100


@dataclass(frozen=True)
class Entry:
    name: str
    post: Post
    title: str = ""
    status: int | None = None
    holding: UUID | None = None
    character: UUID | None = None
    person: UUID | None = None  # Someone on the family tree, who has no sheet.


@one_action()
def write(house: House, key: UUID | None, entry: Entry, *, by: Seat) -> Event:
    """`key` is of the position to change, if they have one already."""
    ledger = HouseLedger.in_play(house, by)
    household = Household(house, by, ledger.book)
    position = _find(house, key) if key else None
    linked = household.find(entry.character) if entry.character else HouseholdMember()
    _check(household, position, entry, linked)
    person = chosen = position.person if position else _on_the_tree(household, entry)
    if linked.character:
        rows.relies_on(linked.character, "house", by=by)
        person = _with_sheet(person, linked.character, by)
    else:
        person = _with_name(ledger, person, entry)
    name = _listed_name(house, position, person, entry, is_new=person != chosen)
    if position and position.holding_id != entry.holding:
        positions.name_holding(ledger, position.holding_id, "")
    if position and position.person_id != person.pk:
        former = position.person
        ledger.alter(name, f"takes the place of {position}", position, person=person)
        _forget(former, by)
    fields = {"title": entry.title, "status": entry.status, "holding_id": entry.holding}
    positions.enter(ledger, person, listed_as=name, post=entry.post, **fields)
    positions.name_holding(ledger, entry.holding, name)
    if not (ledger.lines or (position and linked.position != position and linked.character)):
        raise Refusal(f"Nothing about {name or person} was changed.")
    text = f"{name or person} is listed in {house} as {entry.title or entry.post.label}."
    event = ledger.record(HouseholdChanged(), text, audience=audience_of(person))
    posts.settle_head(house.pk, by)
    return event


@one_action()
def remove_person(house: House, key: UUID, *, by: Seat) -> Event:
    """Only the post goes: a character stays in the house, and Influence stays invested."""
    ledger = HouseLedger.in_play(house, by)
    position = _find(house, key)
    positions.remove(ledger, position)
    _forget(position.person, by)
    text = f"{position.name or position.person} is removed from the household list of {house}."
    event = ledger.record(HouseholdChanged(), text, audience=_audience_of_post(position))
    posts.settle_head(house.pk, by)
    return event


def person_for(member: HouseholdMember, house: House, by: Seat) -> Person:
    """Made now for a sheet that has none, or for a name on a holding."""
    if member.relative:
        return Person.objects.get(pk=member.relative.id)
    if member.character:
        return people.person_of(member.character, by)
    person = positions.new_person(house, str(member), Post.HEIR, by)
    positions.enter(HouseLedger(house, by), person, post=Post.HEIR, listed_as=person.name)
    return person


def audience_of(*named: Person) -> str:
    return Audience.SECRET if any(each.is_hidden for each in named) else Audience.PUBLIC


def keep_place(character: Character, by: Seat) -> None:
    """Writes in an heir who is about to leave play, so that their Influence can be settled."""
    if not (character.house and character.house.in_play):
        return
    ledger = HouseLedger(character.house, by)
    if write_in_heir(ledger, Household(character.house, by, ledger.book).find(character.pk)):
        ledger.record(HouseholdChanged(), f"{character} is listed in {character.house} as Heir.")


def write_in_heir(ledger: HouseLedger, heir: HouseholdMember) -> bool:
    """Whether they had a holding that only a name, a benefit or the line gave them."""
    if row := heir.holding:
        person = person_for(heir, ledger.house, ledger.by)
        positions.enter(ledger, person, post=Post.HEIR, holding_id=row.pk)
        positions.name_holding(ledger, row.pk, person.name)
    return bool(row)


def remove_character(character: Character, by: Seat, follows: Event | None = None) -> None:
    """From a household that they have left. An heir's holding stays, to be filled."""
    held = Position.objects.filter(person__sheet=character.pk)
    if position := held.exclude(house=character.house_id).first():
        ledger = HouseLedger(position.house, by)
        positions.remove(ledger, position)
        text = f"{position} leaves the household of {position.house}."
        seen = _audience_of_post(position)
        ledger.record(HouseholdChanged(), text, follows=follows, audience=seen)


def _audience_of_post(position: Position) -> str:
    return Audience.PUBLIC if position.name else Audience.SECRET


def _find(house: House, key: UUID) -> Position:
    if not (position := house.positions.filter(pk=key).first()):
        raise Refusal(f"That name is no longer in {house}'s household.")
    return position


def _on_the_tree(household: Household, entry: Entry) -> Person | None:
    """The one chosen; else a relative in line who has the name typed, so that none is doubled."""
    free = Person.objects.filter(campaign=household.house.campaign_id, position=None, is_dead=False)
    if entry.person:
        if not (person := free.filter(pk=entry.person).first()):
            raise Refusal("That person has died, or is in a household list already.")
        if people.sheet_in_step(person):
            raise BadChoice(f"{person} now has a sheet. Choose it under Character sheet.", "name")
        return person
    for each in household.everyone:
        if each.relative and not each.character and fold(str(each)) == fold(entry.name):
            return free.filter(pk=each.relative.id).first()
    return None


def _with_name(ledger: HouseLedger, person: Person | None, entry: Entry) -> Person:
    """A post that gives up its sheet goes to a new person."""
    if not person or people.sheet_in_step(person):
        return positions.new_person(ledger.house, entry.name, entry.post, ledger.by)
    if entry.name:
        ledger.alter(person.name, "renamed", person, name=entry.name)
    return person


def _with_sheet(person: Person | None, character: Character, by: Seat) -> Person:
    """Someone who had no sheet keeps their place on the tree."""
    if not person or person.sheet_id or positions.is_only_a_name(person):
        return people.person_of(character, by)
    if not character.is_known and positions.is_on_players_tree(person):
        why = f"{person} is on the players’ family tree. Reveal {character} first."
        raise BadChoice(why, "character")
    linking.attach(person, character, by)
    return person


def _listed_name(
    house: House, position: Position | None, person: Person, entry: Entry, *, is_new: bool
) -> str:
    """Empty for a hidden person with no sheet, whom the players' list leaves out."""
    if not person.is_hidden:
        return person.name
    if not house.is_open:
        is_hidden_with_it = is_new or person.sheet_id or (position and position.listed_as)
        return person.name if is_hidden_with_it else ""
    if not person.sheet_id:
        if entry.holding:
            raise BadChoice(f"Players see who holds that Influence. Reveal {person}.", "holding")
        return ""
    if not (name := entry.name or (position.listed_as if position else "")):
        raise BadChoice(f"{person} is hidden. Type the name that the players will see.", "name")
    return name


def _forget(person: Person, by: Seat) -> None:
    """A name that was only ever in the list goes with its post."""
    if positions.is_only_a_name(person):
        rows.delete(person, by=by)


def _check(
    household: Household, position: Position | None, entry: Entry, linked: HouseholdMember
) -> None:
    others = [e.position for e in household.everyone if e.position and e.position != position]
    if entry.character and not household.is_own(linked):
        raise Refusal(f"{linked} is not a character of {household.house}.")
    if not (entry.name or entry.character or entry.person):
        raise BadChoice("Type a name, or choose a character.", "name")
    if linked.position in others:
        raise BadChoice(f"{linked} is already in the household list.", "character")
    if linked.has_left and linked.position is None:
        raise Refusal(f"{linked} is not in play.")
    if len(others) >= MOST_PEOPLE:
        raise Refusal(f"A household lists at most {MOST_PEOPLE} people.")
    if entry.post == Post.LORD:
        sitting = household.head if household.head is not linked else None
        for rival in filter(None, [sitting, *household.at(Post.LORD)]):
            if not position or rival.position != position:
                raise BadChoice(f"{household.house} already has a Head of House: {rival}.", "post")
    if entry.holding:
        if entry.post != Post.HEIR:
            raise BadChoice("Influence can be invested only in an heir.", "holding")
        if entry.holding not in household.heir_holdings:
            raise Refusal(f"{household.house} no longer has Influence invested in that heir.")
        if holder := next((each for each in others if each.holding_id == entry.holding), None):
            raise BadChoice(f"That Influence is already invested in {holder}.", "holding")
