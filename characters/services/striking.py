"""What goes with a character's event when it is undone, besides its numbers."""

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
    was, became = event.details.get("harmed_on", (None, None))
    if character.harmed_on == became:
        character.harmed_on = was
    if "volley" in event.details:
        _strike_roll(character, event, by)
    elif "undo" in event.details:
        restore_states(character, event)
    character.save(update_fields=["states", "used", "harmed_on"])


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
