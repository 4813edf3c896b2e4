"""Whose turn it is now. A turn that is over is no news, so no other is ever posted."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from uuid import UUID

from battles import banner
from battles.orders.due import due as battle_due
from campaigns.models import Audience, Event, ScenePart, Seat
from journal.discord.lines import is_known
from journal.discord.markup import bold, escaped
from scenes.services import turns
from scenes.services.common import in_open_scenes
from tourneys import due as tourneys


@dataclass(frozen=True)
class Turn:
    event: int  # The number of the one that started it.
    scene: UUID
    line: str

    @property
    def key(self) -> str:
        return f"{self.scene} {self.line}"


def current_turn(campaign: UUID) -> Turn | None:
    """The newest, where a fight goes on beside a battle or a tourney."""
    found = filter(None, [_in_a_scene(campaign), *_in_set_pieces(campaign)])
    return max(found, key=lambda each: each.event, default=None)


def _in_a_scene(campaign: UUID) -> Turn | None:
    # Read before the change: if the turn moves on meanwhile, its event is too new to be posted.
    who = in_open_scenes().filter(scene__campaign=campaign, has_turn=True).first()
    if not (who and (change := turns.latest_change(who.scene))):
        return None
    if not (event := Event.objects.filter(action=change.action, scene_part=ScenePart.TURN).first()):
        return None
    if not is_known(who.character_id, campaign):
        whose = "the Narrator’s turn"
    else:
        player = f" ({escaped(who.character.player.name)})" if who.character.player else ""
        whose = f"{bold(who.character.name)}’s turn{player}"
    return Turn(event.number, who.scene_id, f"{who.scene.round_name}: it is {whose}.")


def _in_set_pieces(campaign: UUID) -> Iterator[Turn | None]:
    players = list(Seat.objects.players().filter(campaign=campaign).select_related("campaign"))
    if not players:
        return
    if battle := banner.under_way(players[0]):
        heading = f"{battle}, round {max(battle.round, 1)}"
        yield _owed(battle.start_id, heading, players, partial(battle_due, battle))
    for tourney in tourneys.under_way(players[0]):
        yield _owed(tourney.start_id, tourney.name, players, partial(tourneys.due, tourney))


def _owed(
    start: UUID | None, heading: str, players: list[Seat], due: Callable[[Seat], str]
) -> Turn | None:
    """In the banners' words, which name no character."""
    owed = [f"{bold(each.name)}: {escaped(what)}." for each in players if (what := due(each))]
    public = Event.objects.filter(scene=start, audience=Audience.PUBLIC)
    if not (start and owed and (latest := public.values_list("number", flat=True).first())):
        return None
    return Turn(latest, start, f"{escaped(heading)}. {' '.join(owed)}")
