"""A round's first step: who has a siege weapon to use, and what is still burning."""

from dataclasses import dataclass
from itertools import product
from uuid import UUID

from battles import field as fields
from battles.models import Battle, Fire, Host, Leader, SiegePiece
from battles.orders import outcomes
from battles.siege import stock
from campaigns.models import Seat
from characters.models import Character
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare.field import Field
from rules.sifrp.warfare.siege import aiming
from rules.sifrp.warfare.siege.pieces import Piece
from rules.sifrp.warfare.siege.using import Burning
from rules.store import rulebook


@dataclass(frozen=True)
class Battery:
    """One side's pieces that are used in this step. Those of its hidden units are another."""

    host: Host
    commander: Character | None
    most_shots: int
    shots_fired: int
    pieces: list[tuple[Piece, str]]  # Each with why it cannot be used.
    holds_fire: bool
    is_hidden: bool

    @property
    def is_awaited(self) -> bool:
        return not self.holds_fire and any(not why for _, why in self.pieces)

    @property
    def player(self) -> UUID | None:
        """With none, the Narrator gives the word."""
        return self.commander.player_id if self.commander and not self.is_hidden else None


def batteries(battle: Battle, field: Field, rows: list[SiegePiece]) -> list[Battery]:
    if not (rows and field.options.siege):
        return []
    every, found = [stock.plain(each, field.book) for each in rows], []
    held = {str(each.pk) for each in rows if each.held_in == field.round}
    usable = [(e, field.units[e.unit]) for e in every if e.kind.use and not e.is_lost]
    for host, is_hidden in product(battle.hosts.all(), (False, True)):
        side = str(host.pk)
        if not (
            own := [e for e, unit in usable if (unit.side, unit.is_hidden) == (side, is_hidden)]
        ):
            continue
        commander = commander_of(host)
        most = commander.rank("warfare") if commander else 0
        pieces = [(each, aiming.why_not(field, each, every, most)) for each in own]
        fired = aiming.shots_fired(field, side, every)
        holds_fire = all(each.key in held for each in own)
        found.append(Battery(host, commander, most, fired, pieces, holds_fire, is_hidden))
    return found


def are_unseen(awaited: list[Battery]) -> bool:
    """Players must not learn that it is a siege weapon that the round waits for."""
    return bool(awaited) and all(each.is_hidden for each in awaited)


def commander_of(host: Host) -> Character | None:
    leader = Leader.objects.filter(host=host, is_commander=True).select_related("character").first()
    return leader.character if leader else None


def waiting_hosts(battle: Battle) -> list[Battery]:
    if not (rows := stock.rows(battle)):
        return []
    field = fields.read(battle, rulebook(battle.campaign))
    return [each for each in batteries(battle, field, rows) if each.is_awaited]


def is_due(battle: Battle, seat: Seat) -> bool:
    theirs = None if seat.is_narrator else seat.pk
    return any(each.player == theirs for each in waiting_hosts(battle))


def burn(battle: Battle, book: Rulebook, by: Seat) -> None:
    if not (fires := Fire.objects.filter(unit__host__battle=battle, last_round__gte=battle.round)):
        return
    field = fields.read(battle, book)
    if not field.options.siege:
        return
    siege = stock.read(battle, field)
    siege.burn(Burning(str(each.unit_id), each.damage, each.last_round) for each in fires)
    if siege.happenings:
        outcomes.apply(battle, field, *siege.played, by=by)
