"""Who is still in a melee. It is fought in scenes and quick rounds, in any order."""

from campaigns.models import Seat
from campaigns.problems import Refusal
from tourneys import contests, rounds
from tourneys.models import Contest, Contestant
from tourneys.rewards import champions


def ready(contest: Contest, seen: int, by: Seat) -> tuple[Contest, list[Contestant]]:
    """Starts it if need be, and gives those who are left. Refuses while they are fighting."""
    if contest.is_waiting:
        contests.begin(contest, by)
    contest = contests.take_step(contest, seen, by)
    contests.check_no_scene(contest)
    if rounds.open_attempts(contest):
        raise Refusal("End this round first.")
    return contest, still_in(contest)


def still_in(contest: Contest) -> list[Contestant]:
    return [each for each in contest.everyone() if not each.is_out]


def after_fighting(contest: Contest, by: Seat) -> list[Contestant]:
    """Those who are left. The last one is the champion."""
    if len(left := still_in(contest)) == 1:
        champions.crown(contest, left[0].entrant, by=by)
    return left
