from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import OuterRef, Subquery
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.cache import get_conditional_response, patch_cache_control
from django.utils.http import quote_etag
from django.views.decorators.http import require_safe

from campaigns.models import Picture, PictureFile, Seat, Subject
from campaigns.models.subjects import OFF_THE_ROSTER, for_a_list
from campaigns.permissions import narrator_only, own_subject, seat_in, seen_subject
from campaigns.pictures import services, storage, uploads
from campaigns.pictures.services import SLOTS, Slot
from campaigns.views.decorators import action, page, prepared_action

ROWS_A_PAGE = 50


@require_safe
def serve(request: HttpRequest, campaign_id: UUID, pk: UUID, size: str) -> HttpResponse:
    """A browser keeps the file, but asks each time whether it may still show it."""
    if not storage.is_seen_by(pk, seat_in(request, campaign_id)):
        raise Http404
    tag = quote_etag(f"{pk}-{size}")  # A picture never changes.
    if not (response := get_conditional_response(request, etag=tag)):
        file = get_object_or_404(PictureFile, picture=pk, size=size)
        response = HttpResponse(bytes(file.content), content_type="image/webp")
    response["ETag"], response["Cross-Origin-Resource-Policy"] = tag, "same-origin"
    patch_cache_control(response, private=True, no_cache=True)
    return response


@page
def show(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    subject = seen_subject(Subject, seat, pk).in_full()
    is_open = subject.state not in OFF_THE_ROSTER and not seat.campaign.is_archived
    context = {"subject": subject, "may_change": is_open and subject.is_run_by(seat)}
    return render(request, "pictures/page.html", context)


def _resize(request: HttpRequest, seat: Seat, pk: UUID, slot: str) -> dict[str, bytes]:
    return uploads.files_from(request.FILES.get("file"), _own(seat, pk, slot)[1].sizes)


@prepared_action(_resize)
def upload(request: HttpRequest, seat: Seat, files: dict[str, bytes], pk: UUID, slot: str) -> None:
    services.set_picture(*_own(seat, pk, slot), files, by=seat)


@action
def remove(request: HttpRequest, seat: Seat, pk: UUID, slot: str) -> None:
    services.remove_picture(*_own(seat, pk, slot), by=seat)


@page
def show_all(request: HttpRequest, seat: Seat) -> HttpResponse:
    """The largest first, for making room."""
    narrator_only(seat)
    rows: list[tuple[int, Subject | storage.InUse, str]] = []
    subjects = for_a_list(Subject.objects.filter(campaign=seat.campaign_id))
    for slot in SLOTS.values():
        stored = Picture.objects.filter(pk=OuterRef(slot.column)).values("byte_count")
        having = subjects.exclude(**{slot.column: None}).annotate(stored=Subquery(stored))
        rows += [(each.stored, each, slot.name) for each in having]
    others = [each for listed in storage.PICTURES_IN_USE for each in listed(seat)]
    sizes = dict(Picture.objects.filter(campaign=seat.campaign_id).values_list("pk", "byte_count"))
    rows += [(sizes[each.picture_id], each, "") for each in others if each.picture_id in sizes]
    rows.sort(key=lambda row: -row[0])
    shown = Paginator(rows, ROWS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "pictures/all.html", {"rows": shown})


@action
def delete_old(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    storage.delete_old(by=seat)


def _own(seat: Seat, pk: UUID, name: str) -> tuple[Subject, Slot]:
    subject = own_subject(Subject, seat, pk).in_full()
    if name not in subject.picture_slots:
        raise Http404
    return subject, SLOTS[name]
