import hashlib
from dataclasses import asdict, replace
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header

from campaigns.access import action, go_to, narrator_only, own_subject, page
from campaigns.forms import valid
from campaigns.models import Seat, Subject
from campaigns.problems import Refusal
from files import exporting, importing
from files.forms import SendForm
from rules.documents import LARGEST_FILE

WAITING = "upload"  # In the session: the one file that is being previewed.


@page
def download(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    subject = get_object_or_404(exporting.sheets(seat), pk=pk)
    name = f"{exporting.file_name(subject.name, subject.kind)}.json"
    content = exporting.as_json(subject, seat)
    return HttpResponse(content, content_type="application/json", headers=_saved_as(name))


@page
def download_all(request: HttpRequest, seat: Seat) -> StreamingHttpResponse:
    narrator_only(seat)
    name = f"{exporting.file_name(seat.campaign.name, 'campaign')}.zip"
    return StreamingHttpResponse(
        exporting.as_zip(seat), content_type="application/zip", headers=_saved_as(name)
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
        context |= waiting | {"form": SendForm(seat=seat)}
    return render(request, "files/upload.html", context)


@action
def upload(request: HttpRequest, seat: Seat, pk: UUID | None = None) -> HttpResponse:
    subject = own_subject(Subject, seat, pk) if pk else None
    if not (file := request.FILES.get("file")):
        raise Refusal("Choose a file first.")
    content = file.read(LARGEST_FILE + 1)
    read = importing.read(content, seat)
    request.session[WAITING] = {
        "owner": str(seat.pk),
        "correcting": str(pk or ""),
        "digest": hashlib.sha256(content).hexdigest(),
        "upload": asdict(read),
        "preview": importing.preview(read, subject, by=seat),
    }
    where = [seat.campaign_id, pk] if pk else [seat.campaign_id]
    return go_to(request, reverse("import-again" if pk else "import", args=where))


@action
def send(request: HttpRequest, seat: Seat) -> HttpResponse:
    given, waiting = valid(SendForm, request, seat=seat), _waiting(request, seat)
    if not waiting or waiting["digest"] != given["digest"]:
        raise Refusal("That preview is out of date. Choose the file again.")
    pk, read = waiting["correcting"], importing.Upload(**waiting["upload"])
    player = given["player"] if seat.is_narrator else seat
    read = replace(read, is_hidden=given["is_hidden"] and seat.is_narrator)
    asked = importing.send(read, player, own_subject(Subject, seat, pk) if pk else None, by=seat)
    del request.session[WAITING]
    return go_to(request, asked.get_absolute_url())


@action
def discard(request: HttpRequest, seat: Seat) -> None:
    request.session.pop(WAITING, None)


def _waiting(request: HttpRequest, seat: Seat) -> dict[str, Any]:
    waiting: dict[str, Any] = request.session.get(WAITING, {})
    return waiting if waiting.get("owner") == str(seat.pk) else {}


def _saved_as(name: str) -> dict[str, str]:
    return {"Content-Disposition": content_disposition_header(True, name) or ""}
