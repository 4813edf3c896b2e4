"""What comes of a roll."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from dice.core.notation import read_sum
from dice.core.plain import throw
from dice.core.source import Dice
from dice.core.tests import Line, Result
from rules.sifrp.catalog.special_tests import SpecialTest
from rules.sifrp.character import costs
from rules.sifrp.combat import criticals, damage, harm
from rules.sifrp.economy.money import COINS, coins
from rules.sifrp.rolling import special_tests
from rules.sifrp.rolling.plans import PreparedRoll


@dataclass(frozen=True)
class RollEffects:
    blow: damage.Blow | None = None
    extra_effects: tuple[Line, ...] = ()
    outcomes: tuple[str, ...] = ()
    pay: int = 0  # In pennies. Below zero for a stake that is lost.
    harm: Mapping[str, int] = field(default_factory=dict)  # Below zero where it mends.
    states: tuple[str, ...] = ()  # Those that begin, and with a leading "-" those that end.


def roll_effects(prepared: PreparedRoll, result: Result, dice: Dice) -> RollEffects:
    if special_test := prepared.special_test:
        return _of_a_special_test(prepared, special_test, result, dice)
    degrees, row = result.degrees, criticals.critical_or_fumble(prepared, result)
    if row and row.table == "fumble":
        return RollEffects(outcomes=(f"A fumble: {row.name.lower()}.",))
    critical = row.damage if row else 0
    blow = damage.blow(prepared, degrees, critical=critical, is_secret=prepared.hides_number)
    outcomes = (f"A critical: {row.name.lower()}. {row.summary}",) if row else ()
    return RollEffects(blow, tuple(damage.extra_effects(prepared, degrees)), outcomes)


def _of_a_special_test(
    prepared: PreparedRoll, special_test: SpecialTest, result: Result, dice: Dice
) -> RollEffects:
    outcome, degrees = result.outcome, result.degrees
    critical = bool(outcome and outcome.critical)
    if degrees or result.difficulty is None:
        outcomes, states = _success(prepared, special_test, result), special_test.success_states
    elif critical:
        outcomes = special_test.critical or special_test.failure
        states = special_test.critical_states or special_test.failure_states
    else:
        outcomes, states = special_test.failure, special_test.failure_states
    pay, earned = _pay(prepared, special_test, degrees, critical, dice)
    mended = _mended(prepared, special_test, degrees, critical)
    return RollEffects(
        outcomes=tuple(filter(None, [outcomes, earned])), pay=pay, harm=mended, states=states
    )


def _success(prepared: PreparedRoll, special_test: SpecialTest, result: Result) -> str:
    if not special_test.success:
        return ""
    text = special_test.success[min(max(result.degrees, 1), len(special_test.success)) - 1]
    return text.replace("{amount}", str(amount_of(prepared, special_test, result)))


def amount_of(prepared: PreparedRoll, special_test: SpecialTest, result: Result) -> int:
    """The number that a special test comes to: a Defense, a distance, a bonus."""
    own = prepared.own
    known = {"total": result.total, "sprint": own.sprint.value, "defensive": own.defensive_bonus}

    def measure(name: str) -> int:
        return known[name] if name in known else own.sheet.rank(name)

    amount = sum(each.worth(measure) for each in special_test.base)
    return max(amount + special_test.per_degree.worth(measure) * result.degrees, special_test.least)


def _pay(
    prepared: PreparedRoll, special_test: SpecialTest, degrees: int, critical: bool, dice: Dice
) -> tuple[int, str]:
    if not (pay := special_test.pay):
        return 0, ""
    stake = special_tests.stake_of(prepared.sheet, special_test, prepared.plan.stake)
    paid = stake * costs.price_factor(prepared.sheet)
    count, die = pay.always, ""
    if degrees:
        thrown = throw(read_sum(pay.on_success), dice)
        count += thrown.total + pay.per_degree * degrees
        die = f" ({thrown.notation} gave {thrown.total})" if thrown.dice else ""
    if not stake:
        amount = count * COINS[pay.coin]
        return amount, f"Earns {coins(amount)}{die}." if amount else ""
    if degrees:
        return count * stake - paid, f"Earns {coins(count * stake)}, minus {coins(paid)} in fees."
    return (-paid, "") if critical else (0, "The work earns back only its fees.")


def _mended(
    prepared: PreparedRoll, special_test: SpecialTest, degrees: int, critical: bool
) -> dict[str, int]:
    sheet = prepared.sheet
    if special_test.mends and degrees:
        had = special_tests.harm_of(sheet, special_test.mends)
        return {special_test.mends: -min(special_test.mended[degrees - 1], had)}
    if critical and special_test.worsens and not prepared.healer:
        full = special_test.mends == "injuries" and not harm.room_for(sheet, "injuries")
        return {"wounds" if full else special_test.mends: 1}
    return {}
