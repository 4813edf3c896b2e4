"""A battle's siege pieces, as one seat sees them."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from battles.models import Fire, Host, SiegePiece, Step
from battles.orders.page import Page
from battles.siege import step, stock
from dice.core.tests import Test
from rules.sifrp.catalog.sieges import SiegeEquipment
from rules.sifrp.warfare.field import Troops
from rules.sifrp.warfare.siege import aiming
from rules.sifrp.warfare.siege.aiming import Aim
from rules.sifrp.warfare.siege.pieces import Piece


@dataclass(frozen=True)
class Shot:
    piece: Piece
    unit: Troops
    why_not: str
    test: Test | None
    aims: list[tuple[Aim, Fraction | None]]  # No chance is given against numbers that are secret.
    loads: list[Piece]


@dataclass(frozen=True)
class Owned:
    piece: Piece
    unit: Troops
    host: Host
    shows_numbers: bool
    is_mine: bool


@dataclass
class SiegePage:
    page: Page

    @cached_property
    def rows(self) -> list[SiegePiece]:
        return stock.rows(self.page.battle) if self.page.whole_field.options.siege else []

    @cached_property
    def pieces(self) -> list[Piece]:
        every = (stock.plain(each, self.page.book) for each in self.rows)
        return [each for each in every if each.unit in self.page.field.units and not each.is_lost]

    @cached_property
    def batteries(self) -> list[step.Battery]:
        """Those that the step waits for."""
        page = self.page
        if page.battle.step != Step.SIEGE:
            return []
        every = step.batteries(page.battle, page.whole_field, self.rows)
        return [each for each in every if each.is_awaited]

    @property
    def is_unseen(self) -> bool:
        return not self.page.seat.is_narrator and step.are_unseen(self.batteries)

    @property
    def awaited(self) -> list[Host]:
        seen = (e for e in self.batteries if self.page.seat.is_narrator or not e.is_hidden)
        return list(dict.fromkeys(each.host for each in seen))

    def mine(self) -> Iterator[tuple[step.Battery, list[Shot]]]:
        seat = self.page.seat
        for battery in self.batteries:
            if seat.is_narrator or battery.player == seat.pk:
                shots = [self._shot(each, why) for each, why in battery.pieces]
                yield battery, sorted(shots, key=lambda each: bool(each.why_not))

    @cached_property
    def owned(self) -> list[Owned]:
        return list(self._owned())

    @property
    def gates_are_unconfirmed(self) -> bool:
        return bool(self.page.book.figures["gate-difficulty"].unconfirmed)

    def _owned(self) -> Iterator[Owned]:
        page = self.page
        led = {
            str(e.host_id)
            for e in page.leaders
            if e.is_commander and e.character.is_run_by(page.seat)
        }
        for piece in self.pieces:
            if (unit := page.field.units[piece.unit]).is_on_the_field:
                is_mine = page.seat.is_narrator or unit.side in led
                yield Owned(
                    piece, unit, page.hosts[unit.side], unit.key not in page.closed, is_mine
                )

    @cached_property
    def fires(self) -> list[tuple[Troops, int]]:
        """With the rounds that each has still to burn."""
        battle, units = self.page.battle, self.page.field.units
        burning = Fire.objects.filter(unit__in=list(units), last_round__gt=battle.round)
        found = ((units[str(each.unit_id)], each.last_round - battle.round) for each in burning)
        return [each for each in found if each[0].is_on_the_field]

    def units_by_host(self) -> list[tuple[Host, list[Troops]]]:
        units = [each for each in self.page.field.units.values() if each.is_on_the_field]
        sides = (
            (host, [e for e in units if e.side == side]) for side, host in self.page.hosts.items()
        )
        return [(host, own) for host, own in sides if own]

    def on_offer(self) -> list[tuple[str, list[SiegeEquipment]]]:
        every = self.page.book.siege_equipment.values()
        return [
            ("Equipment", [each for each in every if not each.is_engine]),
            ("Engines, for Engineers", [each for each in every if each.is_engine]),
        ]

    def _shot(self, piece: Piece, why_not: str) -> Shot:
        field, closed = self.page.field, self.page.closed
        unit = field.units[piece.unit]
        if why_not:
            return Shot(piece, unit, why_not, None, [], [])
        test = aiming.test_of(field, piece)
        aims = [
            (each, test.success(each.difficulty) if test and each.unit not in closed else None)
            for each in aiming.aims(field, piece, self.pieces)
        ]
        return Shot(piece, unit, "", test, aims, aiming.loads(piece, self.pieces))
