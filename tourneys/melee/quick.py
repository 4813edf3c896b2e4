"""The quick melee: pairs roll Fighting against each other, and each loser is out."""

from collections.abc import Sequence

from campaigns.actions import one_action
from campaigns.models import Seat
from campaigns.problems import Refusal
from campaigns.words import counted
from dice.core.source import Dice, fair
from dice.core.tests import Result
from rules.sifrp.tourneys import melee
from rules.store import rulebook
from tourneys import contests, rounds
from tourneys.melee import field
from tourneys.models import Attempt, Contest, Contestant
from tourneys.rewards import ransoms, stakes

Pair = tuple[Contestant, Contestant]
MOST_NAMED = 4  # Fights, besides the players'.


@one_action()
def draw(
    contest: Contest, seen: int, *, to_the_end: bool = False, by: Seat, dice: Dice = fair
) -> None:
    """A round with no player in it is rolled at once. `to_the_end` goes on while that holds."""
    contest, left = field.ready(contest, seen, by)
    for _ in range(rounds.MOST_AT_ONCE if left else 0):
        pairs, odd = melee.paired(left, dice)
        number = rounds.next_number(contest)
        text = f"{contest}, round {number}: {counted(len(pairs), 'pair')} drawn."
        _open(contest, number, pairs, text + (f" {odd} has no foe." if odd else ""), by)
        if rounds.has_a_player(each for pair in pairs for each in pair):
            return
        _resolve(contest, rounds.open_attempts(contest), by, dice)
        left = field.go_on(contest, by)
        if not (to_the_end and left) or rounds.has_a_player(left):
            return


@one_action()
def end_round(contest: Contest, seen: int, *, by: Seat, dice: Dice = fair) -> None:
    """Rolls for all who have not. A player who ties is asked to roll again."""
    contest = contests.take_step(contest, seen, by)
    if not (attempts := rounds.open_attempts(contest)):
        raise Refusal("No round is waiting to be rolled.")
    _resolve(contest, attempts, by, dice)
    field.go_on(contest, by)


def pairs_of(attempts: Sequence[Attempt]) -> list[tuple[Attempt, Attempt]]:
    return list(zip(attempts[::2], attempts[1::2], strict=True))


def _rollers(contestants: Sequence[Contestant], by: Seat) -> rounds.Rollers:
    return rounds.Rollers(contestants, melee.fighting_key, rulebook(by.campaign))


def _open(contest: Contest, number: int, pairs: Sequence[Pair], text: str, by: Seat) -> None:
    sides = [side for first, second in pairs for side in ((first, second), (second, first))]
    earlier = rounds.attempts_in(contest).filter(round=number).count()
    attempts = [
        Attempt(contestant=who, opponent=foe, round=number, place=place)
        for place, (who, foe) in enumerate(sides, start=earlier)
    ]
    players = _rollers([who for who, _ in sides if who.subject.player_id], by)
    for who, _ in sides:
        stakes.note(who, by)
    told = contests.tell(contest.tourney, text, by)
    rounds.start(attempts, players, f"{contest}, round {number}", told, by)


def _resolve(contest: Contest, attempts: Sequence[Attempt], by: Seat, dice: Dice) -> None:
    made, rolled = rounds.gather(attempts, by), dict[Attempt, Result]()
    rollers = _rollers([each.contestant for each in attempts], by)
    wins, ties = list[Pair](), list[Pair]()
    for first, second in pairs_of(attempts):
        pair = first.contestant, second.contestant
        tests = rollers.test(pair[0]), rollers.test(pair[1])
        if rounds.has_a_player(pair):
            results = (
                made.get(first) or tests[0].roll(dice),
                made.get(second) or tests[1].roll(dice),
            )
        else:
            results = melee.duel(*tests, dice)[-1]
        both = dict(zip((first, second), results, strict=True))
        rolled |= {each: result for each, result in both.items() if each not in made}
        if results[0].total == results[1].total and melee.can_be_decided(*tests):
            outcomes = Attempt.Result.TIE, Attempt.Result.TIE
            ties.append(pair)
        elif melee.first_wins(results):
            outcomes = Attempt.Result.SUCCESS, Attempt.Result.FAILURE
            wins.append(pair)
        else:
            outcomes = Attempt.Result.FAILURE, Attempt.Result.SUCCESS
            wins.append((pair[1], pair[0]))
        for each, outcome in zip(both, outcomes, strict=True):
            contests.update(each, by, total=both[each].total, result=outcome)
    number = attempts[0].round
    rounds.tell_result(contest, f"{contest}, round {number}: {_in_words(wins, ties)}", rolled, by)
    for victor, loser in wins:
        contests.put_out(loser, by, victor)
        ransoms.claim(contest, victor.entrant, loser.entrant, by=by)
    if ties:
        _open(contest, number, ties, f"{contest}, round {number}: those who tied roll again.", by)


def _in_words(wins: Sequence[Pair], ties: Sequence[Pair]) -> str:
    named = [each for each in wins if len(wins) <= MOST_NAMED or rounds.has_a_player(each)]
    said = [f"{victor} beats {loser}." for victor, loser in named]
    said += [f"{first} and {second} tie." for first, second in ties]
    if others := len(wins) - len(named):
        said.append(f"{others}{' more' if said else ''} {'is' if others == 1 else 'are'} out.")
    return " ".join(said)
