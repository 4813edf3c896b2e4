"""Bringing a campaign in as it stands: one page for each kind of subject."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from pydantic import ValidationError

from campaigns import kinds
from campaigns.access import action, go_to, own_subject, page, seen_subject
from campaigns.forms import valid
from campaigns.models import Request, Seat, Subject
from campaigns.problems import Refusal
from campaigns.services import approval


@page
def new(request: HttpRequest, seat: Seat, kind: str) -> HttpResponse:
    found = _kind(seat, kind)
    return render(request, found.template, {"kind": kind, "form": found.form(seat=seat)})


@action
def send(request: HttpRequest, seat: Seat, kind: str) -> HttpResponse:
    return _send(request, seat, _kind(seat, kind), None)


@page
def show(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    """The page again, for correcting, or else word of where the entry stands."""
    subject = seen_subject(Subject, seat, pk)
    if subject.entry is None:
        return redirect(subject)
    context: dict[str, object] = {"subject": subject, "kind": subject.kind}
    if subject.is_run_by(seat):
        asked = subject.requests.filter(kind=approval.KIND).last()
        context |= {"asked": asked, "sent_back": asked and asked.answer == Request.Answer.REFUSED}
        if subject.is_draft and subject.entry.get("imported"):
            return redirect("import-again", seat.campaign_id, pk)
        if subject.is_draft:
            found = _kind(seat, subject.kind)
            context["form"] = found.form(seat=seat, subject=subject)
            return render(request, found.template, context)
    return render(request, "entry/waiting.html", context)


@action
def correct(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    subject = own_subject(Subject, seat, pk)
    if subject.entry and subject.entry.get("imported"):
        raise Refusal(f"{subject} came from a file. Correct the file, and upload it again.")
    return _send(request, seat, _kind(seat, subject.kind), subject)


def _kind(seat: Seat, kind: str) -> kinds.EntryKind:
    found = kinds.ENTRIES.get(kind)
    if not found or found.game != seat.campaign.game:
        raise Http404
    return found


def _send(
    request: HttpRequest, seat: Seat, kind: kinds.EntryKind, subject: Subject | None
) -> HttpResponse:
    given = valid(kind.form, request, seat=seat, subject=subject)
    try:
        asked = kind.form(seat=seat, subject=subject).send(given)
    except ValidationError as error:
        first = error.errors()[0]
        raise Refusal(f"“{str(first['input'])[:40]}” will not do. {first['msg']}.") from None
    return go_to(request, asked.get_absolute_url())
