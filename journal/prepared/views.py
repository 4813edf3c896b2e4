from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import narrator_only
from campaigns.problems import Refusal
from campaigns.text import by_name
from campaigns.views.decorators import action, page
from campaigns.views.responses import go_to
from campaigns.words import listed
from journal.models import PreparedScene
from journal.pages.permissions import seen_page
from journal.prepared import dispositions, editing, finding, forms, links, reveals, starting
from journal.prepared.cast import Cast, party_of
from journal.text.rendering import text_as_html
from rules.store import rulebook
from scenes.pages.start import COLOURS

PLAYED_ON_A_PAGE = 20


@page
def index(request: HttpRequest, seat: Seat) -> HttpResponse:
    narrator_only(seat)
    open_scene, party = finding.open_scene_of(seat), party_of(seat)
    running = list(finding.running(seat, open_scene))
    played = finding.prepared_for(seat).exclude(started_at=None).order_by("-started_at")
    played = played.exclude(pk__in=[each.pk for each in running]).defer("notes", "read_aloud")
    waiting = finding.with_cast(finding.waiting(seat).defer("notes", "read_aloud"))
    context = {
        "open_scene": open_scene,
        "running": running,
        "casts": [Cast.of(each, party) for each in waiting],
        "played": Paginator(played, PLAYED_ON_A_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "journal/prepared/index.html", context)


@page
def show(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    narrator_only(seat)
    prepared = get_object_or_404(finding.with_cast(finding.prepared_for(seat)), pk=pk)
    open_scene = finding.open_scene_of(seat)
    context = {
        "prepared": prepared,
        "open_scene": open_scene,
        "is_running": prepared in finding.running(seat, open_scene),
        "cast": Cast.of(prepared, party_of(seat)),
        "pages": reveals.chosen_for(prepared, seat),
        "read_aloud": text_as_html(prepared.read_aloud, seat),
        "notes": text_as_html(prepared.notes, seat),
    }
    return render(request, "journal/prepared/scene.html", context)


@page
def edit(request: HttpRequest, seat: Seat, pk: UUID | None = None) -> HttpResponse:
    narrator_only(seat)
    prepared, kinds = _prepared(seat, pk) if pk else None, forms.kinds_for(seat)
    everyone = by_name(forms.could_be_cast(seat, prepared))
    ticked = [each.pk for each in reveals.chosen_for(prepared, seat)] if prepared else []
    sides = dict(prepared.cast.values_list("subject", "side")) if prepared else {}
    npcs = (each for each in everyone if not each.is_in_party)
    shown = prepared or PreparedScene(kind=kinds[0], party_side="blue")
    context = reveals.choices(seat, ticked) | {
        "prepared": shown,
        "boxes": links.boxes(shown, seat),
        "is_new": not prepared,
        "kinds": kinds,
        "scene_cast": sorted(npcs, key=lambda each: each.pk not in sides),
        "party": [each for each in everyone if each.is_in_party],
        "names_the_party": any(each.is_in_party and each.pk in sides for each in everyone),
        "scene_ticked": sides,
        "scene_colours": COLOURS,
        "longest_notes": editing.LONGEST_NOTES,
        "longest_read_aloud": editing.LONGEST_READ_ALOUD,
    }
    return render(request, "journal/prepared/edit.html", context)


@page
def find_pages(request: HttpRequest, seat: Seat) -> HttpResponse:
    narrator_only(seat)
    given = valid(forms.FindPagesForm, request, seat=seat)
    context = reveals.choices(seat, [each.pk for each in given["pages"]], given["find"])
    return render(request, "journal/prepared/pages.html", context)


@action
def create(request: HttpRequest, seat: Seat) -> HttpResponse:
    narrator_only(seat)
    editing.create(**valid(forms.PreparedForm, request, seat=seat), by=seat)
    return go_to(request, _list(seat))


@action
def save(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    narrator_only(seat)
    prepared, seen = _prepared(seat, pk), valid(forms.SeenForm, request)["seen"]
    given = valid(forms.PreparedForm, request, seat=seat)
    editing.change(prepared, seen, **given, versions=request.POST.getlist("version"), by=seat)
    return go_to(request, prepared.get_absolute_url())


@action
def copy(request: HttpRequest, seat: Seat) -> HttpResponse:
    narrator_only(seat)
    made = editing.copy(_chosen(seat, valid(forms.SceneForm, request)["scene"]), by=seat)
    return go_to(request, reverse("journal-prepared-edit", args=[seat.campaign_id, made.pk]))


@action
def move(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    given = valid(forms.MoveForm, request)
    editing.move(_chosen(seat, given["up"] or given["down"]), -1 if given["up"] else 1, by=seat)


@action
def delete(request: HttpRequest, seat: Seat) -> HttpResponse:
    narrator_only(seat)
    prepared = _chosen(seat, valid(forms.SceneForm, request)["scene"])
    editing.delete(prepared, by=seat)
    messages.success(request, f"“{prepared}” is deleted. You can undo that in the log.")
    return go_to(request, _list(seat))


@action
def start(request: HttpRequest, seat: Seat) -> HttpResponse:
    narrator_only(seat)
    given = valid(forms.StartForm, request)
    prepared = _chosen(seat, given["scene"])
    if left_out := starting.start(prepared, given["ending"], by=seat):
        messages.info(request, f"Left out of the scene: {listed(left_out)}.")
    if prepared.has_turns:
        return go_to(request, reverse("scene", args=[seat.campaign_id]))
    return go_to(request, prepared.get_absolute_url())


@action
def end(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    starting.end(_chosen(seat, valid(forms.SceneForm, request)["scene"]), by=seat)


@action
def set_disposition(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    person = seen_page(seat, pk)
    given = valid(forms.DispositionForm, request, seat=seat, book=rulebook(seat.campaign))
    dispositions.set_disposition(person, **given, by=seat)


def _prepared(seat: Seat, pk: UUID) -> PreparedScene:
    return get_object_or_404(finding.prepared_for(seat), pk=pk)


def _chosen(seat: Seat, pk: UUID | None) -> PreparedScene:
    if not (pk and (prepared := finding.prepared_for(seat).filter(pk=pk).first())):
        raise Refusal("That scene is no longer on the list.")
    return prepared


def _list(seat: Seat) -> str:
    return reverse("journal-prepared", args=[seat.campaign_id])
