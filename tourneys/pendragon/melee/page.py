"""The melee's part of its event's page, and whom it waits for."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any

from django.http import HttpRequest

from campaigns.models import Event, Seat
from rules.pendragon.jousts import bouts, teams
from rules.pendragon.jousts.catalog import MELEE
from rules.store import pendragon
from tourneys.kinds import Due
from tourneys.models import Contest, Meeting
from tourneys.pendragon.acting import Acting, acting_in, told
from tourneys.pendragon.melee import services
from tourneys.pendragon.riders import riders


@dataclass(frozen=True)
class Card:
    """A pair with a player's knight in it, in the open round."""

    meeting: Meeting
    acting: Acting | None
    events: list[Event]
    note: str


def context(request: HttpRequest, seat: Seat, contest: Contest) -> dict[str, Any]:
    book, everyone = pendragon(seat.campaign), contest.everyone()
    found: dict[str, Any] = {"rules": book.contests[MELEE]}
    if contest.is_waiting:
        return found
    every = list(contest.meetings.with_names())
    now = [each for each in every if contest.is_under_way and each.number == contest.round]
    wins = services.wins(everyone, every)
    ranked = sorted(wins.items(), key=lambda pair: (pair[0].is_out, -pair[1]))
    paired = {side for each in now for side in each.sides}
    left = [(each, count) for each, count in ranked if not each.is_out]
    return found | {
        "is_in_a_round": bool(now),
        "cards": _cards([each for each in now if each.has_a_player], seat),
        "other_pairs": sum(not each.has_a_player and not each.is_done for each in now),
        "resting": [e for e, _ in left if now and e.subject.player_id and e not in paired],
        "not_met": [each.sides[side] for each in _to_meet(now, seat) for side in each.awaited],
        "has_a_player": any(each.subject.player_id for each, _ in left),
        "left": left,
        "teams": [
            (name, members)
            for team, name in enumerate(teams.NAMES)
            if (members := [pair for pair in ranked if pair[0].team == team])
        ],
        "earlier": [
            (number, [_headline(each) for each in pairs])
            for number, pairs in groupby((e for e in every if e.outcomes), lambda e: e.number)
        ][::-1],
    }


def due(contest: Contest, seat: Seat) -> Due | None:
    if not contest.round:
        return Due("Name the champion", contest) if seat.is_narrator else None
    waiting = _to_meet(list(contest.meetings.waiting().with_names()), seat)
    awaited = {each.sides[side].subject.player_id for each in waiting for side in each.awaited}
    if seat.is_narrator:
        return None if awaited else Due("End the round", contest)
    return Due("Fight in the melee", contest) if seat.pk in awaited else None


def _to_meet(every: list[Meeting], seat: Seat) -> list[Meeting]:
    """The players' pairs that have still to meet, and can."""
    waiting = [each for each in every if each.has_a_player and not each.is_done]
    knights = riders((side for each in waiting for side in each.sides), seat.campaign)
    return [
        each
        for each in waiting
        if not any(knights[side].why_not(services.way_of(each)) for side in each.sides)
    ]


def _headline(meeting: Meeting) -> str:
    first, second = names = [str(each) for each in meeting.sides]
    [outcome] = meeting.read()
    said = bouts.headline(outcome, names)
    return said if first in said else f"{first} against {second}. {said}"


def _cards(every: list[Meeting], seat: Seat) -> list[Card]:
    """The seat's own first."""
    knights = riders((side for each in every for side in each.sides), seat.campaign)
    lines = told(every, seat)

    def card(meeting: Meeting) -> Card:
        if meeting.is_done:
            return Card(meeting, None, lines[meeting], _headline(meeting))
        pair, way = [knights[each] for each in meeting.sides], services.way_of(meeting)
        if unfit := next((each for each in pair if each.why_not(way)), None):
            return Card(meeting, None, [], f"{unfit} cannot fight.")
        return Card(meeting, acting_in(meeting, way, pair, seat), [], "")

    def is_others(meeting: Meeting) -> bool:
        return all(each.subject.player_id != seat.pk for each in meeting.sides)

    return [card(each) for each in sorted(every, key=is_others)]
