"""What every part of a scene needs."""

from collections.abc import Callable, Mapping

from django.db.models import QuerySet

from campaigns.actions import lock
from campaigns.models import Audience, Event, Seat
from campaigns.old import record
from campaigns.problems import Refusal
from characters.models import Character
from rules.sifrp.character import states
from rules.sifrp.character.derived import Derived
from rules.store import rulebook
from scenes.models import Participant, Scene


def open_scene(by: Seat) -> Scene:
    """Takes the lock."""
    lock(by)
    if not (scene := by.campaign.scenes.filter(is_open=True).first()):
        raise Refusal("The scene is over.")
    return scene


def on_stage() -> QuerySet[Participant]:
    return Participant.objects.filter(scene__is_open=True).select_related("scene", "character")


def afresh(participant: Participant, by: Seat) -> Participant:
    """Takes the lock."""
    lock(by)
    if not (found := on_stage().filter(pk=participant.pk).first()):
        raise Refusal("The scene is over.")
    return found


def derived(participant: Participant, by: Seat) -> Derived:
    return Derived(participant.character.sheet(rulebook(by.campaign)))


def announce(text: str, by: Seat) -> Event:
    """With no subject, so that all see it even where it names someone hidden."""
    return record(by, "scene", text)


def confide(text: str, participant: Participant, by: Seat) -> Event:
    return record(by, "scene", text, subject=participant.character, audience=Audience.PRIVATE)


def mark(participant: Participant, marks: Mapping[str, int], by: Seat) -> None:
    """States are not in the ledger: they pass by themselves, and the scene's log tells of them."""
    if not marks:
        return
    character = Character.objects.get(pk=participant.character_id)
    character.states = sorted(states.changed(character.sheet(rulebook(by.campaign)), marks))
    character.state_counts.update(marks)
    character.save(update_fields=["states", "state_counts"])
    participant.character = character
    participant.expiring = [key for key in participant.expiring if key not in marks]
    participant.save(update_fields=["expiring"])


def unmark(participant: Participant, ends: Callable[[str], bool]) -> None:
    character = participant.character = Character.objects.get(pk=participant.character_id)
    if not any(map(ends, character.states)):
        return
    character.states = [key for key in character.states if not ends(key)]
    character.state_counts = {
        k: n for k, n in character.state_counts.items() if k in character.states
    }
    character.save(update_fields=["states", "state_counts"])
    participant.expiring = [key for key in participant.expiring if key in character.states]
    participant.save(update_fields=["expiring"])
