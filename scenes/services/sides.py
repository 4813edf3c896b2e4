"""Who is against whom."""

from collections.abc import Sequence

from campaigns.models import Seat
from scenes.models import Participant, Scene
from scenes.services.common import in_open_scenes, update


def everyone(scene: Scene) -> list[Participant]:
    return list(in_open_scenes().filter(scene=scene))


def foes(of: Participant, among: Sequence[Participant]) -> list[Participant]:
    """Those still in. Where a scene has only one side, as in a duel, each is against the rest."""
    against = [each for each in among if not of.is_allied_with(each)]
    return [each for each in against or among if each != of and not each.is_out]


def current_target(of: Participant, among: Sequence[Participant]) -> Participant | None:
    """The foe last chosen, else the first. Never an ally."""
    return min(foes(of, among), key=lambda each: each.pk != of.target_id, default=None)


def is_decided(among: Sequence[Participant]) -> bool:
    return not any(foes(each, among) for each in among if not each.is_out)


def aim(of: Participant, target: Participant, by: Seat) -> bool:
    """Whether their target has changed. An ally can be rolled against, but is not remembered."""
    if is_new := of.target_id != target.pk and target in foes(of, everyone(of.scene)):
        update(of, by, resets=True, target=target)
    return is_new
