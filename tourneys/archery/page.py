"""The archery's part of its page."""

from collections import defaultdict
from typing import Any

from django.http import HttpRequest

from campaigns.models import Seat
from dice.core.outcomes import named
from rules.sifrp.tourneys import archery
from rules.store import rulebook
from tourneys import round_rows, rounds
from tourneys.models import Attempt, Contest, Contestant


def context(request: HttpRequest, seat: Seat, contest: Contest) -> dict[str, Any]:
    book = rulebook(seat.campaign)
    attempts = list(rounds.attempts_in(contest))
    shots: dict[Contestant, list[Attempt]] = defaultdict(list)
    for each in attempts:
        if not each.is_open:
            shots[each.contestant].append(each)
    now = [each for each in attempts if each.is_open and contest.is_under_way]
    rows = round_rows.rows(now, lambda sheet: archery.TEST, seat)
    for row in rows:
        row.chance = row.test.success(row.attempt.difficulty or 0) if row.test else None
    shooting = {each.contestant for each in now}
    done = [(who, marks) for who, marks in shots.items() if who not in shooting]
    return {
        "first_difficulty": named(archery.first_difficulty(book)),
        "step": book.figures["archery-step"],
        "is_unconfirmed": any(
            book.figures[each].unconfirmed for each in ("archery-difficulty", "archery-step")
        ),
        "rolls_on_page": [row.owed.call for row in rows if row.owed],
        "round": now[0].round if now else None,
        "difficulty": named(now[0].difficulty or 0) if now else "",
        "rows": [
            (row, shots.get(row.attempt.contestant, []))
            for row in sorted(rows, key=lambda e: (not e.is_mine, not e.attempt.call_id))
        ],
        "not_rolled": [row.entrant for row in rows if row.is_awaited],
        "has_a_player": rounds.has_a_player(shooting),
        "done": sorted(done, key=lambda each: (each[0].is_out, -len(each[1]))),
    }
