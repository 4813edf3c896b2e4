"""Opening a tourney, announcing it and ending it."""

from collections.abc import Sequence

from django.db.models import QuerySet

from campaigns import ledger
from campaigns.actions import lock, one_action
from campaigns.models import Event, ScenePart, Seat, State, Subject, is_listed
from campaigns.problems import Refusal
from campaigns.services.log import record
from campaigns.words import listed
from houses.events import ActionTaken
from houses.models import House
from houses.proposals import HostTournament
from scenes.services.common import in_open_scenes
from tourneys import contests
from tourneys.events import InTourney
from tourneys.games import book_for, game_of
from tourneys.models import Contestant, Ransom, Stage, Tourney
from tourneys.models.tourney import LONGEST_NAME
from tourneys.rewards import ransoms
from tourneys.setup import schedule


@one_action()
def hold(
    name: str, size: str, events: Sequence[str], host: Subject | None = None, *, by: Seat
) -> Tourney:
    """It costs the host nothing, and is hidden until it is announced."""
    lock(by)
    tourney = save_new(Tourney(name=name, size=size, host=host), events, by)
    contests.tell(tourney, f"{tourney} is being prepared.", by)
    return tourney


def open_for_house(house: House, action: HostTournament, taken: Event, by: Seat) -> None:
    """The players have read of an open house's action, so its tourney is announced at once."""
    pk = taken.payload_as(ActionTaken).tourney
    assert pk
    tourney = save_new(
        Tourney(id=pk, name=action.name, size=action.size, host=house), action.events, by
    )
    if house.is_open:
        announce(tourney, by=by)


@one_action()
def announce(tourney: Tourney, *, by: Seat) -> None:
    tourney = contests.locked_tourney(tourney, by)
    if not tourney.is_waiting:
        raise Refusal(f"{tourney} is already announced.")
    text = f"{tourney} is announced. Events: {listed(tourney.contests.all())}."
    start = record(by, InTourney(), text, scene_part=ScenePart.START, scene_name=tourney.name)
    contests.update(tourney, by, start=start, stage=Stage.UNDER_WAY)


@one_action()
def change(tourney: Tourney, name: str, *, has_ransoms: bool, by: Seat) -> None:
    """Ransoms that are owed already stay owed."""
    tourney, said = contests.locked_tourney(tourney, by), []
    has_ransoms &= game_of(by.campaign).has_ransoms
    if name != tourney.name:
        said.append(f"{tourney} is now called {name}.")
    if has_ransoms != tourney.has_ransoms:
        said.append(f"The defeated {'now' if has_ransoms else 'no longer'} owe a ransom.")
    if said:
        contests.update(tourney, by, name=name, has_ransoms=has_ransoms)
        contests.tell(tourney, " ".join(said), by)


@one_action()
def end(tourney: Tourney, *, by: Seat) -> None:
    """Unfinished events are called off, and the generated entrants go home."""
    tourney = contests.locked_tourney(tourney, by)
    if tourney.is_waiting:
        raise Refusal(f"{tourney} has not been announced. Delete it instead.")
    if why := why_not_end(tourney):
        raise Refusal(why)
    for ransom in ransoms.at(tourney):
        ledger.relies_on(ransom, "outcome", by=by)
    for contest in tourney.contests.all():
        ledger.relies_on(contest, "stage", by=by)
        if contest.stage != Stage.ENDED:
            schedule.call_off(contest, by=by)
    if tourney.attracting:
        ledger.put(tourney.attracting, "is_open", False, by=by)
    _send_away_generated(tourney, State.RETIRED, by)
    contests.update(tourney, by, stage=Stage.ENDED)
    contests.tell(tourney, f"{tourney} ends.", by, ScenePart.END)


def why_not_end(tourney: Tourney) -> str:
    is_owed = ransoms.at(tourney).filter(outcome=Ransom.Outcome.OWED).exists()
    return "Settle or waive the ransoms first." if is_owed else _why_not_send_away(tourney)


@one_action()
def delete(tourney: Tourney, *, by: Seat) -> None:
    tourney = contests.locked_tourney(tourney, by)
    if not tourney.is_waiting:
        raise Refusal(f"{tourney} has been announced. End it instead.")
    if why := _why_not_send_away(tourney):
        raise Refusal(why)
    _send_away_generated(tourney, State.ABANDONED, by)
    contests.tell(tourney, f"{tourney} is deleted.", by)
    contestants = Contestant.objects.filter(contest__tourney=tourney)
    for row in (*contestants, *tourney.entrants.all(), *tourney.contests.all(), tourney):
        ledger.delete(row, by=by)


def _crowd(tourney: Tourney) -> QuerySet[Subject]:
    """The generated entrants, but for those whom the Narrator has kept or revealed."""
    entered = Subject.objects.filter(pk__in=tourney.entrants.values("subject"))
    return entered.filter(~is_listed(), state=State.APPROVED)


def _why_not_send_away(tourney: Tourney) -> str:
    is_fighting = in_open_scenes().filter(character__in=_crowd(tourney).values("pk")).exists()
    return "Some of its entrants are in a scene. End the scene first." if is_fighting else ""


def _send_away_generated(tourney: Tourney, state: State, by: Seat) -> None:
    for each in _crowd(tourney):
        ledger.put(each, "state", state.value, by=by)


def save_new(tourney: Tourney, events: Sequence[str], by: Seat) -> Tourney:
    """With no line in the log."""
    if not events:
        raise Refusal("A tourney needs at least one event.")
    tourney.campaign, host = by.campaign, tourney.host
    tourney.has_ransoms = game_of(by.campaign).has_ransoms
    if not tourney.name and host and host.is_known:
        tourney.name = f"The Tourney of {host}"[:LONGEST_NAME]
    elif not tourney.name:
        tourney.name = f"The {book_for(by.campaign).tournaments[tourney.size]} Tourney"
    ledger.save(tourney, by=by)
    for place, each in enumerate(events):
        schedule.save_new(tourney, each, place, by)
    return tourney
