"""What an order needed to be so. Undoing any of that must undo the order too."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from battles.models import BattleUnit
from campaigns import ledger
from campaigns.models import Change, ChangeType, Seat
from rules.sifrp.warfare.field import Field, Square
from rules.sifrp.warfare.happenings import Happening, Rolled

WHERE = ("x", "y", "state", "has_left")
HOW = ("facing", "formation", "standing")


def note(before: Field, after: Field, happenings: Sequence[Happening], by: Seat) -> None:
    needs: defaultdict[str, set[str]] = defaultdict(set)
    for each in happenings:
        for key in each.units:
            needs[key].update(WHERE)
            if isinstance(each, Rolled):
                needs[key].update(HOW, (f"effects:{mark}" for mark in before.units[key].effects))
    taken = {e.square for e in after.units.values() if e.square != before.units[e.key].square}
    for key in _may_have_stood_on(before, {each for each in taken if each}):
        needs[key].update(WHERE)
    rows = [BattleUnit(pk=key) for key in before.units if key in needs]  # Only their ids count.
    ledger.relies_on_all(((row, key) for row in rows for key in sorted(needs[str(row.pk)])), by=by)


def _may_have_stood_on(field: Field, squares: set[Square]) -> Iterator[str]:
    """An undo must not put a unit back on a square that another has taken since."""
    if not squares:
        return
    past = defaultdict(set)
    moves = Change.objects.in_force().filter(row_id__in=list(field.units), key__in=("x", "y"))
    for key, axis, value in moves.filter(type=ChangeType.STATE).values_list(
        "row_id", "key", "before"
    ):
        past[key, axis].add(value)
    for key, unit in field.units.items():
        x, y = unit.square or (None, None)
        if any(e.x in {x, *past[key, "x"]} and e.y in {y, *past[key, "y"]} for e in squares):
            yield key
