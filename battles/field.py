"""Between a battle's rows and the `Field` that the rules read."""

from collections.abc import Sequence
from uuid import UUID

from django.db.models import Exists, F, OuterRef, QuerySet
from pydantic import TypeAdapter

from battles.grid import strokes
from battles.models import Battle, BattleUnit, Combatant, OptionalRules, Step
from campaigns import ledger
from campaigns.models import Seat
from campaigns.models.queries import built_once
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare.field import Facing, Field, Options, Order, Square, State, Troops

ORDER: TypeAdapter[Order | None] = TypeAdapter(Order | None)
# These have the same name and value in a row and in `Troops`.
SAME = ("formation", "damage", "times_disorganized", "has_left", "is_hidden", "orders_this_round")


def read(battle: Battle, book: Rulebook) -> Field:
    return of_rows(list(unit_rows(battle.pk)), battle, book)


@built_once
def unit_rows(battle: UUID) -> QuerySet[BattleUnit]:
    attached = Combatant.objects.filter(unit=OuterRef("pk"))
    commands = attached.filter(
        host__leaders__character=F("character"), host__leaders__is_commander=True
    )
    return BattleUnit.objects.filter(host__battle=battle).annotate(
        has_character=Exists(attached), has_commander=Exists(commands)
    )


def of_rows(rows: Sequence[BattleUnit], battle: Battle, book: Rulebook) -> Field:
    return Field(
        book,
        {str(each.pk): _troops(each, battle, book) for each in rows},
        strokes.read(battle, book) if battle.has_grid else None,
        battle.light,
        battle.weather,
        options_of(battle),
        battle.round,
    )


def write(before: Field, after: Field, *, resets: bool = False, by: Seat) -> None:
    """Saves what differs, through the ledger."""
    changed = [key for key, each in after.units.items() if each != before.units[key]]
    rows = list(BattleUnit.objects.filter(pk__in=changed))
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
    ledger.save_all(rows, resets=resets, by=by)
    strokes.write_sapping(before, after, by=by)


def options_of(battle: Battle) -> Options:
    row = OptionalRules.objects.filter(pk=battle.campaign_id).first()
    return Options(row.facing, row.formations, row.siege) if row else Options()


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
        **{name: getattr(row, name) for name in (*SAME, "has_character", "has_commander")},
    )


def _square(row: BattleUnit, battle: Battle) -> Square | None:
    if not battle.has_grid or row.x is None or row.y is None:
        return None
    # An undo can make the field smaller than it was when the unit moved.
    return Square(min(row.x, battle.width - 1), min(row.y, battle.height - 1))
