"""The units of a host: a house's own, new ones, and reinforcements once the battle has begun."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count
from uuid import UUID

from django.db.models import Max

from battles.grid import deploying
from battles.models import Battle, BattleUnit, Host, Step
from battles.people import hooks
from battles.setup import naming
from battles.setup.editing import open_battle, open_setup, tell
from campaigns import ledger
from campaigns.actions import one_action
from campaigns.models import Seat, State
from campaigns.problems import Refusal
from campaigns.words import counted, listed
from houses.models import House, HouseHolding
from houses.models.house import PARTS_OF_A_HOLDING
from houses.services import battles as wars
from rules.sifrp.houses import units as rules
from rules.sifrp.houses.estate import Unit
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare import hosts
from rules.sifrp.warfare.ground.moving import SHIPS
from rules.store import rulebook

MOST_UNITS = 30  # In one host.
LONGEST_STEM = 72  # Of a name, which leaves room for a number.


@one_action()
def add_new(
    host: Host, raised: Sequence[Unit], *, name: str = "", is_hidden: bool = False, by: Seat
) -> list[BattleUnit]:
    """Units that are no holding of any house, so nothing is paid for them and nothing is lost."""
    open_battle(host.battle, by)
    return arrive(host, enlist_new(host, raised, by, name=name), by, is_hidden=is_hidden)


@one_action()
def generate(
    host: Host, power: int, *, kind: str = hosts.USUAL_KIND, is_hidden: bool = False, by: Seat
) -> list[BattleUnit]:
    open_battle(host.battle, by)
    raised = generated(host, power, kind, rulebook(by.campaign))
    return add_new(host, raised, is_hidden=is_hidden, by=by)


@one_action()
def add_held(
    host: Host, keys: Iterable[UUID], *, is_hidden: bool = False, by: Seat
) -> list[BattleUnit]:
    """Of its own house, or of an ally."""
    open_battle(host.battle, by)
    free = {each.pk: each for each in could_join(host, held_units(host.battle))}
    if not (keys := list(dict.fromkeys(keys))):
        raise Refusal("Tick at least one unit.")
    if not all(key in free for key in keys):
        raise Refusal("One of those units is already in the battle, or cannot join this host.")
    rows = enlist_holdings(host, [free[key] for key in keys], rulebook(by.campaign), by)
    return arrive(host, rows, by, is_hidden=is_hidden)


@one_action()
def edit(unit: BattleUnit, name: str, ranks: Mapping[str, int], *, by: Seat) -> None:
    battle, book, was = unit.host.battle, rulebook(by.campaign), unit.name
    open_setup(battle, by)
    if ranks:
        if unit.holding_key:
            raise Refusal("Change the ranks of a house’s unit on its Holdings page.")
        plain = replace(unit.plain(book), ranks={})
        for ability, rank in ranks.items():
            if rank > rules.UNTRAINED:
                plain = rules.with_rank(plain, ability, rank, book)
        unit.set_plain(plain)
    unit.name = name
    ledger.save(unit, by=by)
    tell(battle, f"{was} is changed." if was == name else f"{was} is now called {name}.", by)


@one_action()
def remove(host: Host, rows: Sequence[BattleUnit], *, by: Seat) -> None:
    open_setup(host.battle, by)
    if not rows:
        raise Refusal("There is no such unit in the host. It may have been removed already.")
    for each in rows:
        discharge(each, by)
    tell(host.battle, f"Removed from {host}: {listed(rows)}.", by)


def held_units(battle: Battle) -> list[HouseHolding]:
    """Every unit of the campaign's houses."""
    held = HouseHolding.objects.filter(
        house__campaign=battle.campaign_id, house__state=State.APPROVED, unit__isnull=False
    )
    rows = held.select_related("house").prefetch_related(*PARTS_OF_A_HOLDING)
    return [each for each in rows if each.is_finished]


def could_join(host: Host, held: Iterable[HouseHolding]) -> list[HouseHolding]:
    """Its own house's come first. No house has units on both sides."""
    enemies = set(host.battle.hosts.exclude(pk=host.pk).values_list("house", flat=True))
    taken = set()
    for side, house, key in BattleUnit.objects.filter(host__battle=host.battle_id).values_list(
        "host", "house", "holding_key"
    ):
        taken.add(key)
        if side != host.pk:
            enemies.add(house)
    free = [each for each in held if each.pk not in taken and each.house_id not in enemies]
    return sorted(free, key=lambda e: (e.house_id != host.house_id, e.house.name, e.house_id))


def usual_holdings(house: House) -> list[HouseHolding]:
    """Its ships stay behind, unless it has nothing else."""
    held = wars.units(house)
    return (without_ships(held) or held)[:MOST_UNITS]


def without_ships(held: Iterable[HouseHolding]) -> list[HouseHolding]:
    return [each for each in held if SHIPS not in each.unit.type_slugs]


def generated(host: Host, power: int, kind: str, book: Rulebook) -> list[Unit]:
    if not (raised := hosts.generated(power, book, kind=kind, most=max(room(host), 1))):
        raise Refusal(f"{power} Power is too little for any such unit in this campaign.")
    return raised


def unit_of(holding: HouseHolding, book: Rulebook) -> Unit:
    unit = holding.plain(book).unit
    assert unit
    return unit


def room(host: Host) -> int:
    return MOST_UNITS - host.units.filter(cadre_of=None).count()


def usual_name(host: Host, house: House | None, unit: Unit) -> str:
    """It tells neither the unit's training, nor the name of a hidden ally."""
    is_named = house and (house.is_known or house.pk == host.house_id)
    owner = house.family_name if house and is_named else host.colour.title()
    return f"{owner} {unit.types[0]}"[-LONGEST_STEM:].strip()


def enlist_holdings(
    host: Host, held: Sequence[HouseHolding], book: Rulebook, by: Seat, banner: UUID | None = None
) -> list[BattleUnit]:
    rows = []
    for each in held:
        unit = unit_of(each, book)
        name = each.name or usual_name(host, each.house, unit)
        rows.append(BattleUnit(name=name, house=each.house, holding_key=each.pk, banner_key=banner))
        rows[-1].set_plain(unit)
    return _enlist(host, rows, by)


def enlist_new(
    host: Host, raised: Sequence[Unit], by: Seat, *, name: str = "", banner: UUID | None = None
) -> list[BattleUnit]:
    """They count as its house's for secrecy and for fighting at home. A banner's bear its name."""
    rows = []
    for unit in raised:
        given = f"{name} {unit.types[0]}"[-LONGEST_STEM:].strip() if banner else name
        usual = usual_name(host, host.house, unit)
        rows.append(BattleUnit(name=given or usual, house=host.house, banner_key=banner))
        rows[-1].set_plain(unit)
    return _enlist(host, rows, by)


def arrive(
    host: Host, rows: list[BattleUnit], by: Seat, *, is_hidden: bool, why: str = ""
) -> list[BattleUnit]:
    """Ends the action that enlisted them."""
    battle = host.battle
    if is_hidden:
        for each in rows:
            ledger.put(each, "is_hidden", True, by=by)
    elif battle.is_under_way:
        naming.close_gaps(battle, rows, by)
    if battle.step != Step.SETUP:
        deploying.deploy(battle, rulebook(by.campaign), by=by)
    text = f"{why} {host} gains {counted(len(rows), 'unit')}: {listed(rows)}.".strip()
    tell(battle, text[0].upper() + text[1:], by, is_secret=is_hidden)
    return rows


def discharge(unit: BattleUnit, by: Seat) -> None:
    hooks.forget_unit(unit, by=by)
    ledger.delete(unit, by=by)


def _enlist(host: Host, rows: list[BattleUnit], by: Seat) -> list[BattleUnit]:
    if len(rows) > (left := room(host)):
        raise Refusal(f"A host can have at most {MOST_UNITS} units. {host} has room for {left}.")
    last = host.units.aggregate(last=Max("number"))["last"] or 0
    in_battle = BattleUnit.objects.filter(host__battle=host.battle_id)
    names = set(in_battle.values_list("name", flat=True))
    for number, row in enumerate(rows, last + 1):
        if row.name in names:  # The log names units, and must tell them apart.
            numbered = (f"{row.name[:LONGEST_STEM]} {n}" for n in count(2))
            row.name = next(each for each in numbered if each not in names)
        names.add(row.name)
        row.host, row.number = host, number
        ledger.save(row, by=by)
    return rows
