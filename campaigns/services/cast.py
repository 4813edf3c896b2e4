"""The Narrator's NPCs: naming several at once, hiding and revealing."""

import re

from campaigns import kinds, ledger
from campaigns.actions import lock, one_action
from campaigns.events import CastChanged, NpcCreated
from campaigns.models import Event, Seat, State, Subject, Visibility
from campaigns.models.subjects import OFF_THE_ROSTER
from campaigns.problems import Refusal
from campaigns.services.log import record

LONGEST_NAME = 72  # Leaves room for a number.
MOST_AT_ONCE = 12


def starts_hidden(
    by: Seat, player: Seat | None = None, *, is_shared: bool = False, chosen: bool | None = None
) -> bool:
    """What a Narrator makes for their own use starts hidden, unless they have `chosen` otherwise.

    A shared subject, such as a house, is taken for the players' own while they have none.
    """
    if player or not by.is_narrator:
        return False
    if chosen is not None:
        return chosen
    theirs = Subject.objects.filter(
        campaign=by.campaign_id, is_shared=True, visibility=Visibility.OPEN
    )
    return not is_shared or theirs.exclude(state__in=OFF_THE_ROSTER).exists()


def names_for(name: str, count: int, by: Seat) -> list[str]:
    """`Bandit`, or `Bandit 1` and `Bandit 2`. Later ones continue the numbers."""
    name = name[:LONGEST_NAME].strip()
    alike = Subject.objects.filter(campaign=by.campaign_id, name__startswith=name)
    alike = alike.exclude(state=State.ABANDONED)
    taken = [
        int(found[1] or 1)
        for each in alike.values_list("name", flat=True)
        if (found := re.fullmatch(rf"{re.escape(name)}(?: (\d{{1,6}}))?", each))
    ]
    if count == 1 and not taken:
        return [name]
    first = max(taken, default=0) + 1
    return [f"{name} {number}" for number in range(first, first + count)]


def name_of_copies(original: Subject) -> str:
    """A copy of Bandit 2 is another Bandit."""
    return re.sub(r" \d+$", "", original.name)


def announce(subject: Subject, made_from: object, by: Seat) -> None:
    """Call it on a new NPC, once it is saved."""
    make_undoable(subject, by)
    text, note = f"{subject} is added to the Cast.", f"Based on: {made_from}."
    record(by, NpcCreated(), text, subject=subject, note=note)


def make_undoable(subject: Subject, by: Seat) -> None:
    """For a subject made straight into play. The log points at it, so an undo cannot delete it.

    The ledger is told that it was abandoned before, and an undo leaves it so.
    """
    Subject.objects.filter(pk=subject.pk).update(state=State.ABANDONED)
    ledger.save(subject, "state", by=by)


@one_action()
def reveal(subject: Subject, *, by: Seat) -> Event:
    """What was logged in secret stays secret."""
    lock(by, subject)
    if subject.is_open:
        raise Refusal(f"The players can already see {subject}.")
    subject.visibility = Visibility.OPEN
    subject.save(update_fields=["visibility"])
    event = record(by, CastChanged(), f"{subject} is revealed.", subject=subject)
    kinds.SUBJECTS[subject.kind].reveal(subject, by)
    return event


@one_action()
def hide(subject: Subject, *, by: Seat) -> Event:
    lock(by, subject)
    if not subject.is_open:
        raise Refusal(f"{subject} is already hidden.")
    if subject.player:
        raise Refusal(f"{subject} is played by {subject.player}. Only an NPC can be hidden.")
    # Logged first, and so in the open: that is what takes them off the players' open pages.
    event = record(by, CastChanged(), f"{subject} is now hidden from the players.", subject=subject)
    subject.visibility = Visibility.HIDDEN
    subject.save(update_fields=["visibility"])
    return event
