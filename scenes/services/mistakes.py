"""A scene's part in striking out a roll, and in archiving a character."""

from campaigns.models import Event, Seat, Subject
from campaigns.problems import Refusal
from scenes.models import Blow, Participant


def undoing(event: Event, by: Seat) -> None:
    """A struck roll deals no blow. Any harm taken from it has been undone first."""
    Blow.objects.filter(roll=event).delete()


def archiving(subject: Subject) -> None:
    on_stage = Participant.objects.filter(character__pk=subject.pk, scene__is_open=True)
    if on_stage.filter(is_out=False).exists():
        raise Refusal(f"{subject} is in the open scene. End it, or take them out of it, first.")
