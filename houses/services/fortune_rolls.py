"""The Steward's roll for House Fortunes, and changing it before it is settled."""

from dataclasses import asdict
from typing import Any
from uuid import UUID

from campaigns.actions import one_action
from campaigns.models import Audience, Event, Seat
from campaigns.problems import Refusal
from dice import old_records as records
from dice.core.source import Dice, fair
from dice.core.typed import for_the_rest, mark
from houses import people
from houses.ledger import HouseLedger
from houses.models import House
from houses.people import Member, Payment
from houses.services import fortunes as services
from rules.sifrp.catalog.houses import Fortune
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.houses import fortune_outcomes, fortunes, stewardship
from rules.sifrp.houses.estate import Estate
from rules.sifrp.houses.fortunes import FortuneRollChanges
from rules.sifrp.houses.stewardship import Spent
from rules.sifrp.rolling import roll_options

KIND = "consequence"
# All that players learn of a hidden Steward's roll. Even the total would tell of their ranks.
OPENLY = ("name", "outcome", "fortune", "is_good")


@one_action()
def roll(
    house: House,
    bought: int,
    month: int,
    spent: Spent | None = None,
    *,
    by: Seat,
    dice: Dice = fair,
) -> Event:
    """The Steward's player rolls only what the Narrator called for."""
    ledger, turn = services.undecided(house, month, by)
    estate, (steward, member) = ledger.estate, services.steward_of(ledger)
    if not by.is_narrator:
        if not (member and member.subject.is_run_by(by)):
            raise Refusal("Only the Steward's player makes the roll.")
        if turn.called_with != bought:
            raise Refusal("The Narrator has not called for that roll.")
    spent, payment = spent or {}, None
    if spent:
        if not (member and spent.keys() <= {e.key for e in stewardship.to_spend(estate, steward)}):
            raise Refusal(f"{steward.name} cannot spend that on this roll.")
        prepared = stewardship.prepared(estate, steward, spent)
        payment = member.pay(prepared, roll_options.check(prepared), by, dice)
        spent = {key: count for key, count in spent.items() if key not in payment.wasted}
    rolled = fortunes.fortunes_test(estate, steward, bought, spent).roll(dice)
    fortune, rest = fortunes.fortune_for(rolled.total, ledger.book), for_the_rest(dice)
    shown = records.of_test(rolled.as_one_test) | {
        "notation": str(rolled.test),
        "modifier": rolled.modifier,
        "total": rolled.total,
    }
    details = {
        "riders": [
            asdict(each) for each in fortune_outcomes.throw_modifiers(estate, steward, rest)
        ],
        "offer": fortune_outcomes.offer(fortune, rest),
    }
    roller = member and str(member.subject.pk)
    making: dict[str, Any] = {"steward": roller, "spent": spent, "applied": []}
    ledger.spend("influence", bought * fortunes.INFLUENCE_A_DIE)
    turn.roll = _log(ledger, steward, _with(fortune, shown), making, details, dice)
    _log_payment(payment, turn.roll)
    services.decided(turn, by)
    return turn.roll


@one_action()
def amend(house: House, roll_id: UUID, key: str, *, by: Seat, dice: Dice = fair) -> Event:
    """The roll stays in the log, and a new one takes its place. The holdings' dice stand."""
    ledger = HouseLedger.in_play(house, by)
    turn, before = services.unsettled(house, roll_id, by)
    if not (found := roll_changes_left(house, ledger.estate, before, by)):
        raise Refusal("Only the Steward's player or the Narrator can change that roll.")
    member, thoughts = found
    if not (amendment := next((each for each in thoughts.offered if each.key == key), None)):
        raise Refusal("That cannot change this roll.")
    payment = member.pay(thoughts.prepared, [(amendment, 1)], by, dice)
    result = thoughts.amended(amendment, dice)
    fortune = fortunes.fortune_for(result.total, ledger.book)
    details = {name: before.details[name] for name in ("riders", "offer")}
    if fortune != services.fortune_of(before, ledger.book):
        details["offer"] = fortune_outcomes.offer(fortune, for_the_rest(dice))
    making = _in_full(before).details["making"] | {"applied": [*thoughts.applied, key]}
    shown = _with(fortune, records.of_test(result))
    turn.roll = _log(ledger, member.sheet, shown, making, details, dice, follows=before)
    _log_payment(payment, turn.roll)
    turn.save()
    return turn.roll


def roll_changes_left(
    house: House, estate: Estate, roll: Event, seat: Seat
) -> tuple[Member, FortuneRollChanges] | None:
    """If a character of the house made the roll, and this seat runs them."""
    details = _in_full(roll).details
    making = details["making"]
    for member in people.members(house, estate.book):
        if str(member.subject.pk) == making["steward"] and member.subject.is_run_by(seat):
            try:
                prepared = stewardship.prepared(estate, member.sheet, making["spent"])
            except Refusal:
                return None  # Something has since forbidden them the test.
            result = records.to_result(details["roll"])
            return member, FortuneRollChanges(prepared, result, making["applied"])
    return None


def _in_full(roll: Event) -> Event:
    """A hidden Steward's is told in secret, in the first event to follow it."""
    return roll if "making" in roll.details else roll.followers.earliest("number")


def _with(fortune: Fortune, shown: records.Record) -> records.Record:
    return shown | {"outcome": fortune.name, "fortune": fortune.slug, "is_good": fortune.sign > 0}


def _log(
    ledger: HouseLedger,
    steward: Sheet,
    shown: records.Record,
    making: dict[str, Any],
    details: dict[str, Any],
    dice: Dice,
    follows: Event | None = None,
) -> Event:
    """`making` is what it takes to change the roll, and `details` what it takes to settle it."""
    verb = "changes" if follows else "rolls"
    text = f"{steward.name} {verb} {records.sentence(shown)}"
    in_full = {"roll": shown, "making": making, **mark(dice)}
    if not steward.is_hidden:
        return ledger.record(KIND, text, details=details | in_full, follows=follows)
    veiled = {"roll": {key: shown[key] for key in OPENLY}, **mark(dice)}
    openly = f"The Steward {verb} {shown['name']}. {shown['outcome']}."
    event = ledger.record(KIND, openly, details=details | veiled, follows=follows)
    ledger.record(KIND, text, audience=Audience.SECRET, details=in_full, follows=event)
    return event


def _log_payment(payment: Payment | None, roll: Event) -> None:
    if payment:
        payment.ledger.record("destiny", payment.text, follows=roll)
