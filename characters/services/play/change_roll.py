"""Changing a roll once the dice have fallen."""

from dataclasses import dataclass
from typing import Any

from campaigns.actions import one_action
from campaigns.models import Event, Seat
from campaigns.models.events import EventQuerySet
from campaigns.problems import Refusal
from characters.ledger import Ledger
from characters.models import Character
from characters.services.play import consequences, rolling, settings
from characters.services.play.settings import Others, Rolled, prepared_for
from dice import old_records as records
from dice.core.source import Dice, fair
from dice.core.typed import for_the_rest, mark
from rules.sifrp.rolling import roll_changes, roll_options
from rules.sifrp.rolling.plans import Plan, PreparedRoll
from rules.sifrp.rulebook import Rulebook

LONGEST_VOLLEY = 12  # Events: three arrows, each changed three times.


@dataclass(frozen=True)
class Offer:
    roll_changes: list[roll_options.RollOption]
    takes_faces: bool = False  # It was rolled with real dice, and can be rolled again.


@one_action()
def amend_roll(
    character: Character, event: Event, key: str, *, by: Seat, dice: Dice = fair
) -> Event:
    """The roll stays in the log. A new event follows it, and takes over its consequences."""
    ledger = Ledger.in_play(character, by)
    if event not in open_rolls(character, by):
        raise Refusal("Only the latest roll can still be changed.")
    consequences.take_back(ledger, event)
    prepared, on_offer = _roll_changes_left(character, event, ledger.book)
    amendment = next((each for each in on_offer if each.key == key), None)
    if not (prepared and amendment):
        raise Refusal("That cannot change this roll.")
    told, _ = rolling.pay(ledger, prepared, [(amendment, 1)], dice)
    result = roll_changes.amend(prepared, records.to_result(event.details["roll"]), amendment, dice)
    details = event.details | {"applied": [*event.details["applied"], key]} | mark(dice)
    changed = consequences.conclude(
        ledger,
        prepared,
        result,
        details,
        told=told,
        audience=event.audience,
        dice=for_the_rest(dice),
        follows=event,
    )
    settings.show(Rolled(changed, character, others_of(event), prepared, result), by)
    return changed


def open_rolls(character: Character, seat: Seat) -> list[Event]:
    """The character's latest roll as this seat knows it, until time moves on."""
    return latest_rolls(character, Event.objects.seen_by(seat))


def latest_rolls(character: Character, seen: EventQuerySet) -> list[Event]:
    latest = list(
        seen.filter(subject=character, details__has_key="volley").to_show()[:LONGEST_VOLLEY]
    )
    if not latest or seen.filter(kind="time", number__gt=latest[0].number).exists():
        return []
    changed = {event.follows_id for event in latest}
    volley = (each for each in latest if each.details["volley"] == latest[0].details["volley"])
    return [each for each in volley if each.pk not in changed and not each.is_undone][::-1]


def amendments_to(character: Character, event: Event, book: Rulebook) -> Offer:
    prepared, on_offer = _roll_changes_left(character, event, book)
    if not (prepared and event.details.get("real_dice")):
        return Offer(on_offer)
    return Offer(on_offer, any(roll_changes.rolls_again(prepared, each) for each in on_offer))


def others_of(event: Event) -> Others:
    opponent = event.details["opponent"]
    return Others(Character.objects.get(pk=opponent) if opponent else None)


def _roll_changes_left(
    character: Character, event: Event, book: Rulebook
) -> tuple[PreparedRoll | None, list[roll_options.RollOption]]:
    details: dict[str, Any] = event.details
    if details["healer"]:
        return None, []  # The healer's result is binding.
    try:
        prepared = prepared_for(character, Plan(**details["plan"]), others_of(event), book)
    except Refusal:
        return None, []  # The weapon or the quality is gone since.
    result = records.to_result(details["roll"])
    return prepared, roll_changes.offered(prepared, result, details["applied"])
