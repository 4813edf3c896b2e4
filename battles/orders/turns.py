"""Whose turn it is. That is worked out and never stored, so undoing an order gives it back."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from battles.models import Battle, BattleUnit, Leader
from battles.people import roster
from campaigns.models import Seat
from characters.models.character import prefetch_sheets
from rules.sifrp.character.derived import Derived
from rules.sifrp.combat import harm
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare import command
from rules.sifrp.warfare.field import State

TO_RALLY = (State.DISORGANIZED, State.ROUTED)


def leaders_of(battle: Battle) -> list[Leader]:
    return in_command(roster.leaders(battle))


def in_command(leaders: Iterable[Leader]) -> list[Leader]:
    """In the order of their initiative. Any who has none comes last."""
    found = (each for each in leaders if each.has_command)
    return sorted(found, key=lambda each: each.precedence, reverse=True)


@dataclass(frozen=True)
class Turn:
    """A leader's part in this round."""

    leader: Leader
    own: Derived

    def __str__(self) -> str:
        return str(self.leader)

    @property
    def side(self) -> str:
        return str(self.leader.host_id)

    @cached_property
    def is_able(self) -> bool:
        return self.leader.character.in_play and not harm.why_dead(self.own.sheet)

    @property
    def must_roll(self) -> bool:
        return self.is_able and not self.leader.precedence

    @cached_property
    def orders_left(self) -> int:
        if self.leader.has_passed or not self.is_able:
            return 0
        allowed = command.orders(self.own, is_commander=self.leader.is_commander)
        return max(allowed - self.leader.orders_used, 0)

    @cached_property
    def rallies_left(self) -> int:
        if self.leader.has_passed or not self.is_able:
            return 0
        return max(command.rallies(self.own) - self.leader.rallies_used, 0)

    def is_run_by(self, seat: Seat) -> bool:
        return self.leader.character.is_run_by(seat)

    def is_own(self, seat: Seat) -> bool:
        """The Narrator runs every leader, but only an NPC is their own."""
        return self.leader.character.player_id == (None if seat.is_narrator else seat.pk)


def turns_of(leaders: list[Leader], book: Rulebook) -> list[Turn]:
    prefetch_sheets([each.character for each in leaders])
    return [Turn(each, Derived(each.character.sheet(book))) for each in leaders]


def waiting(turns: list[Turn]) -> list[Turn]:
    """Those who will still act in this round's orders. The first of them has the turn."""
    ordering = [each for each in turns if each.orders_left]
    rallying = [each for each in turns if not each.orders_left and _can_rally(each)]
    return [*sorted(ordering, key=lambda each: each.leader.orders_used), *rallying]


def _can_rally(turn: Turn) -> bool:
    if not turn.rallies_left:
        return False
    units = BattleUnit.objects.filter(host=turn.leader.host_id, state__in=TO_RALLY, has_left=False)
    if turn.leader.character.player_id:
        units = units.filter(is_hidden=False)
    return units.exists()
