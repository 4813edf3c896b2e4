"""What the rounds of archery and of a quick melee share.

A player's roll is a called roll, so it has its banner, its options and its second thoughts.
Everyone else is rolled for when the Narrator ends the round.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from uuid import UUID

from django.db.models import Max, QuerySet

from campaigns import ledger
from campaigns.models import Audience, Call, CallAnswer, Event, ScenePart, Seat, Subject
from campaigns.services.log import record
from characters.events.play import TestRolled
from characters.models import SHEET_ROWS, Character
from dice.core.tests import Result, Test
from dice.records import RollRecord
from rules.sifrp.character.derived import Derived
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.combat import harm
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.tourneys.plain_rolls import impossible_test, plain_test
from rules.store import rulebook
from tourneys import contests
from tourneys.events import RoundRolled
from tourneys.models import Attempt, Contest, Contestant

MOST_AT_ONCE = 20  # Rounds. Those who can keep no die would tie for ever.


def attempts_in(contest: Contest) -> QuerySet[Attempt]:
    attempts = Attempt.objects.filter(contestant__contest=contest)
    return attempts.select_related("contestant__entrant__subject", "contestant__entrant__arms_of")


def open_attempts(contest: Contest) -> list[Attempt]:
    return list(attempts_in(contest).filter(result=Attempt.Result.OPEN))


def next_number(contest: Contest) -> int:
    return int(attempts_in(contest).aggregate(last=Max("round"))["last"] or 0) + 1


def has_a_player(contestants: Iterable[Contestant]) -> bool:
    return any(each.subject.player_id for each in contestants)


class Rollers:
    """Some contestants' sheets, read together, and the test that each would make."""

    def __init__(
        self, contestants: Iterable[Contestant], key_of: Callable[[Sheet], str], book: Rulebook
    ) -> None:
        among = Character.objects.filter(pk__in=[each.subject.pk for each in contestants])
        self.sheets = {each.pk: each.sheet(book) for each in among.prefetch_related(*SHEET_ROWS)}
        self.key_of = key_of

    def key(self, contestant: Contestant) -> str:
        return self.key_of(self.sheets[contestant.subject.pk])

    def test(self, contestant: Contestant) -> Test:
        sheet = self.sheets[contestant.subject.pk]
        if harm.is_dead(sheet) or not contestant.subject.in_play:
            return impossible_test(
                sheet.book, self.key(contestant), f"{contestant} is not in play."
            )
        return plain_test(Derived(sheet), self.key(contestant))


def ask(
    subjects: Iterable[Subject], test: str, difficulty: int | None, why: str, since: Event, by: Seat
) -> Call:
    """With no difficulty, the roll is opposed. `since` is the event that tells of the call."""
    call = Call(
        campaign=by.campaign,
        test=test,
        name=rulebook(by.campaign).test_name(test),
        reason=why,
        number=difficulty or 0,
        is_opposed=difficulty is None,
        filed_under_id=since.scene_id,
        since=since.number,
    )
    ledger.save(call, by=by)
    for each in subjects:
        ledger.save(CallAnswer(call=call, subject=each), by=by)
    return call


def start(attempts: Sequence[Attempt], rollers: Rollers, why: str, since: Event, by: Seat) -> None:
    """Saves them, and calls on the players."""
    called = defaultdict(list)
    for each in attempts:
        if each.contestant.subject.player_id:
            called[rollers.key(each.contestant)].append(each)
    for test, those in called.items():
        subjects = [each.contestant.subject for each in those]
        call = ask(subjects, test, those[0].difficulty, why, since, by)
        for each in those:
            each.call = call
    for each in attempts:
        ledger.save(each, by=by)


def answers_to(attempts: Iterable[Attempt]) -> dict[UUID, CallAnswer]:
    """By subject. One whose player has not rolled has no `roll`."""
    calls = {each.call_id for each in attempts if each.call_id}
    answers = CallAnswer.objects.filter(call__in=calls).select_related("roll", "call", "subject")
    return {each.subject_id: each for each in answers}


def result_of(answer: CallAnswer | None) -> Result | None:
    return answer.roll.payload_as(TestRolled).roll.to_result() if answer and answer.roll else None


def gather(attempts: Sequence[Attempt], by: Seat) -> dict[Attempt, Result]:
    """The rolls that players have made. The calls are then closed."""
    answers = answers_to(attempts)
    for call in {each.call for each in answers.values()}:
        contests.close_call(call, by)
    found = {}
    for each in attempts:
        if result := result_of(answer := answers.get(each.contestant.subject.pk)):
            assert answer
            ledger.relies_on(answer, "roll", by=by)
            found[each] = result
    return found


def awaited(contest: Contest) -> bool | None:
    """Whether a player has still to roll. None if no round is open."""
    attempts = open_attempts(contest)
    owed = (not each.roll and each.subject.in_play for each in answers_to(attempts).values())
    return any(owed) if attempts else None


def tell_result(contest: Contest, text: str, rolled: Mapping[Attempt, Result], by: Seat) -> Event:
    """With the dice of those who were rolled for. Players see only those of an open sheet."""
    shown: list[RollRecord] = []
    secret: list[RollRecord] = []
    for attempt, result in rolled.items():
        subject = attempt.contestant.subject
        roll = RollRecord.of_test(result).but(name=subject.name, outcome=str(result.total))
        (shown if subject.is_open else secret).append(roll)
    with contest.tourney.in_the_log():
        if secret:
            payload, title = RoundRolled(rolls=tuple(secret)), f"{contest}: the Narrator’s rolls."
            record(by, payload, title, audience=Audience.SECRET, scene_part=ScenePart.TURN)
        return record(by, RoundRolled(rolls=tuple(shown)), text)
