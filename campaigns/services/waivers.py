"""The Narrator's leave to break a rule."""

from collections.abc import Iterable

from django.core import signing
from django.db import transaction
from django.db.models import F

from campaigns.models import Request, Seat, Subject, Waiver
from campaigns.problems import Problem, Refusal
from campaigns.reading import rows_of
from campaigns.services import requests
from campaigns.services.log import lock, record

KIND = "waiver"


def unwaived(subject: Subject, problems: Iterable[Problem]) -> list[Problem]:
    waived = {waiver.key for waiver in rows_of(subject, "waivers")}
    return [each for each in problems if not (each.waivable and each.key in waived)]


def seal(subject_id: object, problem: Problem) -> str:
    """A refused change leaves no trace, so its problem goes to the page and back, signed."""
    return signing.dumps([problem.key, problem.message], salt=f"waiver {subject_id}")


def unseal(subject: Subject, sealed: str) -> tuple[str, str]:
    try:
        key, rule = signing.loads(sealed, salt=f"waiver {subject.pk}")
    except signing.BadSignature:
        raise Refusal("That is not a rule that can be waived here.") from None
    return key, rule


@transaction.atomic
def ask_for_waiver(subject: Subject, key: str, rule: str, reason: str, *, by: Seat) -> Request:
    lock(by, subject)
    _not_yet_waived(subject, key)
    title = f"Waive a rule for {subject}. {rule}"
    return requests.ask(subject, KIND, title, by=by, key=key, note=reason, details={"rule": rule})


@transaction.atomic
def waive(subject: Subject, key: str, rule: str, reason: str, *, by: Seat) -> None:
    lock(by, subject)
    waiting = subject.requests.filter(kind=KIND, key=key, answer=Request.Answer.WAITING)
    if request := waiting.first():
        requests.grant(request, by=by, version=subject.version, reply=reason)
        return
    _store(subject, key, rule, reason)
    record(by, "waiver", f"Waived for {subject}: {rule}", subject=subject, note=reason)


@transaction.atomic
def revoke_waiver(waiver: Waiver, *, by: Seat) -> None:
    lock(by)
    if not Waiver.objects.filter(pk=waiver.pk).delete()[0]:
        raise Refusal("That waiver has already been taken back.")
    _touch(waiver.subject)
    record(by, "waiver", f"Waiver taken back: {waiver.rule}", subject=waiver.subject)


def grant(request: Request, by: Seat) -> None:
    _store(request.subject, request.key, request.details["rule"], request.reply or request.note)


def _store(subject: Subject, key: str, rule: str, reason: str) -> None:
    _not_yet_waived(subject, key)
    Waiver.objects.create(subject=subject, key=key, rule=rule, reason=reason)
    _touch(subject)


def _not_yet_waived(subject: Subject, key: str) -> None:
    if subject.waivers.filter(key=key).exists():
        raise Refusal("The Narrator has already waived that rule.")


def _touch(subject: Subject) -> None:
    Subject.objects.filter(pk=subject.pk).update(version=F("version") + 1)
