"""The Narrator moves or changes a unit, whatever the rules would allow."""

from collections.abc import Iterator, Mapping
from typing import Any

from battles import field as fields
from battles.grid.deploying import lined_up, unplaced
from battles.grid.events import tell
from battles.models import Battle, BattleUnit, Step
from battles.orders import outcomes, rounds
from battles.setup.editing import open_battle
from campaigns import ledger
from campaigns.actions import one_action
from campaigns.models import Seat
from campaigns.problems import Refusal
from campaigns.words import listed
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare.damage import BROKEN, health
from rules.sifrp.warfare.field import Field, Square, State, Troops
from rules.sifrp.warfare.ground.moving import standing
from rules.sifrp.warfare.ground.placing import free_near
from rules.sifrp.warfare.ground.squares import is_inside, name_of
from rules.sifrp.warfare.marks import lasting


@one_action()
def change(row: BattleUnit, changes: Mapping[str, Any], book: Rulebook, *, by: Seat) -> None:
    """`changes` has values of `Troops`, or `health`. What it leaves out stays as it is."""
    battle, before = _begin(row.host.battle, book, by)
    if changes.get("square") and not battle.has_grid:
        raise Refusal("The grid is off. Switch it on first.")
    shown = lined_up(battle, before) if battle.step == Step.SETUP else before
    old = shown.units[str(row.pk)]
    new = _placed(shown, old, _changed(old, dict(changes)))
    if new == old:
        return
    after = shown.with_units(new)
    news = listed(_news(after, old, new))
    tell(battle, f"{new} {news or 'is changed'}, by hand", is_secret=new.is_hidden, by=by)
    if battle.step == Step.SETUP:
        fields.write(before, after, by=by)
        return
    with battle.in_the_log():
        outcomes.apply(battle, before, after, (), by=by)
        if battle.step == Step.SIEGE:  # The crew that was awaited may have nothing left to do.
            rounds.carry_on(battle, by=by)


@one_action()
def hide(row: BattleUnit, is_hidden: bool, book: Rulebook, *, by: Seat) -> None:
    battle, before = _begin(row.host.battle, book, by)
    unit = before.units[str(row.pk)]
    if unit.is_hidden == is_hidden:
        return
    fields.write(before, before.with_units(unit.but(is_hidden=is_hidden)), by=by)
    if not is_hidden:
        # Players would not hear of it if something secret were undone once they can see the unit.
        ledger.relies_on(row, "x", "y", "facing", "state", "damage", "has_left", by=by)
        tell(battle, f"{unit} comes into sight", by=by)
        return
    tell(battle, f"{unit} is hidden", is_secret=True, by=by)
    if battle.step != Step.SETUP:
        tell(battle, f"A unit of {row.host} is lost from sight", by=by)


@one_action()
def line_up(battle: Battle, book: Rulebook, *, by: Seat) -> None:
    """Back to where they would begin if nobody had moved them."""
    battle, before = _begin(battle, book, by)
    after = unplaced(before) if battle.step == Step.SETUP else lined_up(battle, unplaced(before))
    if after != before:
        fields.write(before, after, by=by)
        tell(battle, "The units line up again", by=by)


def _begin(battle: Battle, book: Rulebook, by: Seat) -> tuple[Battle, Field]:
    open_battle(battle, by)
    return battle, fields.read(battle, book)


def _changed(old: Troops, changes: dict[str, Any]) -> Troops:
    """A state that is chosen wins over Health. Health that is typed alone brings its state."""
    full, left = old.profile.health, changes.pop("health", None)
    state = changes.pop("state", None)
    if state is None and left is not None:
        state = State.DAMAGED if left else old.state if old.state in BROKEN else State.DISORGANIZED
    if state is None:
        return old.but(**changes)
    if state not in BROKEN:
        damage = full - (left or health(old) or full)
        state = State.DAMAGED if damage else State.UNDAMAGED
        return old.but(**changes, state=state, damage=damage)
    if state == State.DISORGANIZED:
        times = max(old.times_disorganized + (old.state not in BROKEN), 1)
        changes.setdefault("times_disorganized", times)
    else:
        changes |= {"standing": None, "effects": lasting(old)}
    return old.but(**changes, state=state, damage=full)


def _placed(field: Field, old: Troops, new: Troops) -> Troops:
    if not (field.ground and new.is_on_the_field):
        return new
    other = standing(field).get(new.square) if new.square else None
    if new.square and new.square != old.square:
        if not is_inside(field.ground, new.square):
            last = Square(field.ground.width - 1, field.ground.height - 1)
            raise Refusal(f"That square is off the field, which runs from A1 to {name_of(last)}.")
        if other:
            raise Refusal(f"{other} is on {name_of(new.square)}. Choose an empty square.")
    elif not old.is_on_the_field and (other or not new.square):  # It comes back.
        return new.but(square=free_near(field, new, new.square or Square(0, 0)))
    return new


def _news(field: Field, old: Troops, new: Troops) -> Iterator[str]:
    if new.has_left != old.has_left:
        yield "leaves the field" if new.has_left else "returns to the field"
    if new.square and new.square != old.square:
        yield f"moves to {name_of(new.square)}"
    if new.facing != old.facing:
        yield f"faces {new.facing.name.lower()}"
    if new.formation != old.formation:
        yield f"takes the {field.book.formations[new.formation]} formation"
    if new.stands_in != old.stands_in:
        yield f"stands in {listed(field.book.terrains[e] for e in new.stands_in) or 'the open'}"
    if new.state != old.state:
        yield f"is {new.state.title()}"
    if not new.is_closed and health(new) and health(new) != health(old):
        yield f"has {health(new)} Health"
