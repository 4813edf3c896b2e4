"""Where a joust's bouts stand, and whom each waits for."""

from collections.abc import Sequence

from django.db.models import Q

from campaigns.models import Seat
from characters.models import Character
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.tourneys.joust.passes import Pass, Step, Why, with_the_next
from tourneys.bracket.services import earliest
from tourneys.joust.open_bout import Riders
from tourneys.kinds import Due
from tourneys.models import Bout, Contest, Contestant

DUE = {
    Step.STANCE: "Choose a stance",
    Step.LANCE: "Roll to hit",
    Step.CHANGE: "Keep or change your roll",
    Step.RIDE: "Roll to stay in the saddle",
    Step.HARM: "Take the hit",
    Step.BREATH: "Catch your breath",
}


def riders_of(bout: Bout, book: Rulebook) -> Riders:
    keys = [each.entrant.subject_id for each in bout.contestants]
    found = Character.objects.in_bulk(keys)
    return Riders([found[key] for key in keys], book)


def under_way(contest: Contest, player: Seat | None = None) -> list[Bout]:
    """The bouts that have both their riders and no winner: all of them, or one player's."""
    bouts = contest.bouts.ready().with_names().prefetch_related("passes")
    theirs = Q(first__entrant__subject__player=player) | Q(second__entrant__subject__player=player)
    return list(bouts.filter(theirs) if player else bouts)


def pass_in_hand(bout: Bout) -> Pass:
    return with_the_next([each.read() for each in list(bout.passes.all())[-1:]])[-1]


def is_on_foot(so_far: Pass) -> bool:
    return bool(so_far.verdict and so_far.verdict.why == Why.ON_FOOT)


def next_together(bouts: Sequence[Bout]) -> list[Bout]:
    """Of those between the Narrator's knights, the earliest round's that dice can decide."""
    theirs = [
        each
        for each in bouts
        if not each.has_a_player and ((now := pass_in_hand(each)).due or is_on_foot(now))
    ]
    return earliest(theirs)


def at_mercy(bout: Bout, last: Pass) -> Contestant | None:
    """A loser with no Health left, whose fate the winner may still choose."""
    lost = (
        contestant
        for contestant, run in zip(bout.contestants, last.runs, strict=False)
        if run.is_defeated and not run.is_slain and contestant.pk != bout.winner_id
    )
    return next(lost, None) if bout.winner_id and not last.fate else None


def due_in(bout: Bout, seat: Seat) -> str:
    """A bout between two of the Narrator's knights waits for nobody until it is begun."""
    now, mine = pass_in_hand(bout), None if seat.is_narrator else seat.pk
    if not now.due:
        return "Name the winner" if seat.is_narrator else ""
    step, sides = now.due
    if not any(bout.contestants[side].entrant.subject.player_id == mine for side in sides):
        return ""
    is_unasked = seat.is_narrator and not any(run.choice for run in now.runs)
    return "" if is_unasked else DUE[step]


def due(contest: Contest, seat: Seat) -> Due | None:
    bouts = under_way(contest, None if seat.is_narrator else seat)
    for bout in bouts:
        if what := due_in(bout, seat):
            return Due(what, bout)
    is_due = seat.is_narrator and next_together(bouts)
    return Due("Ride your knights’ bouts", contest) if is_due else None
