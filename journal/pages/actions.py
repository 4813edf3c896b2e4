"""What is done to a page besides writing on it."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse

from campaigns.forms import valid
from campaigns.models import Seat, players_of
from campaigns.permissions import narrator_only
from campaigns.pictures import uploads
from campaigns.pictures.services import PORTRAIT
from campaigns.views.decorators import action, prepared_action
from campaigns.views.responses import go_to
from journal.models import Page
from journal.pages import changing, forms, listing, notes, permissions, revealing
from journal.pages.people import family, statistics
from journal.pages.same_name import pages_with_name


@action
def set_readers(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    """A player shares a page with the whole group, or with nobody."""
    page = permissions.managed_page(seat, pk)
    players = players_of(seat.campaign_id) if seat.is_narrator else []
    given = valid(forms.ReadersForm, request, players=players)
    change = revealing.hide if given["verb"] == "hide" else revealing.reveal
    change(page, given["players"], by=seat)


@action
def set_secret_readers(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    secret = permissions.seen_part(seat, pk)
    narrator_only(seat)
    given = valid(forms.ReadersForm, request, players=players_of(seat.campaign_id))
    if given["verb"] == "hide":
        revealing.hide_secret(secret, given["players"], by=seat)
    else:
        with_page = given["verb"] == "reveal-with-page"
        revealing.reveal_secret(secret, given["players"], with_page=with_page, by=seat)


@action
def pass_note(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    given = valid(forms.NoteForm, request, players=players_of(seat.campaign_id))
    note = notes.pass_note(**given, by=seat)
    messages.success(request, f"Sent. It is in the Journal as “{note}”.")


@action
def describe(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    page = permissions.managed_page(seat, pk)
    kinds = [page.kind] if page.kind == Page.Kind.MAP else forms.CHOSEN_KINDS
    changing.describe(page, **valid(forms.PageForm, request, kinds=kinds), by=seat)
    if len(pages_with_name(page.title, seat)) > 1:
        messages.warning(request, f"Saved. Another page is also named {page}.")
    else:
        messages.success(request, "Saved.")


@action
def delete(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    page = permissions.managed_page(seat, pk)
    changing.delete(page, by=seat)
    messages.success(request, f"{page} is deleted. You can restore it from Deleted pages.")
    return go_to(request, reverse("journal", args=[seat.campaign_id]))


@action
def restore(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    page = get_object_or_404(listing.deleted_pages(seat), pk=pk)
    changing.restore(page, by=seat)
    return go_to(request, page.get_absolute_url())


@action
def delete_secret(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    """The Narrator can delete a player's note, as any player's page, but cannot edit it."""
    secret = (permissions.seen_part if seat.is_narrator else permissions.editable_part)(seat, pk)
    changing.delete_secret(secret, by=seat)
    return go_to(request, secret.page.get_absolute_url())


@action
def give_statistics(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    page = permissions.seen_page(seat, pk)
    narrator_only(seat)
    given = valid(forms.StatisticsForm, request, sources=statistics.sources(seat))
    npc = statistics.give_statistics(page, **given, by=seat)
    messages.success(request, f"{npc} now has a sheet. The players cannot see the sheet.")


@action
def add_to_the_tree(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    page = permissions.seen_page(seat, pk)
    narrator_only(seat)
    given = valid(forms.TreeForm, request, namesakes=family.namesakes(page, seat))
    family.add_to_the_tree(page, **given, by=seat)


def _resize(request: HttpRequest, seat: Seat, pk: UUID) -> dict[str, bytes]:
    """As a portrait, which it becomes if the person is given statistics."""
    permissions.not_a_recap(permissions.editable_page(seat, pk))
    return uploads.files_from(request.FILES.get("file"), PORTRAIT.sizes)


@prepared_action(_resize)
def upload_picture(request: HttpRequest, seat: Seat, files: dict[str, bytes], pk: UUID) -> None:
    changing.set_picture(permissions.editable_page(seat, pk), files, by=seat)


@action
def remove_picture(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    changing.set_picture(permissions.editable_page(seat, pk), None, by=seat)
