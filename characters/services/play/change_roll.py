"""Changing a roll once the dice have fallen."""

from dataclasses import dataclass

from campaigns.actions import lock, one_action, same_action_as
from campaigns.events import MonthEnded, TimePassed
from campaigns.models import Change, Event, Seat
from campaigns.models.events import EventQuerySet
from campaigns.problems import Refusal
from characters.events.play import TestRolled
from characters.models import Character
from characters.services.play import calls, consequences, rolling
from characters.services.play.consequences import Rolled
from characters.services.play.preparing import others_of, prepared_for
from dice.core.source import Dice, fair
from dice.core.typed import are_real
from rules.sifrp.rolling import roll_changes, roll_options
from rules.sifrp.rolling.plans import PreparedRoll
from rules.sifrp.rulebook import Rulebook

LONGEST_VOLLEY = 12  # Events: three arrows, each changed three times.


@dataclass(frozen=True)
class Offer:
    roll_changes: list[roll_options.RollOption]
    takes_faces: bool = False  # It was rolled with real dice, and can be rolled again.


@one_action()
def change(
    character: Character, event: Event, key: str, *, by: Seat, dice: Dice = fair, within: str = ""
) -> Rolled:
    """The roll stays in the log. A new event follows it, and has an outcome of its own."""
    lock(by)
    if event not in open_rolls(character, by):
        raise Refusal("Only the latest roll can still be changed.")
    earlier = event.payload_as(TestRolled)
    consequences.check_within(earlier, within)
    if calls.is_final(event):
        raise Refusal("That roll’s result has been used, so it can no longer be changed.")
    with same_action_as(event):
        ledger = consequences.take_back(character, event, by)
        prepared = _prepared_again(character, event, ledger.book)
        on_offer = _offer(event, prepared).roll_changes
        chosen = next((each for each in on_offer if each.key == key), None)
        if not (prepared and chosen):
            raise Refusal("That option cannot change this roll.")
        said, _ = rolling.pay(ledger, prepared, [(chosen, 1)], dice)
        return consequences.conclude(
            ledger,
            prepared,
            others_of(event),
            roll_changes.amend(prepared, earlier.roll.to_result(), chosen, dice),
            audience=event.audience,
            dice=dice,
            real_dice=earlier.real_dice or are_real(dice),
            told=said,
            shot=earlier.shot,
            applied=(*earlier.applied, key),
            replaces=event,
        )


def open_rolls(character: Character, seat: Seat) -> list[Event]:
    """The character's latest roll as this seat knows it, until time moves on."""
    return latest_rolls(character, Event.objects.seen_by(seat))


def latest_rolls(character: Character, seen: EventQuerySet) -> list[Event]:
    latest = list(seen.filter(subject=character, kind=TestRolled.kind).to_show()[:LONGEST_VOLLEY])
    if not latest or time_passed(seen).filter(number__gt=latest[0].number).exists():
        return []
    changed = {event.follows_id for event in latest}
    volley = (each for each in latest if each.action == latest[0].action)
    return [each for each in volley if each.pk not in changed and not each.is_undone][::-1]


def time_passed(seen: EventQuerySet) -> EventQuerySet:
    """The ends of scenes, days and months."""
    kinds = (TimePassed.kind, MonthEnded.kind)
    return seen.in_force().filter(topic=TimePassed.topic.key, kind__in=kinds)


def amendments_to(character: Character, event: Event, book: Rulebook, within: str = "") -> Offer:
    if event.payload_as(TestRolled).plan.within != within or calls.is_final(event):
        return Offer([])
    return _offer(event, _prepared_again(character, event, book))


def amendments_to_new(rolled: Rolled) -> Offer:
    """Most rolls write nothing in the ledger, so the sheets are still as they were prepared."""
    if Change.objects.filter(action=rolled.event.action).exists():
        return amendments_to(rolled.character, rolled.event, rolled.prepared.sheet.book)
    return _offer(rolled.event, rolled.prepared)


def _prepared_again(character: Character, event: Event, book: Rulebook) -> PreparedRoll | None:
    try:
        return prepared_for(character, event.payload_as(TestRolled).plan, others_of(event), book)
    except Refusal:
        return None  # The weapon or the quality is gone since.


def _offer(event: Event, prepared: PreparedRoll | None) -> Offer:
    if not prepared or event.helper_id:  # A healer's result is binding.
        return Offer([])
    rolled = event.payload_as(TestRolled)
    left = roll_changes.offered(prepared, rolled.roll.to_result(), list(rolled.applied))
    rolls_again = any(roll_changes.rolls_again(prepared, each) for each in left)
    return Offer(left, takes_faces=rolled.real_dice and rolls_again)
