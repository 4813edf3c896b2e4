"""Who may see a battle, and what every action in one does first."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db.models import Model, QuerySet
from django.shortcuts import get_object_or_404

from battles.access import MOVED_ON
from battles.models import KnightBattle
from battles.pendragon.state import State
from campaigns import ledger
from campaigns.actions import lock, one_action
from campaigns.models import Seat
from campaigns.problems import Refusal
from rules.store import pendragon


def battles_for(seat: Seat) -> QuerySet[KnightBattle]:
    battles = KnightBattle.objects.filter(campaign=seat.campaign_id)
    return battles if seat.is_narrator else battles.exclude(start=None)


def battle_for(seat: Seat, pk: UUID) -> KnightBattle:
    return get_object_or_404(battles_for(seat), pk=pk)


@contextmanager
def playing(battle: KnightBattle, by: Seat, seen: str | None = None) -> Iterator[State]:
    """One action, under the lock and in the battle's entry. `seen` is the page's `State.moment`."""
    with one_action():
        lock(by)
        battle.refresh_from_db()
        if not battle.is_under_way:
            raise Refusal(f"{battle} {'is over' if battle.end_id else 'has not begun'}.")
        state = State(battle, pendragon(by.campaign))
        if seen not in (None, state.moment):
            raise Refusal(MOVED_ON)
        ledger.relies_on(battle, "start", "edits", "round", "outcome", by=by)
        with battle.in_the_log():
            yield state


def relies_on_the_round(state: State, by: Seat) -> None:
    """For a step that follows from all that has happened so far."""
    values: list[tuple[Model, str]] = [(each, "grade") for each in state.commanders.values()]
    values += [(each.row, key) for each in state.unit for key in ("stays_back", "out")]
    if state.round:
        values += [(state.round, key) for key in ("leader", "order", "fate")]
        values += [(each, "result") for each in state.round.encounters.all()]
    ledger.relies_on_all(values, by=by)
