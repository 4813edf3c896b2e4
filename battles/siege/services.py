"""Getting, using and losing siege pieces. The caller holds the lock."""

from django.db.models import Max

from battles import field as fields
from battles.models import Battle, BattleUnit, Host, SiegePiece, Step
from battles.orders import outcomes, rounds
from battles.setup import editing
from battles.siege import step, stock
from battles.siege.events import FireHeld
from campaigns import ledger
from campaigns.actions import one_action
from campaigns.models import Audience, ScenePart, Seat
from campaigns.problems import Refusal
from campaigns.services.log import record
from dice.core.source import Dice, fair
from rules.sifrp.catalog.sieges import SiegeEquipment
from rules.sifrp.warfare.siege import aiming, pieces
from rules.sifrp.warfare.siege.pieces import Piece
from rules.sifrp.warfare.siege.using import Siege
from rules.store import rulebook


@one_action()
def equip(unit: BattleUnit, kind: SiegeEquipment, *, is_free: bool = False, by: Seat) -> SiegePiece:
    """`is_free` is for a piece that the host already has, or has captured."""
    battle, key = unit.host.battle, str(unit.pk)
    siege = _read(battle, by)
    before = siege.field
    if why := pieces.why_not_equip(before, before.units[key], kind, siege.pieces.values()):
        raise Refusal(why)
    house = None if is_free else unit.host.house
    if house:
        cost = pieces.price(kind, stock.bought(unit, kind.slug, house))
        stock.pay(house, cost, f"siege equipment: {kind}", by, is_secret=battle.step == Step.SETUP)
    alike = SiegePiece.objects.filter(unit__host=unit.host_id, kind=kind.slug)
    last = alike.aggregate(last=Max("number"))["last"] if kind.is_engine else 0
    row = SiegePiece(unit=unit, kind=kind.slug, number=(last or 0) + 1, bought_by=house)
    ledger.save(row, by=by)
    siege.pieces[str(row.pk)] = piece = stock.plain(row, before.book)
    siege.list_on(key)
    fields.write(before, siege.field, by=by)
    editing.tell(battle, f"{piece} is given to {unit}.", by, is_secret=unit.is_hidden)
    return row


@one_action()
def give_up(row: SiegePiece, *, by: Seat) -> None:
    """Before the battle begins, its price comes back."""
    battle = row.unit.host.battle
    siege = _read(battle, by)
    before, piece = siege.field, _still_there(siege, row)
    siege.lose(piece)
    fields.write(before, siege.field, by=by)
    if battle.step == Step.SETUP:
        stock.take_back(row, by)
        editing.tell(battle, f"{row.unit} no longer has its {piece}.", by)
        return
    stock.write(battle, siege, by)
    editing.tell(battle, f"{row.unit} abandons its {piece}.", by, is_secret=row.unit.is_hidden)
    with battle.in_the_log():
        rounds.carry_on(battle, by=by)


@one_action()
def use(
    row: SiegePiece, target: str, load: str = "", *, seen: int, by: Seat, dice: Dice = fair
) -> None:
    """`target` is the key of an `Aim`, `load` that of another piece, and `seen` the round."""
    host = row.unit.host
    battle, battery = host.battle, _battery(host, seen, by, is_hidden=row.unit.is_hidden)
    siege = _read(battle, by, dice)
    before, piece, every = siege.field, _still_there(siege, row), list(siege.pieces.values())
    if not piece.kind.use:
        raise Refusal(f"{piece} works by itself.")
    if why := aiming.why_not(before, piece, every, battery.most_shots):
        raise Refusal(f"{piece}: {why}")
    if not (aim := next((e for e in aiming.aims(before, piece, every) if e.key == target), None)):
        raise Refusal("That target is not in reach now. Choose another.")
    loaded = next((each for each in aiming.loads(piece, every) if each.key == load), None)
    if load and not loaded:
        raise Refusal(f"{row.unit} no longer has that to load.")
    spent = (loaded or piece).kind
    if spent.is_paid_by_use and (house := SiegePiece.objects.get(pk=load or row.pk).bought_by):
        stock.pay(house, spent.cost, spent.name.lower(), by)
    siege.use(piece, aim, loaded)
    with battle.in_the_log():
        rounds.act_in_step(battle, by=by)
        stock.write(battle, siege, by)
        outcomes.apply(battle, before, *siege.played, by=by)
        rounds.carry_on(battle, by=by, dice=dice)


@one_action()
def hold_fire(host: Host, *, seen: int, is_hidden: bool = False, by: Seat) -> None:
    """`is_hidden` is for the pieces of its hidden units, which only the Narrator uses."""
    battle, battery = host.battle, _battery(host, seen, by, is_hidden=is_hidden and by.is_narrator)
    if battery.holds_fire:
        return
    ready = [piece.key for piece, _ in battery.pieces]
    with battle.in_the_log():
        rounds.act_in_step(battle, by=by)
        for row in SiegePiece.objects.filter(pk__in=ready):
            ledger.put(row, "held_in", battle.round, by=by)
        weapons = "hidden siege weapons" if battery.is_hidden else "siege weapons"
        text = f"{host} uses no more {weapons} in this round."
        audience = Audience.SECRET if battery.is_hidden else Audience.PUBLIC
        record(by, FireHeld(), text, audience=audience, scene_part=ScenePart.TURN)
        rounds.carry_on(battle, by=by)


@one_action()
def damage(row: SiegePiece, amount: int, *, by: Seat) -> None:
    """By the Narrator's hand, as when a unit hacks at it. Its armor comes off the amount."""
    battle = row.unit.host.battle
    siege = _read(battle, by)
    before, piece = siege.field, _still_there(siege, row)
    if not (piece.kind.health and battle.is_under_way):
        raise Refusal(f"{piece} cannot be damaged now.")
    if amount <= piece.kind.armor:
        raise Refusal(f"{piece} has armor {piece.kind.armor}, which stops all of that.")
    siege.damage_piece(piece, amount - piece.kind.armor)
    with battle.in_the_log():
        stock.write(battle, siege, by)
        outcomes.apply(battle, before, *siege.played, by=by)
        rounds.carry_on(battle, by=by)


def _read(battle: Battle, by: Seat, dice: Dice = fair) -> Siege:
    if battle.is_fought:
        raise Refusal("The battle is over.")
    field = fields.read(battle, rulebook(by.campaign))
    if not field.options.siege:
        raise Refusal("Siege weapons are off. The Narrator can turn them on in Settings.")
    return stock.read(battle, field, dice)


def _still_there(siege: Siege, row: SiegePiece) -> Piece:
    if (piece := siege.pieces[str(row.pk)]).is_lost:
        raise Refusal(f"{row.unit} no longer has its {piece}.")
    return piece


def _battery(host: Host, seen: int, by: Seat, *, is_hidden: bool) -> step.Battery:
    battle = host.battle
    if (battle.step, battle.round) != (Step.SIEGE, seen):
        raise Refusal("Siege weapons are used as a round begins, and the battle has moved on.")
    for each in step.batteries(battle, _read(battle, by).field, stock.rows(battle)):
        if (each.host, each.is_hidden) == (host, is_hidden):
            return each
    raise Refusal(f"{host} has no siege weapons to use.")
