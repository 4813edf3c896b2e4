"""A tourney's Glory: for a foe beaten, for a champion, and at its end."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django.db.models import Q, QuerySet

from campaigns.actions import one_action
from campaigns.models import Seat, Subject, is_listed
from campaigns.models.subjects import HAS_PLAYED
from campaigns.services.log import a_narrator
from campaigns.text import by_name
from knights.models import Knight
from knights.services.rewards import award_one
from rules.pendragon import stats
from rules.pendragon.jousts.catalog import FRIENDLY
from rules.store import pendragon
from tourneys import contests
from tourneys.models import Contest, Entrant, Meeting, Stage, Tourney
from tourneys.setup import holding


@dataclass(frozen=True)
class Check:
    """One that a critical has earned, if the Narrator agrees."""

    knight: Knight
    stat: str
    name: str

    @property
    def key(self) -> str:
        return f"{self.knight.pk} {self.stat}"


def give(
    tourney: Tourney,
    subject: Subject,
    why: str,
    by: Seat,
    *,
    glory: int,
    pence: int = 0,
    checks: Sequence[str] = (),
) -> None:
    if knight := Knight.objects.filter(pk=subject.pk, state__in=HAS_PLAYED).first():
        with tourney.in_the_log():
            award_one(knight, glory, pence, checks, why, a_narrator(by))


def reward_champion(contest: Contest, champion: Entrant, won: str, by: Seat) -> None:
    tourney = contest.tourney
    if won:
        why = f"{contest} champion at {tourney}."
        give(tourney, champion.subject, why, by, glory=contest.glory, pence=contest.prize)
    if tourney.size == FRIENDLY and not tourney.contests.exclude(stage=Stage.ENDED).exists():
        holding.end(tourney, by=a_narrator(by))


@one_action()
def end(
    tourney: Tourney, *, entrant: int, sponsor: int, checks: Collection[str] = (), by: Seat
) -> None:
    """With so much Glory for each entrant and for the sponsor. `checks` has their keys."""
    tourney = contests.locked_tourney(tourney, by)
    earned = [each for each in checks_earned(tourney) if each.key in checks]
    for knight in took_part(tourney):
        own = [each.stat for each in earned if each.knight == knight]
        give(tourney, knight, f"Took part in {tourney}.", by, glory=entrant, checks=own)
    if tourney.host:
        give(tourney, tourney.host, f"Sponsor of {tourney}.", by, glory=sponsor)
    holding.end(tourney, by=by)


def events_held(tourney: Tourney) -> QuerySet[Contest]:
    """Those that have a champion, or in which somebody has ridden."""
    ridden = Meeting.objects.filter(contest__tourney=tourney).done().values("contest")
    return tourney.contests.filter(Q(champion__isnull=False) | Q(pk__in=ridden))


def took_part(tourney: Tourney) -> list[Knight]:
    entered = tourney.entrants.filter(contestants__contest__in=events_held(tourney)).values(
        "subject"
    )
    return by_name(Knight.objects.filter(is_listed(), pk__in=entered, state__in=HAS_PLAYED))


def checks_earned(tourney: Tourney) -> list[Check]:
    """By the players' knights, but for those that they have already."""
    book, found = pendragon(tourney.campaign), {}
    entered = tourney.entrants.values("subject")
    party = Knight.objects.filter(pk__in=entered, player__isnull=False).in_bulk()
    theirs = Q(first__entrant__subject__in=party) | Q(second__entrant__subject__in=party)
    meetings = Meeting.objects.filter(theirs, contest__tourney=tourney).done()
    for meeting in meetings.select_related("first__entrant", "second__entrant"):
        for side, contestant in enumerate(meeting.sides):
            if not ((knight := party.get(contestant.entrant.subject_id)) and knight.in_play):
                continue
            for key in (key for each in meeting.read() for key in each.runs[side].criticals):
                stat = stats.stat_or_specialty(knight.sheet(book), key)
                if stat and stat.takes_checks and stat.key not in knight.checks:
                    check = Check(knight, stat.key, stat.name)
                    found[check.key] = check
    return sorted(found.values(), key=lambda each: (each.knight.name, each.name))
