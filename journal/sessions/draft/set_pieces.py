"""A line for each battle or tourney."""

from collections.abc import Iterator

from django.db.models import Q

from battles.models import Battle, KnightBattle
from battles.pendragon.ending import outcomes
from campaigns.models import ScenePart
from journal.sessions.draft.played import MOST_READ, Line, Played
from rules.pendragon.battle.tables import tables_of
from rules.store import pendragon
from tourneys.models import Stage, Tourney


def battles_and_tourneys(played: Played) -> Iterator[Line]:
    """Those that began, ended or had a result in this session."""
    parts = (ScenePart.START, ScenePart.RESULT, ScenePart.END)
    marks = played.public.filter(scene_part__in=parts).values_list("scene", flat=True)
    of_the_session = Q(campaign=played.campaign, start__in=set(marks[:MOST_READ]))
    for battle in Battle.objects.filter(of_the_session).prefetch_related("hosts"):
        yield Line(_outcome(battle), battle.name)
    for fought in KnightBattle.objects.filter(of_the_session).select_related("campaign"):
        names = outcomes(fought, tables_of(pendragon(fought.campaign)))
        yield Line(f"{names.get(fought.outcome, 'It is not over yet')}.", fought.name)
    for tourney in Tourney.objects.filter(of_the_session):
        yield Line(" ".join(_champions(tourney)) or "No event was won.", tourney.name)


def _outcome(battle: Battle) -> str:
    hosts = list(battle.hosts.all())
    if battle.winner is not None:
        return f"{hosts[battle.winner]} defeats {hosts[1 - battle.winner]}."
    ending = "Neither side wins." if battle.stop_id else "It is not over yet."
    return f"{hosts[0]} fights {hosts[1]}. {ending}"


def _champions(tourney: Tourney) -> Iterator[str]:
    """Players hear a hidden entrant's name at the tourney, but the recap does not keep it."""
    for contest in tourney.contests.select_related("champion__subject"):
        if champion := contest.champion:
            name = champion if champion.subject.is_known else "an opponent"
            yield f"{contest}: {name} wins."
    if tourney.stage != Stage.ENDED:
        yield "It is not over yet."
