"""Calling for a roll, and gathering what comes of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Prefetch, QuerySet

from campaigns import kinds, ledger
from campaigns.actions import lock, one_action
from campaigns.events import RollCalled
from campaigns.models import Audience, Call, CallAnswer, Event, Seat, State, Subject
from campaigns.models.queries import built_once
from campaigns.models.subjects import PARTY
from campaigns.problems import Refusal
from campaigns.services.log import record
from campaigns.words import listed


@dataclass(frozen=True)
class Answer:
    subject: Subject
    told: str = ""  # For the Narrator alone: it is judged against the call's number.
    succeeds: bool = False

    @property
    def is_awaited(self) -> bool:
        return not self.told and self.subject.in_play


@dataclass(frozen=True)
class CallProgress:
    call: Call
    call_rules: kinds.CallRules
    answers: Sequence[Answer]

    @property
    def terms(self) -> str:
        if self.call.is_opposed:
            return "Opposed roll"
        if self.call_rules.for_zero and not self.call.number:
            return self.call_rules.for_zero
        return f"{self.call_rules.term}: {self.call_rules.numbers[self.call.number]}"

    @property
    def open_terms(self) -> str:
        """As players are told them."""
        return f"Hidden {self.call_rules.term.lower()}" if self.call.hides_number else self.terms

    @property
    def awaited(self) -> list[Subject]:
        return [each.subject for each in self.answers if each.is_awaited]


def party(seat: Seat) -> QuerySet[Subject]:
    return Subject.objects.filter(PARTY, campaign=seat.campaign_id, state=State.APPROVED)


@one_action()
def call_for(
    test: str,
    subjects: Sequence[Subject],
    number: int,
    *,
    hides_number: bool,
    reason: str,
    by: Seat,
) -> Call:
    lock(by)
    call_rules = kinds.CALL_RULES[by.campaign.game]
    name = next((each[test] for each in call_rules.tests(by).values() if test in each), None)
    if not name:
        raise Refusal("Choose what to roll.")
    if not subjects:
        raise Refusal("Select at least one character to roll.")
    if unable := [each for each in subjects if not call_rules.can_roll(each, test)]:
        raise Refusal(f"{name} is not on the sheet of {listed(unable)}. Select only the others.")
    call = Call(
        campaign=by.campaign,
        test=test,
        name=name,
        reason=reason,
        number=number,
        hides_number=hides_number,
    )
    terms = CallProgress(call, call_rules, ()).open_terms
    text = f"The Narrator asks {listed(subjects)} to roll {name}. {terms}."
    call.since = record(by, RollCalled(), text, note=reason).number
    ledger.save(call, by=by)
    for each in subjects:
        ledger.save(CallAnswer(call=call, subject=each), by=by)
    return call


@one_action()
def close(call: Call, *, by: Seat) -> None:
    """The log keeps the results together, for the Narrator."""
    lock(by)
    if not (found := gather(Call.objects.filter(pk=call.pk))):
        raise Refusal("You have already stopped waiting for that roll.")
    ledger.put(found[0].call, "is_open", False, by=by)
    record(by, RollCalled(), f"The Narrator no longer asks for a roll of {call}.")
    if said := [f"{each.subject}: {each.told}." for each in found[0].answers if each.told]:
        # Any of them may have been rolled in private.
        text = f"{call}. {found[0].terms}. {' '.join(said)}"
        record(by, RollCalled(), text, audience=Audience.SECRET)


def awaiting(subject: Subject, key: UUID | str) -> Call:
    """The call that a roll answers. Refuses unless it still waits for this subject."""
    if not (found := gather(Call.objects.filter(pk=key, answers__subject=subject))):
        raise Refusal(f"The Narrator no longer asks {subject} for that roll.")
    if all(each.pk != subject.pk for each in found[0].awaited):
        raise Refusal(f"{subject} has already made that roll.")
    return found[0].call


def answer(call: UUID | str, roll: Event, by: Seat) -> None:
    """A changed roll replaces the first. One that is undone is owed again."""
    owed = CallAnswer.objects.get(call__pk=call, subject=roll.subject_id)
    ledger.put(owed, "roll", str(roll.pk), by=by)


def gather(among: QuerySet[Call]) -> list[CallProgress]:
    """Those that are open."""
    answers = CallAnswer.objects.select_related("subject__player__account", "roll")
    calls = among.filter(is_open=True).select_related("campaign")
    return [_gathered(each) for each in calls.prefetch_related(Prefetch("answers", answers))]


def owed_by(seat: Seat) -> list[tuple[CallProgress, Subject]]:
    """Without the others' answers, since every page of a player's asks this."""
    call_rules = kinds.CALL_RULES[seat.campaign.game]
    owed = sorted(_owed(seat.pk), key=lambda each: (-each.call.since, each.subject.created_at))
    return [(CallProgress(each.call, call_rules, ()), each.subject) for each in owed]


@built_once
def _owed(player: UUID) -> QuerySet[CallAnswer]:
    owed = CallAnswer.objects.filter(
        call__is_open=True, roll=None, subject__player=player, subject__state=State.APPROVED
    )
    return owed.select_related("call", "subject").order_by()


def _gathered(call: Call) -> CallProgress:
    call_rules = kinds.CALL_RULES[call.campaign.game]
    answers = [
        Answer(each.subject, *call_rules.verdict(call, each.roll))
        if each.roll
        else Answer(each.subject)
        for each in call.answers.all()
    ]
    return CallProgress(call, call_rules, answers)
