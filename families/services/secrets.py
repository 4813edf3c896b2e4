"""Hidden people, and true parents."""

from collections.abc import Iterator
from contextlib import contextmanager

from campaigns import actions, ledger
from campaigns.actions import one_action
from campaigns.models import Audience, Event, Seat
from campaigns.problems import Refusal
from campaigns.services import cast
from families.events import FamilySecretRevealed, TreeEdited
from families.kin import Kin
from families.models import Person
from families.services.common import changed, hold, possible_years, tell
from families.services.descent import put_parent
from families.services.people import create


@contextmanager
def telling_what_shows(by: Seat, *people: Person) -> Iterator[None]:
    """If a secret entry changes one of these on the players' tree, they get a line of their own."""
    before = Kin.public(by.campaign).people
    yield
    if by.campaign.events.filter(action=actions.current().id, audience=Audience.PUBLIC).exists():
        return
    after = Kin.public(by.campaign).people
    for each in people:
        if each.pk not in before and each.pk in after:
            tell(TreeEdited, f"{each} is added to the family tree.", each, by=by)
        elif before.get(each.pk) != after.get(each.pk):
            tell(TreeEdited, f"The family tree is corrected for {each}.", each, by=by)


@one_action()
def hide(person: Person, *, by: Seat) -> Event:
    """Their sheet too. What the players have read stays read."""
    hold(by, person)
    if person.is_hidden:
        raise Refusal(f"{person} is already hidden.")
    if person.sheet and person.sheet.is_known:
        return changed(cast.hide(person.sheet, by=by), by)
    # Logged as they were, and so in the open: that takes them off the players' open pages.
    ledger.put(Person.objects.get(pk=person.pk), "is_hidden", True, by=by)
    event = tell(TreeEdited, f"{person} is now hidden from the players.", person, by=by)
    person.is_hidden = True
    return event


@one_action()
def reveal(person: Person, *, by: Seat) -> Event:
    """A hidden sheet becomes Known."""
    hold(by, person)
    if not person.is_hidden:
        raise Refusal(f"The players already know {person}.")
    if person.sheet and not person.sheet.is_known:
        return changed(cast.reveal(person.sheet, by=by), by)
    ledger.put(person, "is_hidden", False, by=by)
    return tell(FamilySecretRevealed, f"{person} is revealed.", person, by=by)


@one_action()
def set_true_parent(child: Person, role: str, parent: Person | None, *, by: Seat) -> Event:
    """`role` is `father` or `mother`. The parent may be new. None drops the secret."""
    hold(by, child, parent)
    if getattr(child, f"true_{role}") == parent:
        raise Refusal(f"That is already so for the true {role} of {child}.")
    if not parent:
        put_parent(child, f"true_{role}", None, by)
        return tell(TreeEdited, f"{child} has no secret {role}.", child, is_secret=True, by=by)
    if parent.pk in (child.father_id, child.mother_id):
        raise Refusal(f"{parent} is already known as a parent of {child}.")
    with possible_years(by, child, parent):
        put_parent(child, f"true_{role}", create(parent, by), by)
    text = f"The true {role} of {child} is {parent}."
    return tell(TreeEdited, text, child, parent, is_secret=True, by=by)


@one_action()
def reveal_parent(child: Person, role: str, *, is_bastard: bool, by: Seat) -> Event:
    """The true parent takes the believed one's place, and is revealed too if the child is known."""
    hold(by, child)
    if not (parent := getattr(child, f"true_{role}")):
        raise Refusal(f"{child} has no secret {role}.")
    if parent.is_hidden and not child.is_hidden:
        reveal(parent, by=by)
        parent.refresh_from_db()
    put_parent(child, role, parent, by)
    ledger.put(child, "is_bastard", is_bastard, by=by)
    text = f"The true {role} of {child} is revealed: {parent}."
    note = f"{child} is a bastard." * is_bastard
    return tell(FamilySecretRevealed, text, child, parent, note=note, by=by)
