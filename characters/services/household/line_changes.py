"""The Narrator's changes to a line of succession, and going back to custom."""

from collections.abc import Sequence
from uuid import UUID

from campaigns import ledger as rows
from campaigns.actions import one_action
from campaigns.models import Audience, Event, Seat
from campaigns.problems import Refusal
from characters.events.household import HouseholdChanged
from characters.household import Household, HouseholdMember
from characters.services.household.named_people import person_for
from families.models import Person
from houses.ledger import HouseLedger
from houses.models import House, LinePlace, Post
from houses.services import positions
from rules.sifrp.catalog.houses import Custom
from rules.sifrp.houses import heirs

CHANGED = "The line of succession has just changed. Look at it again."


@one_action()
def place(house: House, who: UUID, before: UUID | None, *, by: Seat) -> Event:
    """Moves someone up, or into the line. Without `before`, they are next in line."""
    ledger, people = _open(house, by)
    if any(each.id == who for each in people.kinsfolk):
        people = Household(house, by, ledger.book, newcomer=who)
    member, order = _claimant(people, who), people.line.order
    ahead = order[: order.index(member)] if member in order else order
    displaced = _claimant(people, before) if before else None
    if displaced and displaced not in ahead:
        raise Refusal(CHANGED)
    if member in order and not ahead:
        raise Refusal(f"{member} is already next in line.")
    if not people.line.can_be_named(member):
        raise Refusal(f"{member} cannot inherit.")
    _reorder(ledger, people, member, ahead.index(displaced) if displaced else 0)
    if not displaced:
        return _tell(ledger, f"{member} is named next in line to {house}.", member)
    text = f"{member} now comes before {displaced} in the line of succession of {house}."
    return _tell(ledger, text, member, displaced)


@one_action()
def pass_over(house: House, who: UUID, reason: str, *, by: Seat) -> Event:
    """Their children keep their places."""
    ledger, people = _open(house, by)
    if (member := _claimant(people, who)) not in people.line.order:
        raise Refusal(f"{member} is not in the line of succession.")
    leave_out(house, _release(ledger, member, keeps_post=False), reason, by)
    text = f"{member} is passed over in the line of succession of {house}."
    return _tell(ledger, text, member, note=reason)


@one_action()
def put_back(house: House, who: UUID, *, by: Seat) -> Event:
    """Someone with no claim by birth is then no longer listed at all."""
    ledger, people = _open(house, by)
    member = _claimant(people, who)
    passed = house.line_places.filter(place=None)
    if not (row := member.relative and passed.filter(person=member.relative.id).first()):
        raise Refusal(f"{member} is not passed over.")
    rows.delete(row, by=by)
    text = f"{member} is no longer passed over in the line of succession of {house}."
    return _tell(ledger, text, member)


@one_action()
def reset(house: House, *, by: Seat) -> Event:
    ledger, people = _open(house, by)
    if not people.line.is_changed:
        raise Refusal(f"The line of succession of {house} already follows custom.")
    is_noticed = people.players_line.is_changed
    for row in house.line_places.all():
        rows.delete(row, by=by)
    for member in people.line.ranks:
        if not member.has_left:
            _release(ledger, member, keeps_post=False)
    ledger.lines.clear()  # They may name someone hidden.
    text = f"The line of succession of {house} follows custom again."
    seen = Audience.PUBLIC if is_noticed else Audience.SECRET
    return ledger.record(HouseholdChanged(), text, audience=seen)


@one_action()
def set_custom(house: House, custom: Custom, *, by: Seat) -> Event:
    ledger = HouseLedger.in_play(house, by)
    if custom == house.custom(ledger.book):
        raise Refusal(f"That is already the custom of {house}.")
    is_the_realms = house.realm and custom == heirs.custom_of(ledger.book.realms.get(house.realm))
    words = heirs.CUSTOMS[custom].lower()
    ledger.alter("Succession", words, house, succession="" if is_the_realms else custom)
    return ledger.record(HouseholdChanged(), f"The custom of {house} is now: {words}.")


def leave_out(house: House, person: Person, reason: str, by: Seat) -> None:
    row = house.line_places.filter(person=person).first() or LinePlace(house=house, person=person)
    row.place, row.reason = None, reason
    rows.save(row, by=by)


def put_first(ledger: HouseLedger, who: UUID) -> None:
    """For an heir whom a succession names, where the tree would put another before them."""
    people = Household(ledger.house, ledger.by, ledger.book)
    line, found = people.line, people.get(who)
    if found and line.customary and line.order[0].key != found.key:
        _store(
            ledger, [person_for(each, ledger.house, ledger.by) for each in [found, *line.placed]]
        )


def start_afresh(ledger: HouseLedger) -> None:
    """Under a new Head, the tree decides again. Whoever was passed over stays so."""
    people = Household(ledger.house, ledger.by, ledger.book)
    if people.line.customary:
        _store(ledger, [])
    for member in people.line.customary:
        if member in people.line.ranks:
            _release(ledger, member, keeps_post=False)
    ledger.lines.clear()


def _open(house: House, by: Seat) -> tuple[HouseLedger, Household]:
    ledger = HouseLedger.in_play(house, by)
    return ledger, Household(house, by, ledger.book)


def _claimant(people: Household, key: UUID) -> HouseholdMember:
    found = people.find(key).key
    if not (member := next((each for each in people.line.members if each.key == found), None)):
        raise Refusal(CHANGED)
    return member


def _reorder(ledger: HouseLedger, people: Household, member: HouseholdMember, at: int) -> None:
    """Fixes the line as far as the last one named. The holdings follow it from now on."""
    line = people.line
    order = [each for each in line.order if each is not member]
    order.insert(at, member)
    named = {member, *line.placed, *line.ranks}
    last = max(place for place, each in enumerate(order) if each in named)
    _store(ledger, [_release(ledger, each, keeps_post=True) for each in order[: last + 1]])


def _release(ledger: HouseLedger, member: HouseholdMember, *, keeps_post: bool) -> Person:
    """From a holding that names them, which the line then fills."""
    person, position = person_for(member, ledger.house, ledger.by), member.position
    linked = position.holding_id if position else None
    positions.name_holding(ledger, member.holding.pk if member.holding else linked, "")
    if position and position.post == Post.HEIR:
        post = Post.HEIR if keeps_post else Post.OTHER
        positions.enter(ledger, person, post=post, holding_id=None)
    elif member.holding and not (position or member.character or member.relative):
        positions.enter(ledger, person, post=Post.HEIR if keeps_post else Post.OTHER)
    return person


def _store(ledger: HouseLedger, first: Sequence[Person]) -> None:
    house, by = ledger.house, ledger.by
    stored = {row.person_id: row for row in house.line_places.all()}
    for number, person in enumerate(dict.fromkeys(first), 1):
        row = stored.pop(person.pk, None) or LinePlace(house=house, person=person)
        row.place, row.reason = number, ""
        rows.save(row, by=by)
    for row in stored.values():
        if row.place:
            rows.delete(row, by=by)


def _tell(ledger: HouseLedger, text: str, *named: HouseholdMember, note: str = "") -> Event:
    ledger.lines.clear()  # They may name someone hidden.
    seen = Audience.SECRET if any(each.is_hidden for each in named) else Audience.PUBLIC
    return ledger.record(HouseholdChanged(), text, audience=seen, note=note)
