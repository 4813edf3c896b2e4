"""Who is still in a melee. It is fought in scenes and quick rounds, in any order."""

from campaigns.models import Seat
from campaigns.problems import Refusal
from tourneys import contests, leaving, rounds
from tourneys.models import Contest, Contestant


def ready(contest: Contest, seen: int, by: Seat) -> tuple[Contest, list[Contestant]]:
    """Starts it if need be, and gives those who can go on. Refuses while they are fighting."""
    if contest.is_waiting:
        contests.begin(contest, by)
    contest = contests.take_step(contest, seen, by)
    contests.check_no_scene(contest)
    if rounds.open_attempts(contest):
        raise Refusal("End this round first.")
    return contest, go_on(contest, by)


def go_on(contest: Contest, by: Seat) -> list[Contestant]:
    """None, if that ends the melee. The last one left is the champion."""
    return leaving.go_on(contest, contest.still_in(), by)
