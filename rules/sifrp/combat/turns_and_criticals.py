"""The rules of turns, criticals and fumbles."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from campaigns.problems import Refusal
from dice.core.notation import read_sum
from dice.core.plain import throw
from dice.core.source import Dice
from dice.core.tests import Result
from rules.sifrp.catalog.effects import EffectTarget
from rules.sifrp.catalog.scenes import CriticalOrFumble, Defeat, Move
from rules.sifrp.character.derived import Derived
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.character.states import situation_of
from rules.sifrp.rolling.plans import PreparedRoll, prepare
from rules.sifrp.rulebook import Rulebook

WHOLE_TURN = 2  # Lesser Actions.
STATES = {"fight": "combat", "intrigue": "intrigue"}
INITIATIVE = {"fight": "combat-initiative", "intrigue": "intrigue-initiative"}
TIE_BREAKS = {
    "fight": ("agility", "agility.quickness"),
    "intrigue": ("status", "status.reputation"),
}


def precedence(own: Derived, kind: str, initiative: int) -> list[int]:
    """The highest goes first."""
    is_first = kind == "intrigue" and bool(
        own.base_context.source_of(EffectTarget.ALLOW, "speaking-first")
    )
    return [is_first, initiative, *map(own.sheet.rank, TIE_BREAKS[kind])]


def actions_in_a_turn(own: Derived) -> int:
    return max(WHOLE_TURN + own.base_context.total(EffectTarget.ACTIONS), 0)


def bars_greater_actions(own: Derived) -> bool:
    return bool(own.base_context.source_of(EffectTarget.BAR, "greater-actions"))


def cost_of_move(own: Derived, move: Move) -> int:
    is_heavy = move.heavy_armor and own.armor_rating.value >= move.heavy_armor
    is_unruly = move.travels and own.mount and own.mount.is_unruly
    return WHOLE_TURN if is_heavy or is_unruly else move.actions


def cost_of_blow(prepared: PreparedRoll) -> int:
    """A technique takes the whole exchange. An attack is Lesser unless its kind says otherwise."""
    if prepared.setup.technique:
        return WHOLE_TURN
    ticked = (situation_of(key, prepared.sheet.book).actions for key in prepared.plan.roll_options)
    named = [actions for actions in ticked if actions is not None]
    return min(named, default=1)


def opening(prepared: PreparedRoll) -> dict[str, int]:
    """The states that begin if this is the first technique, and not the one that is demanded."""
    assert prepared.setup.technique
    known, used = prepared.sheet.book.situations, prepared.setup.technique.slug
    active_effects = prepared.own.base_context.by_target.get(EffectTarget.INTRIGUE_DEFENSE, ())
    awaited = (slug for each in active_effects for slug in each.effect.when)
    return {slug: 1 for slug in awaited if known[slug].opening not in ("", used)}


def critical_or_fumble(prepared: PreparedRoll, result: Result) -> CriticalOrFumble | None:
    """Only against a known foe: a bare difficulty may not be anyone's Defense."""
    if not (prepared.setup.arm and prepared.opponent and result.roll.dice):
        return None
    faces = [die.face for die in result.roll.dice]
    if set(faces) == {1} and not result.test.is_assured:
        return fumble(prepared.sheet.book, len(faces), prepared.setup.arm.possession.make)
    if prepared.maneuver:
        return None
    is_critical = result.degrees and result.total >= 2 * (result.difficulty or 0)
    return _row(prepared.sheet.book, "critical", faces.count(6)) if is_critical else None


def fumble(book: Rulebook, count: int, make: str) -> CriticalOrFumble | None:
    row = _row(book, "fumble", count)
    return _row(book, "fumble", row.instead[make]) if row and make in row.instead else row


def described(row: CriticalOrFumble | Defeat, dice: Dice) -> str:
    """Its summary, with the dice that it calls for thrown."""
    if not row.dice:
        return row.summary
    return row.summary.replace("{amount}", str(throw(read_sum(row.dice), dice).total))


def _row(book: Rulebook, table: str, count: int) -> CriticalOrFumble | None:
    rows = [
        each
        for each in book.criticals_and_fumbles.values()
        if each.table == table and each.count <= count
    ]
    return max(rows, key=lambda each: each.count, default=None)


def inflicted(prepared: PreparedRoll, result: Result) -> tuple[Counter[str], Counter[str]]:
    """What an attack or technique leaves on its maker, and on its target, each with its number."""
    row = critical_or_fumble(prepared, result)
    degrees = 0 if row and row.table == "fumble" else result.degrees
    context = prepared.built.context.with_degrees(degrees)
    won = (
        each
        for each in context.applying(EffectTarget.ON_SUCCESS)
        if degrees >= each.effect.from_degrees
    )
    own: Counter[str] = Counter()
    theirs = Counter(row.inflicts if row else ())
    for active_effect in (*won, *context.applying(EffectTarget.REMIND)):
        if active_effect.effect.gives:
            own[active_effect.effect.gives] += context.worth(active_effect)
        for state in active_effect.effect.inflicts:
            if _takes_hold(prepared, result, state):
                theirs[state] += context.worth(active_effect)
    return +own, +theirs  # Without those that come to nothing.


def _takes_hold(prepared: PreparedRoll, result: Result, state: str) -> bool:
    hold = prepared.sheet.book.holds.get(state)
    if not (hold and hold.meets and prepared.struck):
        return True
    return result.total >= Derived(prepared.struck).passive(hold.meets).value


def deciding_states(prepared: PreparedRoll) -> tuple[list[str], list[str]]:
    """The roller's states, and the opponent's, without which the roll would have been another."""

    def terms(sheet: Sheet, opponent: Sheet | None) -> object:
        try:
            other = prepare(Derived(sheet), prepared.plan, opponent=opponent)
        except Refusal:
            return None
        return other.test.pool, other.difficulty

    def less_each(sheet: Sheet) -> Iterator[tuple[str, Sheet]]:
        for key in sorted(sheet.states):
            if situation_of(key, sheet.book).kind == "lasting":
                yield key, replace(sheet, states=sheet.states - {key})

    own, theirs = prepared.sheet, prepared.opponent
    as_rolled = prepared.test.pool, prepared.difficulty
    return (
        [key for key, less in less_each(own) if terms(less, theirs) != as_rolled],
        [key for key, less in less_each(theirs) if terms(own, less) != as_rolled] if theirs else [],
    )
