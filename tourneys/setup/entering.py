"""Entering an event, and withdrawing before it starts."""

from collections.abc import Sequence
from dataclasses import asdict
from random import Random
from typing import Any

from django.db.models import QuerySet

from campaigns import ledger
from campaigns.actions import lock, one_action
from campaigns.models import Audience, Seat, State, Subject, is_listed
from campaigns.problems import Refusal
from campaigns.services.log import record
from campaigns.words import listed
from rules.heraldry import random_arms
from tourneys import contests
from tourneys.events import InTourney
from tourneys.games import game_of
from tourneys.kinds import kind_of
from tourneys.models import Contest, Contestant, Entrant, Stage


def could_enter(seat: Seat) -> QuerySet[Any]:
    """Those whom this seat may enter."""
    people = game_of(seat.campaign).people()
    people = people.filter(is_listed(), campaign=seat.campaign_id, state=State.APPROVED)
    return people if seat.is_narrator else people.filter(player=seat)


def why_not(contest: Contest, sheet: Any) -> str:
    return game_of(contest.tourney.campaign).why_not(sheet) or kind_of(contest).why_not(sheet)


@one_action()
def enter(contest: Contest, characters: Sequence[Subject], *, by: Seat) -> None:
    contest = contests.locked(contest, by, Stage.WAITING)
    if not characters:
        raise Refusal("Tick at least one character.")
    entered = set(contest.contestants.values_list("entrant__subject", flat=True))
    if len(entered) + len(characters) > contests.MOST_ENTRANTS:
        raise Refusal(
            f"An event has at most {contests.MOST_ENTRANTS} entrants, and this has {len(entered)}."
            " The Narrator can withdraw someone."
        )
    for each, sheet in game_of(by.campaign).sheets(characters, by.campaign).items():
        if each.pk in entered:
            raise Refusal(f"{each} is already entered.")
        if not each.in_play:
            raise Refusal(f"{each} is not in play.")
        if why := why_not(contest, sheet):
            raise Refusal(why)
    add(contest, [_entrant(contest, each, by) for each in characters], by)
    enters = "enters" if len(characters) == 1 else "enter"
    contests.tell(contest.tourney, f"{contest}: {listed(characters)} {enters}.", by)


def add(contest: Contest, entrants: Sequence[Entrant], by: Seat) -> None:
    ledger.add_all([Contestant(contest=contest, entrant=each) for each in entrants], by=by)
    contests.count_change(contest, by)


@one_action()
def withdraw(contestant: Contestant, *, by: Seat) -> None:
    contest = contests.locked(contestant.contest, by, Stage.WAITING)
    contests.tell(contest.tourney, f"{contest}: {contestant} withdraws.", by)
    ledger.delete(contestant, by=by)
    contests.count_change(contest, by)


@one_action()
def keep(entrant: Entrant, *, by: Seat) -> None:
    """A generated entrant joins the Cast, still hidden. One who has left returns to play."""
    lock(by, subject := entrant.subject)
    if not subject.is_unlisted:
        raise Refusal(f"{subject} is already in the Cast.")
    ledger.put(subject, "is_unlisted", False, by=by)
    if subject.state == State.RETIRED:
        ledger.put(subject, "state", State.APPROVED.value, by=by)
    text = f"{subject} is kept in the Cast."
    record(by, InTourney(), text, subject=subject, audience=Audience.SECRET)


def _entrant(contest: Contest, character: Subject, by: Seat) -> Entrant:
    """One who has no arms is given some for the tourney."""
    if found := contest.tourney.entrants.filter(subject=character).first():
        return found
    arms, owner = game_of(by.campaign).arms(character)
    arms = arms or asdict(random_arms(Random(character.pk.int)))
    entrant = Entrant(tourney=contest.tourney, subject=character, arms=arms, arms_of=owner)
    ledger.save(entrant, by=by)
    return entrant
