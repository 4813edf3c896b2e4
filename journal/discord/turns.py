"""Whose turn it is now. A turn that is over is no news, so no other is ever posted."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from uuid import UUID

from django.db.models import Q

from battles import banner
from battles.models import Battle, BattleHit, Leader
from battles.orders.due import due as battle_due
from battles.pendragon import due as knight_battles
from campaigns.models import Audience, Change, ChangeType, Event, ScenePart, Seat
from campaigns.text import by_name
from campaigns.words import listed
from journal.discord.lines import is_known
from journal.discord.markup import bold, escaped
from scenes.melee.lineup import Lineup
from scenes.models import Scene
from scenes.services import turns
from scenes.services.common import in_open_scenes
from tourneys import due as tourneys
from tourneys.kinds import kind_of
from tourneys.models import Bout, Tourney
from tourneys.rewards import ransoms


@dataclass(frozen=True)
class Turn:
    event: int  # The number of the one that started it.
    scene: UUID
    line: str
    occasion: str = ""  # Tells apart two turns that read the same.

    @property
    def key(self) -> str:
        return f"{self.scene} {self.line} {self.occasion}".rstrip()


def current_turn(campaign: UUID) -> Turn | None:
    """The newest, where a fight goes on beside a battle or a tourney."""
    found = filter(None, [_in_a_scene(campaign), _in_a_melee(campaign), *_in_set_pieces(campaign)])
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


def _in_a_melee(campaign: UUID) -> Turn | None:
    """A round of Pendragon is everyone's turn at once, so it is called once."""
    scenes = Scene.objects.filter(campaign=campaign, campaign__game="pendragon", is_open=True)
    if not (scene := scenes.select_related("campaign").first()):
        return None
    players = {e.character.player for e in Lineup(scene, scene.campaign).waiting_for}
    changes = Change.objects.in_force().filter(row_id=str(scene.pk), key__in=("", "round"))
    if not (players and (change := changes.exclude(type=ChangeType.RELIANCE).last())):
        return None
    if not (event := Event.objects.filter(action=change.action, scene_part=ScenePart.TURN).first()):
        return None
    names = listed(bold(each.name) for each in by_name(filter(None, players)))
    return Turn(
        event.number, scene.pk, f"{scene.round_name} of the fight: it is the turn of {names}."
    )


def _in_set_pieces(campaign: UUID) -> Iterator[Turn | None]:
    players = list(Seat.objects.players().filter(campaign=campaign).select_related("campaign"))
    if not players:
        return
    if battle := banner.under_way(players[0]):
        heading = f"{battle}, round {max(battle.round, 1)}"
        due, occasion = partial(battle_due, battle), partial(_occasion_in_battle, battle)
        yield _owed(battle.start_id, heading, players, due, occasion)
    if fought := knight_battles.under_way(players[0]):
        heading = fought.name if fought.is_raid else f"{fought}, round {max(fought.round, 1)}"
        due, step = partial(knight_battles.due, fought), knight_battles.moment(fought)
        yield _owed(fought.start_id, heading, players, due, lambda seat: step)
    for tourney in tourneys.under_way(players[0]):
        due, occasion = partial(tourneys.due, tourney), partial(_occasion_in_tourney, tourney)
        yield _owed(tourney.start_id, tourney.name, players, due, occasion)


def _occasion_in_battle(battle: Battle, seat: Seat) -> str:
    leaders = Leader.objects.filter(host__battle=battle, character__player=seat)
    hits = BattleHit.objects.filter(
        combatant__host__battle=battle, combatant__character__player=seat
    )
    used = list(leaders.values_list("orders_used", "rallies_used"))
    return f"{battle.step} {used} {hits.values_list('pk', flat=True).first()}"


def _occasion_in_tourney(tourney: Tourney, seat: Seat) -> str:
    theirs = Q(first__entrant__subject__player=seat) | Q(second__entrant__subject__player=seat)
    bouts = Bout.objects.ready().filter(theirs, contest__tourney=tourney).order_by("pk")
    ridden = [
        f"{bout.pk} {sum(not each.read().due for each in bout.passes.all())}"
        for bout in bouts.prefetch_related("passes")
    ]
    ransom = ransoms.waiting_for(seat, tourney)
    rounds = "".join(kind_of(each).occasion(each) for each in tourney.contests.all())
    return f"{ridden} {ransom and ransom.pk}{rounds}"


def _owed(
    start: UUID | None,
    heading: str,
    players: list[Seat],
    due: Callable[[Seat], str],
    occasion: Callable[[Seat], str],
) -> Turn | None:
    """In the banners' words, which name no character."""
    owed = {each: what for each in players if (what := due(each))}
    public = Event.objects.filter(scene=start, audience=Audience.PUBLIC)
    if not (start and owed and (latest := public.values_list("number", flat=True).first())):
        return None
    calls = " ".join(f"{bold(each.name)}: {escaped(what)}." for each, what in owed.items())
    return Turn(latest, start, f"{escaped(heading)}. {calls}", " ".join(map(occasion, owed)))
