"""The house's side of the roll for House Fortunes. A character pays for it in the app above."""

from dataclasses import dataclass
from uuid import UUID

from campaigns.models import Audience, Event, Seat, Subject
from campaigns.problems import Refusal
from dice.core.source import Dice
from dice.core.tests import Result
from dice.core.typed import are_real, for_the_rest
from dice.records import RollRecord
from houses import people
from houses.events import FortuneRolled
from houses.ledger import HouseLedger
from houses.models import House, Turn
from houses.people import Member
from houses.services import fortunes as services
from houses.services import turns
from rules.sifrp.catalog.houses import Fortune
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.houses import fortune_outcomes, fortunes, stewardship
from rules.sifrp.houses.estate import Estate
from rules.sifrp.houses.fortunes import FortuneRollChanges
from rules.sifrp.houses.stewardship import Spent


@dataclass(frozen=True)
class DueRoll:
    ledger: HouseLedger
    turn: Turn
    steward: Sheet
    member: Member | None  # Unless the Steward is only a name.
    bought: int


@dataclass(frozen=True)
class OpenRoll:
    """One that is not settled yet, and what its Steward can still do about it."""

    ledger: HouseLedger
    turn: Turn
    event: Event
    member: Member
    changes: FortuneRollChanges


def due(house: House, bought: int, month: int, by: Seat) -> DueRoll:
    """Takes the lock. The Steward's player rolls only what the Narrator called for."""
    ledger, turn = services.undecided(house, month, by)
    steward, member = services.steward_of(ledger)
    if not by.is_narrator:
        if not (member and member.subject.is_run_by(by)):
            raise Refusal("Only the Steward's player makes the roll.")
        if turn.called_with != bought:
            raise Refusal("The Narrator has not asked for that roll.")
    return DueRoll(ledger, turn, steward, member, bought)


def roll(due: DueRoll, spent: Spent, dice: Dice) -> Event:
    """The caller has paid for `spent`."""
    ledger, steward, estate = due.ledger, due.steward, due.ledger.estate
    rolled = fortunes.fortunes_test(estate, steward, due.bought, spent).roll(dice)
    fortune, rest = fortunes.fortune_for(rolled.total, ledger.book), for_the_rest(dice)
    shown = _shown(rolled.as_one_test, fortune)
    payload = FortuneRolled(
        roll=shown.but(notation=str(rolled.test), modifier=rolled.modifier, total=rolled.total),
        fortune=fortune.slug,
        modifiers=tuple(fortune_outcomes.throw_modifiers(estate, steward, rest)),
        offer=fortune_outcomes.offer(fortune, rest),
        spent=dict(spent),
        real_dice=are_real(dice),
    )
    ledger.spend("influence", due.bought * fortunes.INFLUENCE_A_DIE)
    due.turn.roll = _log(ledger, steward, due.member.subject if due.member else None, payload)
    services.decided(due.turn, ledger.by)
    return due.turn.roll


def open_roll(house: House, roll_id: UUID, by: Seat) -> OpenRoll:
    """Takes the lock."""
    ledger = HouseLedger.in_play(house, by)
    turn, event = services.unsettled(house, roll_id, by)
    if not (found := roll_changes_left(house, ledger.estate, event, by)):
        raise Refusal("Only the Steward's player or the Narrator can change that roll.")
    return OpenRoll(ledger, turn, event, *found)


def replace(old: OpenRoll, result: Result, key: str, dice: Dice) -> Event:
    """The roll stays in the log, and a new one takes its place. The holdings' dice stand."""
    ledger, before = old.ledger, _in_full(old.event).payload_as(FortuneRolled)
    fortune, offer = fortunes.fortune_for(result.total, ledger.book), before.offer
    if fortune.slug != before.fortune:
        offer = fortune_outcomes.offer(fortune, for_the_rest(dice))
    payload = FortuneRolled(
        roll=_shown(result, fortune),
        fortune=fortune.slug,
        modifiers=before.modifiers,
        offer=offer,
        spent=before.spent,
        applied=(*before.applied, key),
        is_changed=True,
        real_dice=are_real(dice),
    )
    old.turn.roll = _log(ledger, old.member.sheet, old.member.subject, payload, old.event)
    turns.save_step(old.turn, ledger.by)
    return old.turn.roll


def roll_changes_left(
    house: House, estate: Estate, roll: Event, seat: Seat
) -> tuple[Member, FortuneRollChanges] | None:
    """If a character of the house made the roll, and this seat runs them."""
    event = _in_full(roll)
    rolled = event.payload_as(FortuneRolled)
    for member in people.members(house, estate.book):
        if member.subject.pk == event.helper_id and member.subject.is_run_by(seat):
            try:
                prepared = stewardship.prepared(estate, member.sheet, rolled.spent)
            except Refusal:
                return None  # Something has since forbidden them the test.
            result = rolled.roll.to_result()
            return member, FortuneRollChanges(prepared, result, list(rolled.applied))
    return None


def _in_full(roll: Event) -> Event:
    if roll.payload_as(FortuneRolled).roll.pool:
        return roll
    return roll.followers.filter(kind=FortuneRolled.kind).earliest("number")


def _shown(result: Result, fortune: Fortune) -> RollRecord:
    return RollRecord.of_test(result).but(outcome=fortune.name, is_good=fortune.sign > 0)


def _log(
    ledger: HouseLedger,
    steward: Sheet,
    roller: Subject | None,
    payload: FortuneRolled,
    follows: Event | None = None,
) -> Event:
    verb, shown = "changes" if follows else "rolls", payload.roll
    text = f"{steward.name} {verb} {shown.sentence}"
    if steward.is_open:
        return ledger.record(payload, text, helper=roller, follows=follows)
    # Even the total would tell of the Steward's ranks.
    outcome = RollRecord(name=shown.name, outcome=shown.outcome, is_good=shown.is_good)
    without_dice = payload.model_copy(update={"roll": outcome, "spent": {}, "applied": ()})
    who = roller.name if roller and roller.is_known else "The Steward"
    openly = f"{who} {verb} {shown.name}. {shown.outcome}."
    event = ledger.record(without_dice, openly, follows=follows)
    ledger.record(payload, text, audience=Audience.SECRET, helper=roller, follows=event)
    return event
