"""What goes with a character's event when it is undone, besides its numbers."""

from typing import Any

from campaigns.models import Event, Request, Seat
from campaigns.problems import Refusal
from campaigns.services import requests
from characters.models import Character, CreationRoll
from characters.services.consequences import PAYOUT, restore_states


def undoing(event: Event, by: Seat) -> None:
    if CreationRoll.objects.filter(event=event).exists():
        raise Refusal("A roll made at creation stands, unless you allow another in the builder.")
    if not event.details.keys() & {"undo", "harmed_on"}:
        return
    character = Character.objects.get(events=event)
    if "harmed_on" in event.details:
        _restore_waits(character, event)
    if "volley" in event.details:
        _strike_roll(character, event, by)
    elif "undo" in event.details:
        restore_states(character, event)
    character.save(update_fields=["states", "used", "harmed_on"])


def _restore_waits(character: Character, event: Event) -> None:
    """Each wait for recovery, unless later harm of its kind has a claim on it."""
    was, became = event.details["harmed_on"]
    later = Event.objects.standing().filter(subject=character, number__gt=event.number)
    for harm, day in became.items():
        is_its_own = was.get(harm) != day == character.harmed_on.get(harm)
        changes = later.filter(changes__contains=[{"key": harm}]).values_list("changes", flat=True)
        if is_its_own and sum(_gain(each, harm) for each in changes) <= 0:
            del character.harmed_on[harm]
            character.harmed_on |= {harm: was[harm]} if harm in was else {}


def _gain(changes: list[dict[str, Any]], key: str) -> int:
    return sum(each["after"] - each["before"] for each in changes if each["key"] == key)


def _strike_roll(character: Character, event: Event, by: Seat) -> None:
    waiting = character.requests.filter(answer=Request.Answer.WAITING)
    for payout in waiting.filter(kind=PAYOUT, key=str(event.pk)):
        requests.withdraw(payout, by=by)
    # An amendment has already taken back the states of the roll that it follows.
    if not event.sequels.filter(details__has_key="volley").exists():
        restore_states(character, event)
    later = Event.objects.standing().filter(subject=character, number__gt=event.number)
    later = later.filter(details__has_key="volley")
    freed = _uses(event) & character.used.keys()
    for each in later.exclude(details__volley=event.details["volley"]) if freed else ():
        freed -= _uses(each)
    character.used = {key: per for key, per in character.used.items() if key not in freed}


def _uses(roll: Event) -> set[str]:
    plan = roll.details["plan"]
    return {plan["test"], *plan["ticks"], *roll.details["applied"]}
