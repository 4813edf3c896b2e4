"""Archery, round by round."""

from collections.abc import Sequence

from campaigns.actions import one_action
from campaigns.models import Seat
from campaigns.words import counted, listed
from dice.core.outcomes import named
from dice.core.source import Dice, fair
from rules.sifrp.tourneys import archery
from rules.store import rulebook
from tourneys import contests, leaving, rounds
from tourneys.models import Attempt, Contest, Contestant

MOST_NAMED = 6


@one_action()
def start(contest: Contest, *, by: Seat) -> None:
    contest, everyone = contests.begin(contest, by)
    _open_round(contest, everyone, archery.first_difficulty(rulebook(by.campaign)), by)


@one_action()
def end_round(
    contest: Contest, seen: int, *, to_the_end: bool = False, by: Seat, dice: Dice = fair
) -> None:
    """Shoots for all who have not. `to_the_end` goes on while only the Narrator's are left."""
    contest = contests.take_step(contest, seen, by)
    for _ in range(rounds.MOST_AT_ONCE):
        staying = _end_round(contest, by, dice)
        if not (to_the_end and staying) or rounds.has_a_player(staying):
            return


def rollers_of(contestants: Sequence[Contestant], by: Seat) -> rounds.Rollers:
    return rounds.Rollers(contestants, lambda sheet: archery.TEST, rulebook(by.campaign))


def _open_round(contest: Contest, archers: Sequence[Contestant], difficulty: int, by: Seat) -> None:
    number = rounds.next_number(contest)
    title = f"{contest}, round {number}"
    text = f"{title}: {counted(len(archers), 'archer')} shoot against {named(difficulty)}."
    attempts = [
        Attempt(contestant=each, round=number, place=place, difficulty=difficulty)
        for place, each in enumerate(archers)
    ]
    players = rollers_of([each for each in archers if each.subject.player_id], by)
    rounds.start(attempts, players, title, contests.tell(contest.tourney, text, by), by)


def _end_round(contest: Contest, by: Seat, dice: Dice) -> list[Contestant]:
    attempts = rounds.open_attempts(contest)
    number, difficulty = attempts[0].round, attempts[0].difficulty or 0
    made = rounds.gather(attempts, by)
    rest = [each for each in attempts if each not in made]
    rollers = rollers_of([each.contestant for each in rest], by)
    rolled = {each: rollers.test(each.contestant).roll(dice, difficulty) for each in rest}
    shots = {each: (made | rolled)[each] for each in attempts}
    judged = archery.judge(rulebook(by.campaign), difficulty, shots)
    for each, shot in shots.items():
        result = Attempt.Result.SUCCESS if shot.degrees else Attempt.Result.FAILURE
        contests.update(each, by, total=shot.total, result=result)
        if each not in judged.staying:
            contests.put_out(each.contestant, by)
    staying = [each.contestant for each in judged.staying]
    out = [each.contestant for each in attempts if each not in judged.staying]
    text = f"{contest}, round {number}: {_in_words(staying, out, judged.all_missed)}"
    rounds.tell_result(contest, text, rolled, by)
    if staying := leaving.go_on(contest, staying, by):
        _open_round(contest, staying, judged.next_difficulty, by)
    return staying


def _in_words(staying: Sequence[Contestant], out: Sequence[Contestant], all_missed: bool) -> str:
    if all_missed:
        closest = "comes closest" if len(staying) == 1 else "come equally close, and shoot again"
        return f"everyone misses. {listed(staying)} {closest}."
    if not out:
        return "everyone hits."
    who = listed(out) if len(out) <= MOST_NAMED else counted(len(out), "archer")
    return f"{who} {'misses and is' if len(out) == 1 else 'miss and are'} out."
