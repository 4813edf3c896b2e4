"""Between a battle's rows and the `Field` that the rules read."""

from collections.abc import Sequence
from copy import copy
from operator import attrgetter
from uuid import UUID

from django.db.models import Exists, F, OuterRef, QuerySet
from pydantic import TypeAdapter

from battles.grid import strokes
from battles.models import Battle, BattleUnit, Combatant, OptionalRules, Step
from battles.orders import secrets
from campaigns import ledger
from campaigns.models import Seat
from campaigns.models.queries import built_once
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare.field import Facing, Field, Options, Order, Square, State, Troops

ORDER: TypeAdapter[Order | None] = TypeAdapter(Order | None)
# These have the same name and value in a row and in `Troops`.
SAME = ("formation", "damage", "times_disorganized", "has_left", "is_hidden", "orders_this_round")
ANNOTATED = ("has_character", "has_commander", "is_closed")


def read(battle: Battle, book: Rulebook) -> Field:
    return of_rows(unit_rows(battle), battle, book)


def unit_rows(battle: Battle) -> list[BattleUnit]:
    return sorted(_unit_rows(battle.pk), key=attrgetter("host_place", "number"))


@built_once
def _unit_rows(battle: UUID) -> QuerySet[BattleUnit]:
    attached = Combatant.objects.filter(unit=OuterRef("pk"))
    commands = attached.filter(
        host__leaders__character=F("character"), host__leaders__is_commander=True
    )
    rows = BattleUnit.objects.filter(host__battle=battle).order_by()
    return rows.annotate(
        host_place=F("host__place"),
        has_character=Exists(attached),
        has_commander=Exists(commands),
        is_closed=secrets.is_closed(),
    )


def of_rows(rows: Sequence[BattleUnit], battle: Battle, book: Rulebook) -> Field:
    return Field(
        book,
        {str(each.pk): _troops(each, battle, book) for each in rows},
        strokes.read(battle, book) if battle.has_grid else None,
        battle.light,
        battle.weather,
        _options(battle),
        battle.round,
    )


def write(before: Field, after: Field, *, resets: bool = False, by: Seat) -> None:
    """Saves what differs, through the ledger."""
    changed = [key for key, each in after.units.items() if each != before.units[key]]
    found = BattleUnit.objects.filter(pk__in=changed).order_by()
    stored = sorted(found, key=lambda each: changed.index(str(each.pk)))
    rows = [copy(each) for each in stored]
    for row in rows:
        troops = after.units[str(row.pk)]
        if troops.is_hidden != row.is_hidden:
            _keep_numbers(row, rows)
        for name in SAME:
            setattr(row, name, getattr(troops, name))
        if after.ground:  # With the grid off, a unit's square is kept for later.
            row.x, row.y = troops.square or (None, None)
        row.facing, row.state = troops.facing.value, troops.state.value
        row.standing = ORDER.dump_python(troops.standing, mode="json")
        row.effects, row.equipment = dict(troops.effects), sorted(troops.equipment)
        row.stands_in = list(troops.stands_in)
    ledger.save_all(rows, as_stored=stored, resets=resets, by=by)
    strokes.write_sapping(before, after, by=by)


def _options(battle: Battle) -> Options:
    return next((Options(*each) for each in _optional_rules(battle.campaign_id)), Options())


@built_once
def _optional_rules(campaign: UUID) -> QuerySet[OptionalRules, tuple[bool, bool, bool]]:
    return OptionalRules.objects.filter(pk=campaign).values_list("facing", "formations", "siege")


def _keep_numbers(row: BattleUnit, unsaved: list[BattleUnit]) -> None:
    """Before it is hidden or revealed, which must change the number on no other counter."""
    if row.was_seen or row.host.battle.step == Step.SETUP:
        return
    if row.is_hidden:
        row.number = max(each.number for each in (*row.host.units.all(), *unsaved)) + 1
    else:
        row.was_seen = True


def _troops(row: BattleUnit, battle: Battle, book: Rulebook) -> Troops:
    return Troops(
        key=str(row.pk),
        name=row.name,
        side=str(row.host_id),
        unit=row.plain(book),
        is_at_home=bool(row.house_id and row.house_id == battle.land_of_id),
        square=_square(row, battle),
        stands_in=tuple(row.stands_in),
        facing=Facing(row.facing),
        state=State(row.state),
        standing=ORDER.validate_python(row.standing),
        effects=row.effects,
        equipment=frozenset(row.equipment),
        **{name: getattr(row, name) for name in (*SAME, *ANNOTATED)},
    )


def _square(row: BattleUnit, battle: Battle) -> Square | None:
    if not battle.has_grid or row.x is None or row.y is None:
        return None
    # An undo can make the field smaller than it was when the unit moved.
    return Square(min(row.x, battle.width - 1), min(row.y, battle.height - 1))
