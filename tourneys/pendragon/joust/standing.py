"""Where a joust's bouts stand, and whom each waits for."""

from collections.abc import Sequence

from campaigns.models import Seat
from rules.pendragon.jousts.bouts import next_way
from rules.pendragon.jousts.catalog import FRIENDLY
from rules.pendragon.jousts.passes import Outcome
from rules.store import pendragon
from tourneys.bracket.services import earliest
from tourneys.kinds import Due
from tourneys.models import Bout, Contest, Meeting
from tourneys.pendragon.riders import Rider, riders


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
    return earliest(theirs)


def calls(bouts: Sequence[Bout], seat: Seat) -> list[tuple[Bout, str]]:
    """The players' bouts, each with what it needs of this seat, if anything."""
    played = [each for each in bouts if each.has_a_player]
    mine = [b for b in played if any(each.subject.is_run_by(seat) for each in b.contestants)]
    every = riders((each for bout in mine for each in bout.contestants), seat.campaign)
    return [
        (bout, _due_in(bout, [every[e] for e in bout.contestants], seat) if bout in mine else "")
        for bout in played
    ]


def may_claim(unfit: Sequence[Rider]) -> bool:
    """Whether a player can take the bout. Another player's knight may yet be healed."""
    return not any(each.knight.player_id and each.knight.in_play for each in unfit)


def due(contest: Contest, seat: Seat) -> Due | None:
    bouts = under_way(contest)
    for bout, what in calls(bouts, seat):
        if what:
            return Due(what, bout)
    is_due = seat.is_narrator and next_together(bouts)
    return Due("Ride your knights’ bouts", contest) if is_due else None


def _due_in(bout: Bout, pair: Sequence[Rider], seat: Seat) -> str:
    way = next_way(so_far(bout), pendragon(seat.campaign))
    if unfit := [each for each in pair if each.why_not(way)]:
        if seat.is_narrator:
            return "Decide the bout"
        is_fit = any(e.knight.player_id == seat.pk and e not in unfit for e in pair)
        return "Claim your bout" if is_fit and may_claim(unfit) else ""
    is_awaited = any(pair[side].knight.player_id == seat.pk for side in in_hand(bout).awaited)
    return "Ride your joust" if is_awaited else ""


def is_friendly(bout: Bout) -> bool:
    """The only bout of a friendly joust, which has no bracket to speak of."""
    return bout.contest.tourney.size == FRIENDLY and bout.round == 1 and not bout.rounds_left
