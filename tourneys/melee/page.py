"""The melee's part of its page."""

from collections import Counter, defaultdict
from typing import Any
from uuid import UUID

from django.http import HttpRequest

from campaigns.models import Seat
from characters.models import Character
from rules.sifrp.tourneys import melee
from scenes.models import Scene
from scenes.services.setup import scene_setup
from tourneys import fitness, round_rows, rounds
from tourneys.kinds import Due
from tourneys.melee import as_a_scene, quick
from tourneys.models import Attempt, Bout, Contest, Contestant, Stage
from tourneys.round_rows import Row


def context(request: HttpRequest, seat: Seat, contest: Contest) -> dict[str, Any]:
    attempts, everyone = list(rounds.attempts_in(contest)), contest.everyone()
    now = [each for each in attempts if each.is_open and contest.is_under_way]
    rows = round_rows.rows(now, melee.fighting_key, seat)
    left = [each for each in everyone if not each.is_out]
    wins = Counter(each.beaten_by_id for each in everyone)
    shown = {
        "rolls_on_page": [row.owed.call for row in rows if row.owed],
        "round": now[0].round if now else None,
        "pairs": _pairs(rows),
        "not_rolled": [row.entrant for row in rows if row.is_awaited],
        "is_in_a_scene": contest.scenes.filter(is_open=True).exists(),
        "left": sorted(((each, wins[each.pk]) for each in left), key=lambda e: -e[1]),
        "out": [each for each in everyone if each.is_out],
        "has_a_player": rounds.has_a_player(left),
        "earlier": _earlier(attempts),
    }
    if not seat.is_narrator:
        return shown
    gone = fitness.gone(left)
    able = {each.subject.pk: each for each in left if each not in gone}
    hurt = list(Character.objects.filter(pk__in=able, damage__gt=0).values_list("pk", flat=True))
    is_busy = seat.campaign.scenes.filter(is_open=True).exists()
    return shown | {
        "team_counts": range(2, min(as_a_scene.MOST_TEAMS, len(able)) + 1),
        "why_no_scene": as_a_scene.why_not(len(able))
        or ("Another scene is running. End it first." if is_busy else _unfit(able, hurt, seat)),
        "hurt": 0 if is_busy or (hurt and _is_in_mid_bout(seat)) else len(hurt),
    }


def due(contest: Contest, seat: Seat) -> Due | None:
    if not seat.is_narrator or contest.scenes.filter(is_open=True).exists():
        return None
    what = {None: "Go on with the melee", False: "End the round"}.get(rounds.awaited(contest))
    return Due(what, contest) if what else None


def _pairs(rows: list[Row]) -> list[tuple[Row, Row]]:
    """The seat's own first. A chance needs both sheets."""
    pairs = list(zip(rows[::2], rows[1::2], strict=True))
    for first, second in pairs:
        if first.test and second.test:
            first.chance = melee.chance_to_win(first.test, second.test)
            second.chance = 1 - first.chance
    return sorted(pairs, key=lambda pair: min((not e.is_mine, not e.attempt.call_id) for e in pair))


def _unfit(able: dict[UUID, Contestant], hurt: list[UUID], seat: Seat) -> str:
    unfit = scene_setup.unfit_for(Scene.Kind.FIGHT, hurt, seat)
    said = " ".join(f"{able[key]} {why}." for key, why in unfit.items())
    return said and f"{said} Restore some Health, or withdraw them."


def _is_in_mid_bout(seat: Seat) -> bool:
    """Ending the scene would heal its riders too."""
    bouts = Bout.objects.ready().filter(contest__tourney__campaign=seat.campaign_id)
    return bouts.filter(contest__stage=Stage.UNDER_WAY, passes__isnull=False).exists()


def _earlier(attempts: list[Attempt]) -> list[tuple[int, list[tuple[Attempt, Attempt]]]]:
    """Each round's victors and losers, the latest first."""
    fights = defaultdict(list)
    for first, second in quick.pairs_of(attempts):
        if first.result == Attempt.Result.SUCCESS:
            fights[first.round].append((first, second))
        elif second.result == Attempt.Result.SUCCESS:
            fights[first.round].append((second, first))
    return sorted(fights.items(), key=lambda each: -each[0])
