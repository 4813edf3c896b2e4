"""A tourney's events, and their prizes."""

from campaigns import ledger
from campaigns.actions import one_action
from campaigns.models import ScenePart, Seat
from campaigns.problems import Refusal
from campaigns.text import fold
from rules.sifrp.houses.tournaments import MOST_EVENTS
from tourneys import contests
from tourneys.games import book_for, game_of
from tourneys.models import Contest, Stage, Tourney
from tourneys.models.tourney import LONGEST_NAME
from tourneys.rewards.champions import winnings


def save_new(tourney: Tourney, name: str, place: int, by: Seat) -> Contest:
    """The name of one of the catalog's events brings its rules."""
    usual = book_for(by.campaign).contests.find(name)
    kind = usual.slug if usual else ""
    prize, glory = game_of(by.campaign).usual_prize(by.campaign, kind, tourney.size)
    contest = Contest(
        tourney=tourney,
        place=place,
        kind=kind,
        name=usual.name if usual else name[:LONGEST_NAME],
        prize=prize,
        glory=glory,
    )
    ledger.save(contest, by=by)
    return contest


@one_action()
def add(tourney: Tourney, name: str, *, by: Seat) -> Contest:
    tourney = contests.locked_tourney(tourney, by)
    others = list(tourney.contests.all())
    if len(others) >= MOST_EVENTS:
        raise Refusal(f"A tourney has at most {MOST_EVENTS} events.")
    _check_name(name, others)
    contest = save_new(tourney, name, max((each.place for each in others), default=0) + 1, by)
    contests.tell(tourney, f"An event is added: {contest}.", by)
    return contest


@one_action()
def change(contest: Contest, name: str, prize: int, glory: int, *, by: Seat) -> None:
    """It keeps its rules under any name."""
    contest = _unfinished(contest, by)
    if (contest.name, contest.prize, contest.glory) == (name, prize, glory):
        return
    _check_name(name, list(contest.tourney.contests.exclude(pk=contest.pk)))
    renamed = f"{contest} is now called {name}. " if name != contest.name else ""
    contests.update(contest, by, name=name, prize=prize, glory=glory)
    text = f"{renamed}{contest}: the champion wins {winnings(contest) or 'no prize'}."
    contests.tell(contest.tourney, text, by)


@one_action()
def remove(contest: Contest, *, by: Seat) -> None:
    contest = contests.locked(contest, by, Stage.WAITING)
    if contest.tourney.contests.count() == 1:
        raise Refusal("A tourney needs at least one event. Add another first.")
    contests.tell(contest.tourney, f"An event is removed: {contest}.", by)
    for row in (*contest.contestants.all(), contest):
        ledger.delete(row, by=by)


@one_action()
def call_off(contest: Contest, *, by: Seat) -> None:
    """It ends with no champion."""
    contest = _unfinished(contest, by)
    if contest.tourney.is_waiting:
        raise Refusal("The tourney has not been announced. Remove the event instead.")
    contests.check_no_scene(contest)
    contests.end(contest, None, by)
    contests.tell(contest.tourney, f"{contest} is called off.", by, ScenePart.RESULT)


def _unfinished(contest: Contest, by: Seat) -> Contest:
    return contests.locked(contest, by, Stage.WAITING if contest.is_waiting else Stage.UNDER_WAY)


def _check_name(name: str, others: list[Contest]) -> None:
    if any(fold(each.name) == fold(name) for each in others):
        raise Refusal(f"There is already an event called {name}. Rename that one first.")
