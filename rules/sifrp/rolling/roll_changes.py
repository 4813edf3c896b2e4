"""What can still change a roll once the dice have fallen."""

from collections.abc import Callable
from dataclasses import replace

from dice.core.pools import Roll, roll
from dice.core.source import Dice
from dice.core.tests import Line, Result
from rules.sifrp.catalog.effects import EffectTarget
from rules.sifrp.character.active_effects import ActiveEffect
from rules.sifrp.rolling import roll_options
from rules.sifrp.rolling.plans import PreparedRoll


def offered(
    prepared: PreparedRoll, result: Result, applied: list[str]
) -> list[roll_options.RollOption]:
    """Each at most once a roll, and only where it is to be had and would do something."""
    if prepared.healer or result.test.is_assured:
        return []
    return [
        each
        for each in roll_options.offered(prepared, ("after",))
        if not each.barred
        and each.key not in applied
        and all(
            _is_of_use(active_effect, result, prepared)
            for active_effect in _active_effects(prepared, each)
        )
    ]


def rolls_again(prepared: PreparedRoll, amendment: roll_options.RollOption) -> bool:
    return any(
        each.effect.target == EffectTarget.SECOND_ROLL
        for each in _active_effects(prepared, amendment)
    )


def amend(
    prepared: PreparedRoll,
    result: Result,
    amendment: roll_options.RollOption,
    dice: Dice,
    merit: Callable[[int], int] = int,
) -> Result:
    """`merit` is of a total, for a test on which the higher is not always the better."""
    for active_effect in _active_effects(prepared, amendment):
        test, source = result.test, active_effect.source
        amount, pool = prepared.built.context.worth(active_effect), result.test.pool
        match active_effect.effect.target:
            case EffectTarget.RESULT:
                test = test.plus(amount, Line(f"{amount:+}", source))
                fallen = Roll(test.pool, result.roll.dice)
            case EffectTarget.CONVERT:
                moved = min(amount, pool.bonus_dice)
                pool = replace(
                    pool, test_dice=pool.test_dice + moved, bonus_dice=pool.bonus_dice - moved
                )
                test = replace(
                    test, pool=pool, lines=(*test.lines, Line(f"{moved}B as {moved}D:", source))
                )
                kept = (
                    replace(die, kept=at < pool.kept) for at, die in enumerate(result.roll.dice)
                )
                fallen = Roll(pool, tuple(kept))
            case EffectTarget.SUCCEED:
                test = replace(
                    test, is_assured=True, lines=(*test.lines, Line("succeeds:", source))
                )
                fallen = result.roll
            case _:
                second = roll(pool, dice)
                is_worse = merit(second.total) < merit(result.total)
                keeps_first = active_effect.effect.word == "better" and is_worse
                fallen, other = (result.roll, second) if keeps_first else (second, result.roll)
                faces = " ".join(str(die.face) for die in other.dice)
                which = "second" if keeps_first else "first"
                line = Line(f"{which} roll {other.total} ({faces}) set aside:", source)
                test = replace(test, lines=(*test.lines, line))
        result = Result(test, fallen, result.difficulty)
    return result


def _active_effects(
    prepared: PreparedRoll, amendment: roll_options.RollOption
) -> list[ActiveEffect]:
    context = prepared.built.context.during({amendment.key: 1})
    return [
        active_effect
        for target in (
            EffectTarget.CONVERT,
            EffectTarget.SECOND_ROLL,
            EffectTarget.RESULT,
            EffectTarget.SUCCEED,
        )
        for active_effect in context.applying(target)
        if amendment.situation.slug in active_effect.effect.when
    ]


def _is_of_use(active_effect: ActiveEffect, result: Result, prepared: PreparedRoll) -> bool:
    match active_effect.effect.target:
        case EffectTarget.SUCCEED:
            can_fail = result.difficulty is not None or prepared.plan.hides_number
            return can_fail and not result.degrees
        case EffectTarget.CONVERT:
            return bool(result.test.pool.bonus_dice) and not result.test.doomed
        case _:
            return not result.test.cannot_succeed
