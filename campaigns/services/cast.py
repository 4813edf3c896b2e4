"""The Narrator's NPCs: naming several at once, hiding and revealing."""

import re

from django.db.models import Q
from django.utils.text import Truncator

from campaigns import kinds, ledger
from campaigns.actions import lock, one_action
from campaigns.events import NpcCreated, Revealed, VisibilityChanged
from campaigns.models import Event, Seat, State, Subject, Visibility
from campaigns.models.subjects import OFF_THE_ROSTER
from campaigns.problems import Refusal
from campaigns.services.log import record

LONGEST_NAME = 72  # Leaves room for a number.
MOST_AT_ONCE = 12
LONGEST_BRIEF = 90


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


def names_for(name: str, count: int, by: Seat, among: Q | None = None) -> list[str]:
    """`Bandit`, or `Bandit 1` and `Bandit 2`. Later ones continue the numbers of those `among`."""
    name = name[:LONGEST_NAME].strip()
    alike = Subject.objects.filter(campaign=by.campaign_id, name__startswith=name)
    alike = alike.filter(among or Q()).exclude(state=State.ABANDONED)
    taken = [
        int(found[1] or 1)
        for each in alike.values_list("name", flat=True)
        if (found := re.fullmatch(rf"{re.escape(name)}(?: (\d{{1,6}}))?", each))
    ]
    if count == 1 and not taken:
        return [name]
    first = max(taken, default=0) + 1
    return [f"{name} {number}" for number in range(first, first + count)]


def in_brief(description: str) -> str:
    """For a list, where a known NPC has nothing else."""
    return Truncator(" ".join(description[: LONGEST_BRIEF * 2].split())).chars(LONGEST_BRIEF)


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
def set_visibility(subject: Subject, visibility: Visibility, *, by: Seat) -> Event | None:
    """What was logged in secret stays secret, and what the players have read stays read."""
    lock(by, subject)
    return None if subject.visibility == visibility else _change(subject, visibility, by)


@one_action()
def reveal(subject: Subject, *, by: Seat) -> Event:
    """Its name, picture, arms and description, and no number."""
    lock(by, subject)
    if subject.is_known:
        raise Refusal(f"The players already know {subject}.")
    return _change(subject, Visibility.KNOWN, by)


@one_action()
def hide(subject: Subject, *, by: Seat) -> Event:
    lock(by, subject)
    if not subject.is_known:
        raise Refusal(f"{subject} is already hidden.")
    return _change(subject, Visibility.HIDDEN, by)


def why_not(subject: Subject, visibility: str) -> str:
    """Empty if the subject can have that visibility."""
    if subject.player_id and visibility != Visibility.OPEN:
        return f"{subject} is played by {subject.player}. Only an NPC can be Hidden or Known."
    return kinds.SUBJECTS[subject.kind].why_not_visibility(subject, visibility)


def _change(subject: Subject, visibility: Visibility, by: Seat) -> Event:
    if reason := why_not(subject, visibility):
        raise Refusal(reason)
    if visibility == Visibility.HIDDEN:
        # Logged first, and so in the open: that is what takes it off the players' open pages.
        text = f"{subject} is now hidden from the players."
        event = record(by, VisibilityChanged(), text, subject=subject)
        ledger.put(subject, "visibility", visibility, by=by)
        for hide_too in kinds.HIDING:
            hide_too(subject, by)
        _hide_companions(subject, by)
        return event
    was_known = subject.is_known
    ledger.put(subject, "visibility", visibility, by=by)
    numbers = "the resources and holdings" if subject.is_shared else "the sheet"
    if was_known:
        text = (
            f"Players can {'now' if subject.is_open else 'no longer'} see {numbers} of {subject}."
        )
    else:
        text = f"{subject} is revealed." + f" Players can see {numbers}." * subject.is_open
    event = record(by, VisibilityChanged() if was_known else Revealed(), text, subject=subject)
    if subject.is_open:
        kinds.SUBJECTS[subject.kind].opened(subject, by)
    elif was_known:
        _hide_companions(subject, by)
    return event


def _hide_companions(subject: Subject, by: Seat) -> None:
    """They are part of a sheet that the players can no longer see."""
    for companion in subject.companions.exclude(visibility=Visibility.HIDDEN):
        _change(companion, Visibility.HIDDEN, by)
