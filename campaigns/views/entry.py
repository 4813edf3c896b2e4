"""Entering an existing character, house or knight: one page for each kind."""

from functools import wraps
from hashlib import sha256
from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render

from campaigns import kinds
from campaigns.models import Request, Seat, Subject
from campaigns.permissions import own_subject, seen_subject
from campaigns.problems import Refusal
from campaigns.services import approval
from campaigns.views.decorators import View, action, page
from campaigns.views.own_requests import after_sending


class Invalid(Exception):
    """The page with its messages. Raised, so that the action is rolled back and its key unused."""

    def __init__(self, page: HttpResponse) -> None:
        self.page = page


def showing_messages(view: View) -> View:
    @wraps(view)
    def answered(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        try:
            return view(request, **kwargs)
        except Invalid as invalid:
            return invalid.page

    return answered


@page
def new(request: HttpRequest, seat: Seat, kind: str) -> HttpResponse:
    found = _kind(seat, kind)
    return render(request, found.template, {"kind": kind, "form": found.form(seat=seat)})


@showing_messages
@action
def send(request: HttpRequest, seat: Seat, kind: str) -> HttpResponse:
    return _send(request, seat, kind, None)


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


@showing_messages
@action
def correct(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    subject = own_subject(Subject, seat, pk)
    if subject.entry and subject.entry.get("imported"):
        raise Refusal(f"{subject} came from a file. Correct the file, and upload it again.")
    return _send(request, seat, subject.kind, subject)


def _kind(seat: Seat, kind: str) -> kinds.EntryKind:
    found = kinds.ENTRIES.get(kind)
    if not found or found.game != seat.campaign.game:
        raise Http404
    return found


def _send(request: HttpRequest, seat: Seat, kind: str, subject: Subject | None) -> HttpResponse:
    found = _kind(seat, kind)
    form = found.form(request.POST, seat=seat, subject=subject)
    context = {"kind": kind, "form": form, "subject": subject}
    if form.is_valid():
        asked = form.send()
        # Nobody else reads a Narrator's sheet before it enters play, which cannot be undone.
        broken = approval.check_entry(asked.subject) if seat.is_narrator else []
        digest = sha256(" ".join(each.message for each in broken).encode()).hexdigest()
        if not broken or request.POST.get("waive") == digest:
            return after_sending(request, asked, seat)
        context |= {"broken": broken, "digest": digest}
    raise Invalid(render(request, found.template, context, status=422))
