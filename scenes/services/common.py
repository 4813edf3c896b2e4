"""What every part of a scene needs."""

from typing import Any
from uuid import UUID

from django.db.models import Model, QuerySet

from campaigns import ledger
from campaigns.actions import lock
from campaigns.models import Audience, Event, ScenePart, Seat
from campaigns.models.queries import built_once, ids
from campaigns.problems import Refusal
from campaigns.services.log import record
from rules.sifrp.character.derived import Derived
from rules.store import rulebook
from scenes.events import InScene
from scenes.models import Member, Participant, Scene


def open_scene(by: Seat) -> Scene:
    """Takes the lock."""
    lock(by)
    if not (scene := by.campaign.scenes.filter(is_open=True).first()):
        raise Refusal("The scene is over.")
    return scene


def in_open_scenes() -> QuerySet[Participant]:
    return Participant.objects.filter(scene__is_open=True).select_related("scene", "character")


def is_in_open_scene(character: UUID) -> bool:
    """Most are in none, and this spares them the wide query of `in_open_scenes`."""
    return bool(_in_open_scene(character))


@built_once
def _in_open_scene(character: UUID) -> QuerySet[Participant, UUID]:
    return ids(Participant.objects.filter(character=character, scene__is_open=True))


def locked(participant: Participant, by: Seat) -> Participant:
    """Takes the lock, and reads them again."""
    lock(by)
    if not (found := in_open_scenes().filter(pk=participant.pk).first()):
        raise Refusal("The scene is over.")
    return found


def derived(participant: Participant, by: Seat) -> Derived:
    return Derived(participant.character.sheet(rulebook(by.campaign)))


def announce(text: str, by: Seat, part: ScenePart = ScenePart.ORDINARY, name: str = "") -> Event:
    """With no subject, so that all see it even where it names someone hidden."""
    return record(by, InScene(), text, scene_part=part, scene_name=name)


def confide(text: str, to: Member, by: Seat, part: ScenePart = ScenePart.ORDINARY) -> Event:
    return record(
        by, InScene(), text, subject=to.character, audience=Audience.PRIVATE, scene_part=part
    )


def update(row: Model, by: Seat, *, resets: bool = False, **columns: Any) -> None:
    """Only these columns, since the same row is often held twice in one action."""
    for column, value in columns.items():
        setattr(row, column, value)
    ledger.save(row, *columns, resets=resets, by=by)
