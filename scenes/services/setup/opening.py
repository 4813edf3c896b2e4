"""What starting a scene, and adding to it, is in both games."""

from collections.abc import Collection, Iterable

from campaigns import ledger
from campaigns.actions import lock
from campaigns.models import Change, ChangeType, ScenePart, Seat, Subject
from campaigns.problems import Refusal
from campaigns.words import listed
from scenes.models import Scene, Side
from scenes.services.common import announce
from scenes.services.setup import side_setup

MOST_PARTICIPANTS = 30


def open_with_sides(scene: Scene, side_of_each: Collection[Side], by: Seat) -> None:
    """Takes the lock, and saves the scene and the sides. Nobody is in it yet."""
    lock(by)
    if by.campaign.scenes.filter(is_open=True).exists():
        raise Refusal("A scene is already running. End it first.")
    if len(side_of_each) < 2:
        raise Refusal("Choose at least two characters.")
    _rely_on_the_last_ending(by)
    ledger.save(scene, by=by)
    for side in sorted({*side_of_each}, key=lambda each: Side.Colour.values.index(each.colour)):
        side_setup.add(scene, side, by)


def check_room(present: int) -> None:
    if present >= MOST_PARTICIPANTS:
        raise Refusal(f"A scene can have at most {MOST_PARTICIPANTS} characters.")


def announce_start(scene: Scene, characters: Iterable[Subject], by: Seat, then: str = "") -> None:
    title = f"{scene.kind.title()}: {scene.name}" if scene.name else scene.kind.title()
    text = f"{scene} starts, with {listed(characters)}. {then}".strip()
    announce(text, by, ScenePart.START, title)


def announce_joining(scene: Scene, characters: Collection[Subject], by: Seat) -> None:
    joins = "joins" if len(characters) == 1 else "join"
    announce(f"{listed(characters)} {joins} the {scene.kind}.", by)


def _rely_on_the_last_ending(by: Seat) -> None:
    """An earlier scene can be taken up again only by undoing those that came after it."""
    scenes = {str(each.pk): each for each in by.campaign.scenes.all()}
    endings = Change.objects.in_force().filter(
        row_id__in=scenes, key="is_open", type=ChangeType.STATE
    )
    if ending := endings.last():
        ledger.relies_on(scenes[ending.row_id], "is_open", by=by)
