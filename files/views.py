import hashlib
from dataclasses import asdict, replace
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from campaigns.forms import valid
from campaigns.models import Seat, Subject
from campaigns.permissions import narrator_only, own_subject
from campaigns.problems import Refusal
from campaigns.services.cast import reveal, starts_hidden
from campaigns.views.decorators import action, page, prepared_action
from campaigns.views.own_requests import after_sending
from campaigns.views.responses import go_to
from campaigns.web.downloads import file_name, saved_as
from campaigns.web.zones import zone_of
from families.kin import Kin
from files import exporting, importing
from files.forms import MatchForm, SendForm
from rules.files.documents import LARGEST_FILE

WAITING = "upload"  # In the session: the one file that is being previewed.
Read = tuple[importing.Upload, str]  # With the file's digest.


@page
def download(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    subject = get_object_or_404(exporting.sheets(seat), pk=pk)
    name = f"{file_name(subject.name, subject.kind)}.json"
    content = exporting.as_json(subject, seat, Kin.of(seat))
    return HttpResponse(content, content_type="application/json", headers=saved_as(name))


@page
def download_all(request: HttpRequest, seat: Seat) -> StreamingHttpResponse:
    narrator_only(seat)
    name = f"{file_name(seat.campaign.name, 'campaign')}.zip"
    return StreamingHttpResponse(
        exporting.as_zip(seat, zone_of(request)),
        content_type="application/zip",
        headers=saved_as(name),
    )


@page
def show(request: HttpRequest, seat: Seat, pk: UUID | None = None) -> HttpResponse:
    """With `pk`, for a corrected file of an import that was sent back."""
    subject = own_subject(Subject, seat, pk) if pk else None
    if subject and not (subject.entry and subject.is_draft):
        return redirect(subject)
    context: dict[str, Any] = {"subject": subject, "asked": subject and subject.requests.last()}
    waiting = _waiting(request, seat)
    if waiting and waiting["correcting"] == str(pk or ""):
        read = importing.Upload.from_session(waiting["upload"])
        offered = {each.message for each in read.mismatches}
        unmatched = read.entry["imported"]["unmatched"]
        context |= waiting | {
            "matches": MatchForm(read),
            "form": SendForm(seat=seat),
            "unmatched": [line for line in unmatched if line not in offered],
            "hidden": _starts_hidden(read, seat),
        }
    return render(request, "files/upload.html", context)


def _read_file(request: HttpRequest, seat: Seat, pk: UUID | None = None) -> Read:
    if pk:
        own_subject(Subject, seat, pk)
    if not (file := request.FILES.get("file")):
        raise Refusal("Choose a file first.")
    content = file.read(LARGEST_FILE + 1)
    return importing.read(content, seat), hashlib.sha256(content).hexdigest()


@prepared_action(_read_file)
def upload(request: HttpRequest, seat: Seat, read: Read, pk: UUID | None = None) -> HttpResponse:
    _keep(request, seat, read, pk)
    where = [seat.campaign_id, pk] if pk else [seat.campaign_id]
    return go_to(request, reverse("import-again" if pk else "import", args=where))


def _read_again(request: HttpRequest, seat: Seat) -> Read:
    waiting = _previewed(request, seat)
    read = importing.Upload.from_session(waiting["upload"])
    form = MatchForm(read, request.POST)
    form.full_clean()  # The names that are matched so far count, whatever the others lack.
    return importing.match(read, form.cleaned_data, seat), waiting["digest"]


@prepared_action(_read_again)
def match(request: HttpRequest, seat: Seat, read: Read) -> None:
    _keep(request, seat, read, _previewed(request, seat)["correcting"])


@action
def send(request: HttpRequest, seat: Seat) -> HttpResponse:
    given, waiting = valid(SendForm, request, seat=seat), _previewed(request, seat)
    pk, read = waiting["correcting"], importing.Upload.from_session(waiting["upload"])
    importing.check_answered(read)
    player = given["player"] if seat.is_narrator else seat
    if subject := own_subject(Subject, seat, pk) if pk else None:
        player, is_hidden = subject.player, not subject.is_open
    else:
        is_hidden = _starts_hidden(read, seat, player, given["is_hidden"])
    # It enters hidden, so that none of its numbers is logged in the open.
    is_known = read.is_known and not (is_hidden or player or subject)
    upload = replace(read, is_hidden=is_hidden or is_known)
    asked = importing.send(upload, player, subject, by=seat)
    if is_known:
        reveal(asked.subject, by=seat)
    del request.session[WAITING]
    return after_sending(request, asked, seat)


@action
def discard(request: HttpRequest, seat: Seat) -> None:
    request.session.pop(WAITING, None)


def _keep(request: HttpRequest, seat: Seat, read: Read, correcting: UUID | None) -> None:
    subject = own_subject(Subject, seat, correcting) if correcting else None
    upload, digest = read
    request.session[WAITING] = {
        "owner": str(seat.pk),
        "correcting": str(correcting or ""),
        "digest": digest,
        "upload": asdict(upload),
        "preview": importing.preview(upload, subject, by=seat),
    }


def _starts_hidden(
    read: importing.Upload, seat: Seat, player: Seat | None = None, chosen: bool | None = None
) -> bool:
    """A file can ask to be hidden, but not to be shown."""
    if chosen is None and read.is_hidden:
        chosen = True
    return starts_hidden(seat, player, is_shared=read.kind == "house", chosen=chosen)


def _previewed(request: HttpRequest, seat: Seat) -> dict[str, Any]:
    waiting = _waiting(request, seat)
    if not waiting or waiting["digest"] != request.POST.get("digest"):
        raise Refusal("That preview is out of date. Choose the file again.")
    return waiting


def _waiting(request: HttpRequest, seat: Seat) -> dict[str, Any]:
    waiting: dict[str, Any] = request.session.get(WAITING, {})
    return waiting if waiting.get("owner") == str(seat.pk) else {}
