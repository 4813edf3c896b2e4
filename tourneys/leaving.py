"""Leaving an event of rounds that is under way, without being beaten."""

from collections.abc import Sequence

from campaigns import ledger
from campaigns.actions import one_action
from campaigns.models import ScenePart, Seat
from campaigns.problems import Refusal
from tourneys import contests, rounds
from tourneys.games import game_of
from tourneys.kinds import kind_of
from tourneys.models import Attempt, Contest, Contestant
from tourneys.rewards import champions


@one_action()
def withdraw(contestant: Contestant, seen: int, *, by: Seat) -> None:
    """Not from a fight, which would be a way out of its ransom."""
    contest = contests.take_step(contestant.contest, seen, by)
    if not kind_of(contest).has_rounds:
        raise Refusal(f"{contest} has already started.")
    contests.check_no_scene(contest)
    if contestant not in contest.still_in():
        raise Refusal(f"{contestant} is out of this event.")
    attempts = rounds.open_attempts(contest)
    if any(each.opponent_id for each in attempts):
        raise Refusal("Wait until this round has ended.")
    for each in attempts:
        if each.contestant == contestant:
            _delete_attempt(each, by)
    contests.put_out(contestant, by)
    contests.tell(contest.tourney, f"{contest}: {contestant} withdraws.", by)
    if len(left := contest.still_in()) == 1:
        go_on(contest, left, by)


def go_on(contest: Contest, left: Sequence[Contestant], by: Seat) -> list[Contestant]:
    """Those of them who can. Fewer than two end the event, and then it gives none."""
    gone = game_of(by.campaign).drop_outs(left, by)
    for each in gone:
        drop_out(contest, each, by)
    if len(left := [each for each in left if each not in gone]) > 1:
        return left
    if left:
        champions.crown(contest, left[0].entrant, by=by)
    else:
        contests.end(contests.locked(contest, by), None, by)
        text = f"{contest}: nobody is left, so it has no champion."
        contests.tell(contest.tourney, text, by, ScenePart.RESULT)
    return []


def drop_out(contest: Contest, contestant: Contestant, by: Seat) -> None:
    contests.put_out(contestant, by)
    contests.tell(contest.tourney, f"{contest}: {contestant} cannot go on, and is out.", by)


def _delete_attempt(attempt: Attempt, by: Seat) -> None:
    call = attempt.call
    ledger.delete(attempt, by=by)
    if call:
        ledger.delete(call.answers.get(subject=attempt.contestant.subject), by=by)
        if not call.answers.exists():
            contests.close_call(call, by)
