"""Who is against whom, who has won, and what the players may know of the sides."""

from collections.abc import Sequence
from typing import TypeVar
from uuid import UUID

from campaigns.models import Seat
from campaigns.text import fold
from scenes.models import Member, Participant, Scene, Side
from scenes.services.common import in_open_scenes, update

PARTY, OPPONENTS = "The party", "Opponents"
NO_COLOUR = "grey"  # No side can have it.
M = TypeVar("M", bound=Member)


def everyone(scene: Scene) -> list[Participant]:
    return list(in_open_scenes().filter(scene=scene))


def members(scene: Scene, seat: Seat) -> Sequence[Member]:
    """Everyone, in either game."""
    if seat.campaign.game == "sifrp":
        return everyone(scene)
    return list(scene.combatants.select_related("character"))


def foes(of: M, among: Sequence[M]) -> list[M]:
    """Those still in. Where a scene has only one side, as in a duel, each is against the rest."""
    against = [each for each in among if each.side_id != of.side_id]
    if not against and has_one_side(of.scene):
        against = list(among)
    return [each for each in against if each != of and not each.is_out]


def allies(of: Participant, among: Sequence[Participant]) -> list[Participant]:
    """Those still in."""
    return [each for each in among if each != of and of.is_allied_with(each) and not each.is_out]


def has_one_side(scene: Scene) -> bool:
    """A side that everyone has left still counts: it has lost."""
    return len(scene.sides.all()) == 1


def current_target(of: Participant, among: Sequence[Participant]) -> Participant | None:
    """The foe last chosen, else the first. Never an ally."""
    return min(foes(of, among), key=lambda each: each.pk != of.target_id, default=None)


def is_decided(among: Sequence[Member]) -> bool:
    return not any(foes(each, among) for each in among if not each.is_out)


def verdict(scene: Scene, among: Sequence[Member]) -> str:
    """Who has won, in words that the players may read."""
    if not is_decided(among):
        return "There is no winner."
    if not (left := [each for each in among if not each.is_out]):
        return "Nobody is left."
    winner = left[0] if has_one_side(scene) else as_players_see(scene, among)[left[0].side_id]
    return f"Winner: {winner}."


def as_players_see(scene: Scene, among: Sequence[Member]) -> dict[UUID, Side]:
    """By each side's id, in order. Empty sides are left out.

    All sides of only hidden fighters look like one, which is made of nothing that they hold.
    """
    used = [side for side in scene.sides.all() if any(each.side_id == side.pk for each in among)]
    in_view = {each.side_id for each in among if each.character.is_open}
    seen = {side.pk: side for side in used if side.is_shown or side.pk in in_view}
    is_red_taken = any(side.colour == Side.Colour.RED for side in seen.values())
    is_name_taken = any(fold(side.name) == fold(OPPONENTS) for side in seen.values())
    unknown = Side(
        id=UUID(int=0),
        name="Other opponents" if is_name_taken else OPPONENTS,
        colour=NO_COLOUR if is_red_taken else Side.Colour.RED,
    )
    return seen | {side.pk: unknown for side in used if side.pk not in seen}


def aim(of: Participant, target: Participant, by: Seat) -> bool:
    """Whether their target has changed. An ally can be rolled against, but is not remembered."""
    if is_new := of.target_id != target.pk and target in foes(of, everyone(of.scene)):
        update(of, by, resets=True, target=target)
    return is_new
