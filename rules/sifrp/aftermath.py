"""What comes of a roll."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from dice.core.notation import read_sum
from dice.core.plain import throw
from dice.core.source import Dice
from dice.core.tests import Line, Result
from rules.sifrp import blows, costs, deeds, harm, scenes
from rules.sifrp.catalog.deeds import Deed
from rules.sifrp.money import COINS, coins
from rules.sifrp.plans import Prepared


@dataclass(frozen=True)
class Aftermath:
    blow: blows.Blow | None = None
    riders: tuple[Line, ...] = ()
    told: tuple[str, ...] = ()
    pay: int = 0  # In pennies. Below zero for a stake that is lost.
    harm: Mapping[str, int] = field(default_factory=dict)  # Below zero where it mends.
    states: tuple[str, ...] = ()  # Those that begin, and with a leading "-" those that end.


def aftermath(prepared: Prepared, result: Result, dice: Dice) -> Aftermath:
    if deed := prepared.deed:
        return _of_a_deed(prepared, deed, result, dice)
    degrees, stroke = result.degrees, scenes.stroke(prepared, result)
    if stroke and stroke.table == "fumble":
        return Aftermath(told=(f"A fumble: {stroke.name.lower()}.",))
    critical = stroke.damage if stroke else 0
    blow = blows.blow(prepared, degrees, critical=critical, veiled=prepared.is_veiled)
    told = (f"A critical: {stroke.name.lower()}. {stroke.summary}",) if stroke else ()
    return Aftermath(blow, tuple(blows.riders(prepared, degrees)), told)


def _of_a_deed(prepared: Prepared, deed: Deed, result: Result, dice: Dice) -> Aftermath:
    outcome, degrees = result.outcome, result.degrees
    critical = bool(outcome and outcome.critical)
    if degrees or result.difficulty is None:
        told, states = _success(prepared, deed, result), deed.success_states
    elif critical:
        told, states = deed.critical or deed.failure, deed.critical_states or deed.failure_states
    else:
        told, states = deed.failure, deed.failure_states
    pay, earned = _pay(prepared, deed, degrees, critical, dice)
    mended = _mended(prepared, deed, degrees, critical)
    return Aftermath(told=tuple(filter(None, [told, earned])), pay=pay, harm=mended, states=states)


def _success(prepared: Prepared, deed: Deed, result: Result) -> str:
    if not deed.success:
        return ""
    text = deed.success[min(max(result.degrees, 1), len(deed.success)) - 1]
    return text.replace("{amount}", str(amount_of(prepared, deed, result)))


def amount_of(prepared: Prepared, deed: Deed, result: Result) -> int:
    """The number that a deed comes to: a Defense, a distance, a bonus."""
    own = prepared.own
    known = {"total": result.total, "sprint": own.sprint.value, "defensive": own.defensive_bonus}

    def measure(name: str) -> int:
        return known[name] if name in known else own.sheet.rank(name)

    amount = sum(each.worth(measure) for each in deed.base)
    return max(amount + deed.per_degree.worth(measure) * result.degrees, deed.least)


def _pay(
    prepared: Prepared, deed: Deed, degrees: int, critical: bool, dice: Dice
) -> tuple[int, str]:
    if not (pay := deed.pay):
        return 0, ""
    stake = deeds.stake_of(prepared.sheet, deed, prepared.plan.stake)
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
        return count * stake - paid, f"Returns {coins(count * stake)} on fees of {coins(paid)}."
    return (-paid, "") if critical else (0, "The work just covers its fees.")


def _mended(prepared: Prepared, deed: Deed, degrees: int, critical: bool) -> dict[str, int]:
    sheet = prepared.sheet
    if deed.mends and degrees:
        return {deed.mends: -min(deed.mended[degrees - 1], deeds.harm_of(sheet, deed.mends))}
    if critical and deed.worsens and not prepared.healer:
        full = deed.mends == "injuries" and not harm.room_for(sheet, "injuries")
        return {"wounds" if full else deed.mends: 1}
    return {}
