"""Who came, who went, and who won Glory."""

from collections import defaultdict
from collections.abc import Iterator

from campaigns.events import Awarded, EnteredPlay, LeftOrReturned
from campaigns.models import Event, State
from campaigns.services.leaving import ENDS
from campaigns.words import some
from journal.sessions.draft import families
from journal.sessions.draft.played import Line, Played, with_note

# Less is an everyday award. Pendragon counts Glory in hundreds.
LEAST_GLORY = {"sifrp": 1, "pendragon": 100}


def departures(played: Played) -> Iterator[Line]:
    """Not those who have come back, nor an NPC who only retires."""
    latest = {each.subject: each for each in played.events(LeftOrReturned, names_only=True)}
    for subject, event in latest.items():
        if subject and subject.state in (ENDS if subject.player_id else [State.DEAD]):
            text = f"{subject} {ENDS[State(subject.state)]}."
            weight = 2 * bool(subject.player_id) + (subject.state == State.DEAD)
            yield Line(with_note(event, text) if subject.is_open else text, weight=weight)
    yield from families.deaths(played)


def arrivals(played: Played) -> Iterator[Line]:
    """A sheet that was reopened and approved again is not new."""
    entered = {each.subject: None for each in played.events(EnteredPlay)}
    earlier = Event.objects.filter(
        subject__in=entered, kind=EnteredPlay.kind, number__lt=played.session.first
    )
    old = set(earlier.values_list("subject", flat=True))
    if new := [each for each in entered if each and each.player_id and each.pk not in old]:
        yield Line(f"{some(new)} {'joins' if len(new) == 1 else 'join'} the party.")


def glory(played: Played) -> Iterator[Line]:
    shares: dict[tuple[object, int], list[Event]] = defaultdict(list)
    for event in played.events(Awarded):
        gained = sum(e.after - e.before for e in event.change_lines if e.key == "glory")
        if gained >= LEAST_GLORY[played.campaign.game]:
            shares[event.batch or event.action, gained].append(event)
    for (_, gained), events in shares.items():
        who, reason = some([each.subject for each in events]), events[0].note.rstrip(".")
        gain = f"gains {gained:,} Glory" if len(events) == 1 else f"gain {gained:,} Glory each"
        yield Line(f"{who} {gain}{': ' * bool(reason)}{reason}.", weight=gained)
