"""Going back a turn, which is an undo of whatever began this one."""

from uuid import UUID

from campaigns.actions import one_action
from campaigns.models import Change, ChangeType, Event, Seat
from campaigns.problems import Refusal
from campaigns.undo.plans import UndoPlan
from campaigns.undo.services import undo
from scenes.events import InScene
from scenes.models import Scene
from scenes.services import turns
from scenes.services.common import open_scene


@one_action()
def go_back(seen: int, *, by: Seat) -> None:
    """To the turn before, as it stood when it ended. `seen` names the turn that is given up.

    Moves made since go with it. For anything more, such as a roll, the Narrator is shown the list.
    """
    scene = open_scene(by)
    if scene.turns != seen:
        raise Refusal("The turn has just changed. Check whose turn it is, then try again.")
    if not (start := start_of_turn(scene)):
        raise Refusal("No turn has ended yet.")
    undo(start, also=_moves_since(start, scene), by=by)


def start_of_turn(scene: Scene) -> Event | None:
    """The first line of the action that ended the turn before, if one has ended."""
    change = turns.latest_change(scene)
    if not (change and turns.has_ended_a_turn(scene)):
        return None
    return Event.objects.in_force().filter(action=change.action).last()


def _moves_since(start: Event, scene: Scene) -> set[UUID]:
    """Those without dice."""
    later = {each.action: each for each in UndoPlan.of(start).others}
    in_turn = Change.objects.filter(action__in=later, type=ChangeType.RELIANCE, row_id=scene.pk)
    more_than_moves = Event.objects.filter(action__in=later).exclude(kind=InScene.kind)
    return {each.action for each in in_turn} - {each.action for each in more_than_moves}
