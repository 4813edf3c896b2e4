"""What every kind of event needs. The caller is within an action."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Model

from campaigns import ledger
from campaigns.actions import lock
from campaigns.models import Audience, Call, Event, ScenePart, Seat
from campaigns.problems import Refusal
from campaigns.services.log import record
from tourneys import fitness
from tourneys.events import InTourney
from tourneys.models import Attempt, Contest, Contestant, Entrant, Stage, Tourney

MOST_ENTRANTS = 64
WHERE_IT_STANDS: dict[str, str] = {
    Stage.WAITING: "has not started",
    Stage.UNDER_WAY: "has already started",
    Stage.ENDED: "is over",
}


def locked_tourney(tourney: Tourney, by: Seat) -> Tourney:
    """Takes the lock, and reads it again. Refuses one that has ended."""
    lock(by)
    if not (found := Tourney.objects.filter(pk=tourney.pk).first()) or found.has_ended:
        raise Refusal(f"{tourney} is over.")
    ledger.relies_on(found, "stage", by=by)
    return found


def locked(contest: Contest, by: Seat, stage: Stage = Stage.UNDER_WAY) -> Contest:
    """Takes the lock, and reads it again. Refuses one that is at any other stage."""
    tourney = locked_tourney(contest.tourney, by)
    if not (found := tourney.contests.filter(pk=contest.pk).first()):
        raise Refusal(f"{contest} is no longer one of the events.")
    if found.stage != stage:
        raise Refusal(f"{found} {WHERE_IT_STANDS[found.stage]}.")
    ledger.relies_on(found, "stage", by=by)
    return found


def begin(contest: Contest, by: Seat) -> tuple[Contest, list[Contestant]]:
    """Closes the entries, and gives those who take part. The caller logs the start."""
    contest = locked(contest, by, Stage.WAITING)
    if why := why_not_begin(contest, everyone := contest.everyone()):
        raise Refusal(why)
    ledger.relies_on(contest, "version", by=by)
    update(contest, by, stage=Stage.UNDER_WAY)
    return contest, everyone


def why_not_begin(contest: Contest, everyone: Sequence[Contestant]) -> str:
    if contest.tourney.is_waiting:
        return "Announce the tourney first."
    if why := next(iter(fitness.gone(everyone).values()), ""):
        return f"{why} Withdraw them first."
    if len(everyone) > MOST_ENTRANTS:  # By an undone withdrawal.
        return f"It can have at most {MOST_ENTRANTS} entrants. Withdraw someone first."
    return "It needs at least two entrants." if len(everyone) < 2 else ""


def take_step(contest: Contest, seen: int, by: Seat) -> Contest:
    """For a round, which rests on all the earlier ones. `seen` is the version that the page had."""
    contest = locked(contest, by)
    if contest.version != seen:
        raise Refusal(f"{contest} has changed since this page showed it. Look again, then go on.")
    ledger.relies_on(contest, "version", by=by)
    count_change(contest, by)
    return contest


def count_change(contest: Contest, by: Seat) -> None:
    ledger.put(contest, "version", contest.version + 1, by=by)


def check_no_scene(contest: Contest) -> None:
    if contest.scenes.filter(is_open=True).exists():
        raise Refusal(f"{contest} is being fought as a scene. End the scene first.")


def end(contest: Contest, champion: Entrant | None, by: Seat) -> None:
    """Nobody is asked for a roll any more."""
    asked = Attempt.objects.filter(contestant__contest=contest).values("call")
    for call in Call.objects.filter(pk__in=asked, is_final=False):
        close_call(call, by)
    ledger.relies_on(contest, "version", "prize", "glory", by=by)
    update(contest, by, stage=Stage.ENDED, champion=champion)


def close_call(call: Call, by: Seat) -> None:
    """Its rolls stand as they are."""
    update(call, by, is_open=False, is_final=True)


def put_out(contestant: Contestant, by: Seat, victor: Contestant | None = None) -> None:
    update(contestant, by, is_out=True, beaten_by=victor)


def tell(tourney: Tourney, text: str, by: Seat, part: ScenePart = ScenePart.ORDINARY) -> Event:
    """With no subject, so that all see it even where it names someone hidden."""
    audience = Audience.SECRET if tourney.is_waiting else Audience.PUBLIC
    with tourney.in_the_log():
        return record(by, InTourney(), text, audience=audience, scene_part=part)


def update(row: Model, by: Seat, **columns: Any) -> None:
    """Only these columns, since the same row is often held twice in one action."""
    for column, value in columns.items():
        setattr(row, column, value)
    ledger.save(row, *columns, by=by)
