"""Calling for a roll, and gathering what comes of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from campaigns import kinds
from campaigns.models import Audience, Call, Event, Seat, State, Subject
from campaigns.models.events import EventQuerySet
from campaigns.problems import Refusal
from campaigns.services.log import lock, record
from campaigns.words import listed

KIND = "call"


@dataclass(frozen=True)
class Answer:
    subject: Subject
    told: str = ""  # For the Narrator alone: it is judged against the call's number.
    succeeds: bool = False

    @property
    def is_awaited(self) -> bool:
        return not self.told and self.subject.in_play


@dataclass(frozen=True)
class Gathering:
    call: Call
    calling: kinds.Calling
    answers: Sequence[Answer]

    @property
    def terms(self) -> str:
        return f"{self.calling.term}: {self.calling.numbers[self.call.number]}"

    @property
    def open_terms(self) -> str:
        """As players are told them."""
        return f"Hidden {self.calling.term.lower()}" if self.call.is_veiled else self.terms

    @property
    def awaited(self) -> list[Subject]:
        return [each.subject for each in self.answers if each.is_awaited]


def party(seat: Seat) -> QuerySet[Subject]:
    return Subject.objects.filter(
        campaign=seat.campaign_id, state=State.APPROVED, player__isnull=False
    )


@transaction.atomic
def call_for(
    test: str, subjects: Sequence[Subject], number: int, *, is_veiled: bool, reason: str, by: Seat
) -> Call:
    lock(by)
    calling = kinds.CALLINGS[by.campaign.game]
    name = next((each[test] for each in calling.tests(by).values() if test in each), None)
    if not name:
        raise Refusal("Choose what is to be rolled.")
    if not subjects:
        raise Refusal("There is nobody to call on. Tick at least one of the party.")
    if unable := [each for each in subjects if not calling.can_roll(each, test)]:
        raise Refusal(f"{name} is not on the sheet of {listed(unable)}. Call on the others.")
    call = Call(
        campaign=by.campaign,
        test=test,
        name=name,
        reason=reason,
        number=number,
        is_veiled=is_veiled,
    )
    terms = Gathering(call, calling, ()).open_terms
    text = f"{name} is called for from {listed(subjects)}. {terms}."
    call.since = record(by, KIND, text, note=reason).number
    call.save()
    call.subjects.set(subjects)
    return call


@transaction.atomic
def close(call: Call, *, by: Seat) -> None:
    """The log keeps the results together, for the Narrator."""
    lock(by)
    if not (found := gather(Call.objects.filter(pk=call.pk))):
        raise Refusal("That call is already closed.")
    Call.objects.filter(pk=call.pk).update(is_open=False)
    record(by, KIND, f"The call for {call} is closed.")
    if told := [f"{each.subject}: {each.told}." for each in found[0].answers if each.told]:
        # Any of them may have been rolled in private.
        text = f"{call}. {found[0].terms}. {' '.join(told)}"
        record(by, KIND, text, audience=Audience.SECRET)


def awaiting(subject: Subject, key: UUID | str) -> Call:
    """The call that a roll answers. Refuses unless it still waits for this subject."""
    if not (found := gather(subject.calls.filter(pk=key))):
        raise Refusal(f"That roll is no longer called for from {subject}.")
    if all(each.pk != subject.pk for each in found[0].awaited):
        raise Refusal(f"{subject} has already answered that call.")
    return found[0].call


def gather(among: QuerySet[Call]) -> list[Gathering]:
    """Those that are open. A changed roll replaces the first, and one struck out is owed again."""
    loaded = among.filter(is_open=True).select_related("campaign")
    if not (calls := list(loaded.prefetch_related("subjects__player__account"))):
        return []
    rolls = _answers(calls).order_by("number")
    latest = {(each.details["call"], each.subject_id): each for each in rolls}
    calling = kinds.CALLINGS[calls[0].campaign.game]

    def answer(call: Call, subject: Subject) -> Answer:
        if not (roll := latest.get((str(call.pk), subject.pk))):
            return Answer(subject)
        return Answer(subject, *calling.verdict(call, roll))

    return [
        Gathering(call, calling, [answer(call, each) for each in call.subjects.all()])
        for call in calls
    ]


def owed_by(seat: Seat) -> list[tuple[Gathering, Subject]]:
    """Without the others' answers, since every page of a player's asks this."""
    calling = kinds.CALLINGS[seat.campaign.game]
    return [
        (Gathering(call, calling, ()), subject)
        for call in _open_in(seat.campaign_id)
        for subject in _yet_to_answer(call, seat)
    ]


def _open_in(campaign: UUID) -> QuerySet[Call]:
    return Call.objects.filter(campaign=campaign, is_open=True)


def _yet_to_answer(call: Call, seat: Seat) -> QuerySet[Subject]:
    answered = _answers([call]).filter(subject=OuterRef("pk"))
    return call.subjects.filter(~Exists(answered), player=seat, state=State.APPROVED)


def _answers(calls: Sequence[Call]) -> EventQuerySet:
    keys = [str(each.pk) for each in calls]
    # The key is asked for by itself too, as that is how the index is chosen.
    return Event.objects.filter(details__has_key="call", details__call__in=keys, reversal=None)
