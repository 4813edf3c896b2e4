"""Where a joust's bouts stand, and whom each waits for."""

from collections.abc import Sequence

from campaigns.models import Seat
from rules.pendragon.jousts.passes import Outcome
from tourneys.models import Bout, Contest, Meeting


def under_way(contest: Contest) -> list[Bout]:
    """The bouts that have both their knights and no winner."""
    return list(contest.bouts.ready().with_names().prefetch_related("meetings"))


def so_far(bout: Bout) -> list[Outcome]:
    return [outcome for each in bout.meetings.all() for outcome in each.read()]


def in_hand(bout: Bout) -> Meeting:
    """The next pass. It is stored only once somebody has tapped."""
    stored = next((each for each in bout.meetings.all() if not each.is_done), None)
    meeting = stored or Meeting(bout=bout, number=len(so_far(bout)) + 1)
    meeting.contest, (meeting.first, meeting.second) = bout.contest, bout.contestants
    return meeting


def next_together(bouts: Sequence[Bout]) -> list[Bout]:
    """Of those between the Narrator's knights, the earliest round's."""
    theirs = [each for each in bouts if not each.has_a_player]
    return [each for each in theirs if each.round == theirs[0].round]


def due_in(bout: Bout, seat: Seat) -> str:
    knights = [each.subject for each in bout.contestants]
    if seat.is_narrator:
        is_stuck = bout.has_a_player and not all(each.in_play for each in knights)
        return "Decide the bout" if is_stuck else ""
    awaited = (knights[side] for side in in_hand(bout).awaited)
    return "Ride your joust" if any(e.player_id == seat.pk and e.in_play for e in awaited) else ""


def due(contest: Contest, seat: Seat) -> str:
    bouts = under_way(contest)
    if first := next(filter(None, (due_in(each, seat) for each in bouts)), ""):
        return first
    return "Ride your knights’ bouts" if seat.is_narrator and next_together(bouts) else ""
