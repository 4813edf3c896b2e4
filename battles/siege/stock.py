"""The rows of a battle's siege pieces, and what houses pay for them. The caller holds the lock."""

from collections.abc import Collection, Mapping

from battles.models import Battle, BattleUnit, Fire, SiegePiece
from campaigns import ledger
from campaigns.actions import filed_under
from campaigns.models import Audience, Seat
from campaigns.problems import Refusal
from campaigns.words import listed
from dice.core.source import Dice, fair
from houses.events import HouseChanged
from houses.ledger import HouseLedger
from houses.models import House
from rules.sifrp.houses.spending import spendable
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare.field import Field
from rules.sifrp.warfare.happenings import Played
from rules.sifrp.warfare.siege.pieces import Piece, price
from rules.sifrp.warfare.siege.using import Siege
from rules.store import rulebook

COLUMNS = ("number", "damage", "is_lost", "used_in")


def rows(battle: Battle) -> list[SiegePiece]:
    return list(SiegePiece.objects.filter(unit__host__battle=battle))


def plain(row: SiegePiece, book: Rulebook) -> Piece:
    columns = {name: getattr(row, name) for name in COLUMNS}
    return Piece(str(row.pk), book.siege_equipment[row.kind], str(row.unit_id), **columns)


def read(battle: Battle, field: Field, dice: Dice = fair) -> Siege:
    return Siege(field, (plain(each, field.book) for each in rows(battle)), dice)


def write(battle: Battle, siege: Siege, by: Seat) -> None:
    """The pieces and the fires. The field is the caller's to write."""
    for row in rows(battle):
        piece = siege.pieces[str(row.pk)]
        if piece != plain(row, siege.field.book):
            for name in COLUMNS:
                setattr(row, name, getattr(piece, name))
            ledger.save(row, by=by)
    for each in siege.fires:
        ledger.save(Fire(unit_id=each.unit, damage=each.damage, last_round=each.last_round), by=by)


def follow(
    battle: Battle, before: Field, after: Field, hit: Collection[str], *, by: Seat
) -> Played | None:
    if not (after.options.siege and any(each.equipment for each in before.units.values())):
        return None
    siege = read(battle, after)
    was = dict(siege.pieces)
    siege.follow(hit)
    if siege.pieces != was:
        write(battle, siege, by)
    return siege.played if siege.happenings else None


def pay(
    house: House, cost: Mapping[str, int], what: str, by: Seat, *, is_secret: bool = False
) -> None:
    if not cost:
        return
    own = HouseLedger.in_play(house, by)
    may_know = by.is_narrator or house.is_open
    for resource, amount in cost.items():
        if not may_know and amount > spendable(own.estate, resource):
            raise Refusal("The host cannot pay for that.")
        own.spend(resource, amount)
    _log(own, f"{house} spends {in_words(cost, own.book)} on {what}.", is_secret=is_secret)


def bought(unit: BattleUnit, kind: str, house: House | None) -> int:
    return SiegePiece.objects.filter(unit__host=unit.host_id, kind=kind, bought_by=house).count()


def take_back(row: SiegePiece, by: Seat) -> None:
    """A piece that never took the field is not paid for."""
    ledger.delete(row, by=by)
    if not ((house := row.bought_by) and house.in_play):
        return
    kind = rulebook(by.campaign).siege_equipment[row.kind]
    if cost := price(kind, bought(row.unit, row.kind, house)):
        own = HouseLedger.in_play(house, by)
        own.shift(cost)
        _log(
            own,
            f"{house} gets back {in_words(cost, own.book)} for siege equipment.",
            is_secret=True,
        )


def in_words(cost: Mapping[str, int], book: Rulebook) -> str:
    return listed(f"{amount} {book.resources[slug]}" for slug, amount in cost.items())


def _log(own: HouseLedger, text: str, *, is_secret: bool) -> None:
    with filed_under(None, ""):  # It is the house's news, and not the battle's.
        own.record(HouseChanged(), text, audience=Audience.SECRET if is_secret else Audience.PUBLIC)
