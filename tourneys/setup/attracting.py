"""The Status (Tournaments) test that brings famous knights. A tourney has one."""

from campaigns import ledger
from campaigns.actions import one_action
from campaigns.models import Audience, CallAnswer, Seat
from campaigns.problems import Refusal
from campaigns.services.log import record
from characters.models import Character
from dice.core.source import Dice, fair
from rules.sifrp.rolling.plans import Plan
from rules.sifrp.rulebook import Rulebook
from rules.store import rulebook
from scenes.services.rolling import rolls
from tourneys import contests, rounds
from tourneys.events import InTourney
from tourneys.models import Tourney

TEST = "status.tournaments"


@one_action()
def invite(tourney: Tourney, inviter: Character, *, by: Seat, dice: Dice = fair) -> None:
    """A player is asked for the roll. One of the Narrator's characters makes it at once."""
    tourney, book = contests.locked_tourney(tourney, by), rulebook(by.campaign)
    if tourney.is_waiting:
        raise Refusal("Announce the tourney first.")
    if answer_of(tourney):
        raise Refusal("Famous knights have been invited already.")
    with tourney.in_the_log():
        text = f"{inviter} invites famous knights to {tourney}."
        seen = Audience.PUBLIC if inviter.is_known else Audience.SECRET
        told = record(by, InTourney(), text, audience=seen)
        difficulty = book.tournaments[tourney.size].attracting
        call = rounds.ask([inviter], TEST, difficulty, "To attract famous knights", told, by)
        contests.update(tourney, by, attracting=call)
        if not inviter.player_id:
            rolls.roll_test(inviter, Plan(TEST, call=str(call.pk)), by=by, dice=dice)
            ledger.put(call, "is_open", False, by=by)


def answer_of(tourney: Tourney) -> CallAnswer | None:
    """A call that the Narrator stopped waiting for does not count."""
    if not tourney.attracting_id:
        return None
    answers = CallAnswer.objects.filter(call=tourney.attracting_id)
    return answers.exclude(roll=None, call__is_open=False).select_related("subject", "roll").first()


def attracted(answer: CallAnswer | None, book: Rulebook) -> int:
    result = rounds.result_of(answer)
    return result.degrees * book.figure("famous-knights") if result else 0


def still_to_come(tourney: Tourney, book: Rulebook, by: Seat) -> int:
    """For filling a field, which then rests on the roll."""
    if not (answer := answer_of(tourney)) or not answer.roll:
        return 0
    ledger.relies_on(answer, "roll", by=by)
    contests.close_call(answer.call, by)
    famous = [slug for slug, each in book.competitors.items() if each.is_famous]
    return max(
        attracted(answer, book) - tourney.entrants.filter(generated_as__in=famous).count(), 0
    )
