"""The Steward's roll for House Fortunes, and changing it before it is settled."""

from collections.abc import Sequence
from uuid import UUID

from campaigns.actions import one_action, same_action_as
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from campaigns.words import listed
from characters.events.play import DestinyUsed
from characters.ledger import Ledger
from characters.models import Character
from characters.services.play.rolling import pay
from dice.core.source import Dice, fair
from houses.models import House
from houses.people import Member
from houses.services import fortune_rolls
from rules.sifrp.houses import stewardship
from rules.sifrp.houses.stewardship import Spent
from rules.sifrp.rolling import roll_options
from rules.sifrp.rolling.plans import PreparedRoll
from rules.sifrp.rolling.roll_options import RollOption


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
    """`bought` is dice, with Influence. `spent` is the Steward's own Glory or Destiny."""
    due = fortune_rolls.due(house, bought, month, by)
    if not spent:
        return fortune_rolls.roll(due, {}, dice)
    estate, steward = due.ledger.estate, due.steward
    on_offer = {each.key for each in stewardship.to_spend(estate, steward)}
    if not (due.member and spent.keys() <= on_offer):
        raise Refusal(f"{steward.name} cannot spend that on this roll.")
    prepared, ledger = stewardship.prepared(estate, steward, spent), _ledger(due.member, by)
    text, wasted = _pay(ledger, prepared, roll_options.check(prepared), dice)
    event = fortune_rolls.roll(due, {k: n for k, n in spent.items() if k not in wasted}, dice)
    ledger.record(DestinyUsed(), text, follows=event)
    return event


@one_action()
def change(house: House, roll_id: UUID, key: str, *, by: Seat, dice: Dice = fair) -> Event:
    old = fortune_rolls.open_roll(house, roll_id, by)
    if not (option := next((each for each in old.changes.offered if each.key == key), None)):
        raise Refusal("That option cannot change this roll.")
    with same_action_as(old.event):
        ledger = _ledger(old.member, by)
        text, _ = _pay(ledger, old.changes.prepared, [(option, 1)], dice)
        event = fortune_rolls.replace(old, old.changes.amended(option, dice), key, dice)
        ledger.record(DestinyUsed(), text, follows=event)
    return event


def _ledger(steward: Member, by: Seat) -> Ledger:
    return Ledger(Character.objects.get(pk=steward.subject.pk), by)


def _pay(
    ledger: Ledger, prepared: PreparedRoll, taken: Sequence[tuple[RollOption, int]], dice: Dice
) -> tuple[str, list[str]]:
    """Returns the line for the log, and the keys of any options that were paid for in vain."""
    said, wasted = pay(ledger, prepared, taken, dice)
    sources = listed(listed(each.sources) or each.situation.source for each, _ in taken)
    return " ".join(
        [f"{ledger.subject} changes the House Fortunes roll with {sources}.", *said]
    ), wasted
