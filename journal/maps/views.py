from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.pictures import uploads
from campaigns.problems import Refusal
from campaigns.views.decorators import action, page, prepared_action
from campaigns.views.responses import go_to
from journal.maps import pins, services, showing
from journal.maps.forms import NewMapForm, NewPinForm, PositionForm
from journal.models import Map, Page, Pin
from journal.pages.permissions import may_manage, seen_page


@page
def new_map(request: HttpRequest, seat: Seat) -> HttpResponse:
    return render(request, "journal/maps/new.html")


def _read_new_map(request: HttpRequest, seat: Seat) -> tuple[str, dict[str, bytes]]:
    name = valid(NewMapForm, request)["name"]
    return name, uploads.files_from(request.FILES.get("file"), services.SIZES)


@prepared_action(_read_new_map)
def create_map(
    request: HttpRequest, seat: Seat, read: tuple[str, dict[str, bytes]]
) -> HttpResponse:
    return go_to(request, services.create_map(*read, by=seat).page.get_absolute_url())


def _read_picture(request: HttpRequest, seat: Seat, pk: UUID) -> dict[str, bytes]:
    _own_map(seat, pk)
    return uploads.files_from(request.FILES.get("file"), services.SIZES)


@prepared_action(_read_picture)
def replace_picture(request: HttpRequest, seat: Seat, files: dict[str, bytes], pk: UUID) -> None:
    services.replace_picture(_own_map(seat, pk), files, by=seat)


@page
def new_pin(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    the_map, given = _seen_map(seat, pk), valid(NewPinForm, request)
    offered = showing.pages_named(given["name"], the_map, seat)
    is_taken = bool(offered) and showing.is_named(offered[0], given["name"])
    context = {"map": the_map, "given": given, "offered": offered, "is_taken": is_taken}
    return render(request, "journal/maps/new_pin.html", context)


@action
def add_pin(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    the_map, given = _seen_map(seat, pk), valid(NewPinForm, request)
    chosen: Page | str = given["name"]
    if given["page"]:
        chosen = seen_page(seat, given["page"])
    elif not chosen:
        raise Refusal("Choose a page, or type the name of a new place.")
    elif like := showing.pages_named(given["name"], the_map, seat):
        if showing.is_named(like[0], given["name"]):
            chosen = like[0]
        elif "page" not in request.POST:  # Half of a name is no new place, unless that is ticked.
            raise Refusal("Choose a page from the list, or choose New place.")
    pins.add_pin(the_map, chosen, given["x"], given["y"], is_hidden=not given["reveal"], by=seat)


@page
def show_pin(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    [shown] = showing.shown_pins(_own_pin(seat, pk).map, seat, pk=pk)
    return render(request, "journal/maps/pin.html", {"shown": shown, "pin": shown.pin})


@action
def move_pin(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    pins.move_pin(_own_pin(seat, pk), **valid(PositionForm, request), by=seat)


@action
def hide_pin(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    pins.hide_pin(_own_pin(seat, pk), by=seat)


@action
def remove_pin(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    pins.remove_pin(_own_pin(seat, pk), by=seat)


@page
def hidden_pins(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    the_map = _seen_map(seat, pk)
    hidden = [each for each in showing.shown_pins(the_map, seat) if each.may_reveal]
    return render(request, "journal/maps/reveal.html", {"map": the_map, "hidden": hidden})


@action
def reveal_pins(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    """A page is revealed only if the form said so, since it may have been hidden since."""
    shown = showing.shown_pins(_seen_map(seat, pk), seat)
    alone, with_page = (set(request.POST.getlist(name)) for name in ("pin", "pin_and_page"))
    chosen = [each for each in shown if each.may_change and str(each.pin.pk) in alone | with_page]
    pages = [each.pin for each in chosen if each.may_reveal_page and str(each.pin.pk) in with_page]
    pins.reveal_pins([each.pin for each in chosen], with_pages=pages, by=seat)


def _seen_map(seat: Seat, pk: UUID) -> Map:
    maps = Map.objects.filter(page__in=Page.objects.seen_by(seat)).select_related("page")
    return get_object_or_404(maps, page=pk)


def _own_map(seat: Seat, pk: UUID) -> Map:
    if not may_manage((the_map := _seen_map(seat, pk)).page, seat):
        raise PermissionDenied("Only the Narrator and whoever added a map can replace its picture.")
    return the_map


def _own_pin(seat: Seat, pk: UUID) -> Pin:
    if not (pin := get_object_or_404(showing.pins_seen_by(seat), pk=pk)).is_changed_by(seat):
        raise PermissionDenied("Only the Narrator and whoever added a pin can change it.")
    return pin
