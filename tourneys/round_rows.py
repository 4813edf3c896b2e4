"""An open round, as one seat may see it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from campaigns.models import Audience, CallAnswer, Seat
from dice.core.tests import Result, Test
from rules.sifrp.character.sheet import Sheet
from rules.store import rulebook
from tourneys import rounds
from tourneys.kinds import Due
from tourneys.models import Attempt, Contest, Entrant


@dataclass
class Row:
    attempt: Attempt
    test: Test | None  # None of these three where the seat may not see it.
    result: Result | None
    owed: CallAnswer | None  # A roll that this seat can make now.
    is_awaited: bool
    is_mine: bool
    chance: Fraction | None = None

    @property
    def entrant(self) -> Entrant:
        return self.attempt.contestant.entrant


def rows(attempts: Sequence[Attempt], key_of: Callable[[Sheet], str], seat: Seat) -> list[Row]:
    answers, contestants = rounds.answers_to(attempts), [each.contestant for each in attempts]
    seen = [each for each in contestants if seat.is_narrator or each.subject.is_open]
    rollers = rounds.Rollers(seen, key_of, rulebook(seat.campaign))
    found = []
    for each in attempts:
        subject = each.contestant.subject
        answer, is_run = answers.get(subject.pk), subject.is_run_by(seat)
        roll = answer.roll if answer else None
        is_told = roll and (is_run or roll.audience == Audience.PUBLIC) and roll.is_seen_by(seat)
        is_awaited = bool(answer and not roll and subject.in_play)
        found.append(
            Row(
                each,
                test=rollers.test(each.contestant) if each.contestant in seen else None,
                result=rounds.result_of(answer) if is_told else None,
                owed=answer if answer and is_awaited and is_run and answer.call.is_open else None,
                is_awaited=is_awaited,
                is_mine=subject.player_id == seat.pk,
            )
        )
    return found


def due(contest: Contest, seat: Seat) -> Due | None:
    """A player's roll is not named here, since a called roll has a banner of its own."""
    is_due = seat.is_narrator and rounds.awaited(contest) is False
    return Due("End the round", contest) if is_due else None
