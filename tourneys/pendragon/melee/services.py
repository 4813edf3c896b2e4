"""A melee of two teams: a lance charge, then rounds with hand weapons."""

from collections import Counter
from collections.abc import Iterable, Sequence

from campaigns import ledger
from campaigns.actions import one_action
from campaigns.models import ScenePart, Seat
from campaigns.problems import Refusal
from campaigns.words import counted, listed
from dice.core.source import Dice, fair
from rules.pendragon.jousts import teams
from rules.pendragon.jousts.catalog import MELEE
from rules.pendragon.jousts.passes import Outcome, Way
from rules.store import pendragon
from tourneys import contests, leaving
from tourneys.models import Contest, Contestant, Meeting
from tourneys.pendragon import meetings
from tourneys.pendragon.riders import Rider, riders
from tourneys.rewards import champions


@one_action()
def start(contest: Contest, *, together: bool = True, by: Seat, dice: Dice = fair) -> None:
    """`together` puts the players' knights in one team, as far as they fit."""
    contest, everyone = contests.begin(contest, by)
    party = [each for each in everyone if each.subject.player_id and together]
    drawn = teams.draw(everyone, party, dice)
    for team, members in enumerate(drawn):
        for each in members:
            each.team = team
    ledger.save_all(everyone, by=by)
    sizes = (f"{len(each)} for the {name}" for name, each in zip(teams.NAMES, drawn, strict=True))
    contests.tell(contest.tourney, f"{contest}: the teams are drawn, {listed(sizes)}.", by)
    _draw_round(contest, everyone, 1, by, dice)


@one_action()
def fight(
    meeting: Meeting, side: int = 0, *, rerolls: bool = False, by: Seat, dice: Dice = fair
) -> None:
    contest = contests.locked(meeting.contest, by)
    if not (found := contest.meetings.waiting().with_names().filter(pk=meeting.pk).first()):
        raise Refusal("Those two have already met in this round.")
    every = riders(found.sides, by.campaign)
    pair, way = [every[each] for each in found.sides], way_of(found)
    if unfit := [each for each in pair if each.why_not(way)]:
        raise Refusal(f"{listed(unfit)} cannot fight. Wait for the Narrator to end the round.")
    if outcome := meetings.tap(found, way, pair, side, rerolls, by, dice):
        _after(contest, outcome, pair, by)


@one_action()
def end_round(
    contest: Contest, seen: int, *, to_the_end: bool = False, by: Seat, dice: Dice = fair
) -> None:
    """Plays every pair that has not met. `to_the_end` goes on while no player's knight is in."""
    contest = contests.take_step(contest, seen, by)
    if not contest.round:
        raise Refusal("The last round is over. Name the champion.")
    while _end_round(contest, by, dice) and to_the_end:
        if any(each.subject.player_id for each in contest.still_in()):
            break


def way_of(meeting: Meeting) -> Way:
    return Way.CHARGE if meeting.number == 1 else Way.MOUNTED


def wins(left: Iterable[Contestant], every: Iterable[Meeting]) -> dict[Contestant, int]:
    """The exchanges that each has won."""
    won = Counter(
        key
        for meeting in every
        for outcome in meeting.read()
        for key, run in zip((meeting.first_id, meeting.second_id), outcome.runs, strict=True)
        if run.wins
    )
    return {each: won[each.pk] for each in left}


def _draw_round(
    contest: Contest, left: Sequence[Contestant], number: int, by: Seat, dice: Dice
) -> None:
    blues, reds = ([each for each in left if each.team == team] for team in (0, 1))
    pairs = teams.pairs((blues, reds), [each for each in left if each.subject.player_id], dice)
    for place, (first, second) in enumerate(pairs):
        meeting = Meeting(contest=contest, number=number, place=place, first=first, second=second)
        ledger.save(meeting, by=by)
    contests.update(contest, by, round=number)
    text = f"{contest}: round {number} starts, with {counted(len(pairs), 'pair')}."
    contests.tell(contest.tourney, text, by)


def _end_round(contest: Contest, by: Seat, dice: Dice) -> bool:
    """Whether another round follows."""
    of_round = list(contest.meetings.filter(number=contest.round).with_names())
    ledger.relies_on_all(((each, "outcomes") for each in of_round), by=by)
    waiting = [each for each in of_round if not each.is_done]
    every = riders((side for each in waiting for side in each.sides), by.campaign)
    for meeting in waiting:
        _play(meeting, [every[each] for each in meeting.sides], by, dice)
    ledger.relies_on_all(((each, "is_out") for each in contest.everyone()), by=by)
    number = contest.round
    contests.update(contest, by, round=0)
    if not (left := leaving.go_on(contest, contest.still_in(), by)):
        return False
    is_last = number >= pendragon(by.campaign).contests[MELEE].rounds
    if is_last or len({each.team for each in left}) == 1:
        _finish(contest, left, by)
        return False
    _draw_round(contest, left, number + 1, by, dice)
    return True


def _play(meeting: Meeting, pair: Sequence[Rider], by: Seat, dice: Dice) -> None:
    contest, way = meeting.contest, way_of(meeting)
    if not (unfit := [each for each in pair if each.why_not(way)]):
        _after(contest, meetings.play(meeting, way, pair, by, dice), pair, by)
        return
    contests.update(meeting, by, outcomes=[])
    for each in unfit:
        meetings.rely_on_being_unfit(each, by)
        if not each.contestant.is_out:
            leaving.drop_out(contest, each.contestant, by)


def _after(contest: Contest, outcome: Outcome, pair: Sequence[Rider], by: Seat) -> None:
    for side, run in enumerate(outcome.runs):
        if run.is_beaten:
            loser, victor, has_won = pair[side], pair[1 - side], outcome.runs[1 - side].wins
            contests.put_out(loser.contestant, by, victor.contestant if has_won else None)
            contests.tell(contest.tourney, f"{contest}: {loser} is out.", by)
            if has_won:
                meetings.give_glory(contest, victor, loser, [run.skill], by)


def _finish(contest: Contest, left: Sequence[Contestant], by: Seat) -> None:
    blues, reds = (sum(each.team == team for each in left) for team in (0, 1))
    result = f"the {teams.NAMES[reds > blues]} win" if blues != reds else "the teams draw"
    text = f"{contest}: {result}, with {max(blues, reds)} in the saddle against {min(blues, reds)}."
    leaders = teams.leaders(wins(left, contest.meetings.all()))
    if len(leaders) > 1:
        text += f" The judges will choose among {listed(leaders)}."
    contests.tell(contest.tourney, text, by, ScenePart.RESULT)
    if len(leaders) == 1:
        champions.crown(contest, leaders[0].entrant, by=by)
