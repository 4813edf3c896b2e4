"""The states that a roll in a scene leaves behind, and those that it depended on."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from campaigns.problems import Refusal
from dice.core.tests import Result
from rules.sifrp.catalog.effects import EffectTarget
from rules.sifrp.character.derived import Derived
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.character.states import situation_of
from rules.sifrp.combat.criticals import critical_or_fumble
from rules.sifrp.rolling.plans import PreparedRoll, prepare


def opening(prepared: PreparedRoll) -> dict[str, int]:
    """The states that begin if this is the first technique, and not the one that is demanded."""
    assert prepared.setup.technique
    known, used = prepared.sheet.book.situations, prepared.setup.technique.slug
    active_effects = prepared.own.base_context.by_target.get(EffectTarget.INTRIGUE_DEFENSE, ())
    awaited = (slug for each in active_effects for slug in each.effect.when)
    return {slug: 1 for slug in awaited if known[slug].opening not in ("", used)}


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
