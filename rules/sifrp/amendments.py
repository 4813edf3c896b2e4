"""What can still change a roll once the dice have fallen."""

from collections.abc import Callable
from dataclasses import replace

from dice.core.pools import Roll, roll
from dice.core.source import Dice
from dice.core.tests import Line, Result
from rules.sifrp import ticks
from rules.sifrp.bearing import Bearing
from rules.sifrp.catalog.effects import Touch
from rules.sifrp.plans import Prepared


def offered(prepared: Prepared, result: Result, applied: list[str]) -> list[ticks.Tick]:
    """Each at most once a roll, and only where it is to be had and would do something."""
    if prepared.healer or result.test.is_assured:
        return []
    return [
        each
        for each in ticks.offered(prepared, ("after",))
        if not each.barred
        and each.key not in applied
        and all(_is_of_use(bearing, result, prepared) for bearing in _bearings(prepared, each))
    ]


def rolls_again(prepared: Prepared, amendment: ticks.Tick) -> bool:
    return any(each.effect.touch == Touch.SECOND_ROLL for each in _bearings(prepared, amendment))


def amend(
    prepared: Prepared,
    result: Result,
    amendment: ticks.Tick,
    dice: Dice,
    merit: Callable[[int], int] = int,
) -> Result:
    """`merit` is of a total, for a test on which the higher is not always the better."""
    for bearing in _bearings(prepared, amendment):
        test, source = result.test, bearing.source
        amount, pool = prepared.built.moment.worth(bearing), result.test.pool
        match bearing.effect.touch:
            case Touch.RESULT:
                test = test.plus(amount, Line(f"{amount:+}", source))
                fallen = Roll(test.pool, result.roll.dice)
            case Touch.CONVERT:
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
            case Touch.SUCCEED:
                test = replace(
                    test, is_assured=True, lines=(*test.lines, Line("succeeds:", source))
                )
                fallen = result.roll
            case _:
                second = roll(pool, dice)
                is_worse = merit(second.total) < merit(result.total)
                keeps_first = bearing.effect.word == "better" and is_worse
                fallen, other = (result.roll, second) if keeps_first else (second, result.roll)
                faces = " ".join(str(die.face) for die in other.dice)
                which = "second" if keeps_first else "first"
                line = Line(f"{which} roll {other.total} ({faces}) set aside:", source)
                test = replace(test, lines=(*test.lines, line))
        result = Result(test, fallen, result.difficulty)
    return result


def _bearings(prepared: Prepared, amendment: ticks.Tick) -> list[Bearing]:
    moment = prepared.built.moment.during({amendment.key: 1})
    return [
        bearing
        for touch in (Touch.CONVERT, Touch.SECOND_ROLL, Touch.RESULT, Touch.SUCCEED)
        for bearing in moment.applying(touch)
        if amendment.situation.slug in bearing.effect.when
    ]


def _is_of_use(bearing: Bearing, result: Result, prepared: Prepared) -> bool:
    match bearing.effect.touch:
        case Touch.SUCCEED:
            can_fail = result.difficulty is not None or prepared.plan.is_veiled
            return can_fail and not result.degrees
        case Touch.CONVERT:
            return bool(result.test.pool.bonus_dice) and not result.test.doomed
        case _:
            return not result.test.cannot_succeed
