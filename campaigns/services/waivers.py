"""The Narrator's leave to break a rule, by as much as they saw."""

from collections.abc import Iterable

from django.core import signing
from django.db.models import F

from campaigns import ledger
from campaigns.actions import lock, one_action
from campaigns.events import Waived
from campaigns.models import Request, Seat, Subject, Waiver
from campaigns.payloads import RequestDetails
from campaigns.problems import Problem, Refusal
from campaigns.services import requests
from campaigns.services.log import record

KIND = "waiver"


class WaiverAsked(RequestDetails):
    rule: str
    excess: int
    total: int
    change: dict[str, str] | None = None  # What the rule stopped, as `campaigns.retry` has it.
    outcome: str = ""  # Of making that change.


def unwaived(subject: Subject, problems: Iterable[Problem]) -> list[Problem]:
    waivers = list(subject.waivers.all())
    return [each for each in problems if not any(waiver.covers(each) for waiver in waivers)]


def seal(subject_id: object, problem: Problem) -> str:
    """A refused change leaves no trace, so its problem goes to the page and back, signed."""
    parts = [problem.key, problem.message, problem.excess, problem.total]
    return signing.dumps(parts, salt=f"problem of {subject_id}")


def unseal(subject: Subject, sealed: str) -> Problem:
    try:
        key, message, excess, total = signing.loads(sealed, salt=f"problem of {subject.pk}")
    except signing.BadSignature:
        raise Refusal("That is not a rule that can be waived here. Reload the page.") from None
    return Problem(key, message, excess=excess, total=total)


@one_action()
def ask_for_waiver(
    subject: Subject,
    problem: Problem,
    reason: str,
    *,
    change: dict[str, str] | None = None,
    by: Seat,
) -> Request:
    """`change` is what the rule stopped, to be made if the waiver is granted."""
    lock(by, subject)
    _not_yet_waived(subject, problem)
    title = f"Allow {subject} to break a rule. {problem.message}"
    details = WaiverAsked(
        rule=problem.message, excess=problem.excess, total=problem.total, change=change
    )
    return requests.ask(subject, KIND, title, by=by, key=problem.key, note=reason, details=details)


@one_action()
def waive(subject: Subject, problem: Problem, reason: str, *, by: Seat) -> Request | None:
    """Grants and returns the request that waits for no more than this, if there is one."""
    lock(by, subject)
    _not_yet_waived(subject, problem)
    waiver = _store(subject, problem, reason, by)
    record(by, Waived(), f"Waived for {subject}: {problem.message}", subject=subject, note=reason)
    waiting = subject.requests.filter(kind=KIND, key=problem.key, answer=Request.Answer.WAITING)
    if (request := waiting.first()) and waiver.covers(_asked_for(request)):
        requests.grant(request, by=by, version=subject.version)
        return request
    return None


@one_action()
def revoke_waiver(waiver: Waiver, *, by: Seat) -> None:
    lock(by)
    if not Waiver.objects.filter(pk=waiver.pk).exists():
        raise Refusal("That waiver has already been taken back.")
    ledger.delete(waiver, by=by)
    _touch(waiver.subject)
    record(by, Waived(), f"Waiver taken back: {waiver.rule}", subject=waiver.subject)


def grant(request: Request, by: Seat) -> None:
    """The reason is the asker's: the Narrator's reply is for one player, and a sheet is not."""
    if unwaived(request.subject, [problem := _asked_for(request)]):
        _store(request.subject, problem, request.note, by)


def _asked_for(request: Request) -> Problem:
    asked = request.details_as(WaiverAsked)
    return Problem(request.key, asked.rule, excess=asked.excess, total=asked.total)


def _store(subject: Subject, problem: Problem, reason: str, by: Seat) -> Waiver:
    """Waiving a rule again never takes back what the first waiver covered."""
    waiver = subject.waivers.filter(key=problem.key).first()
    waiver = waiver or Waiver(subject=subject, key=problem.key)
    waiver.rule, waiver.reason = problem.message, reason
    waiver.excess = max(problem.excess, waiver.excess or 0)
    waiver.total = max(problem.total, waiver.total)
    ledger.save(waiver, by=by)
    _touch(subject)
    return waiver


def _not_yet_waived(subject: Subject, problem: Problem) -> None:
    if not unwaived(subject, [problem]):
        raise Refusal("The Narrator has already waived that rule.")


def _touch(subject: Subject) -> None:
    Subject.objects.filter(pk=subject.pk).update(version=F("version") + 1)
