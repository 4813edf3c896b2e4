"""What the editor asks for while someone writes."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import seat_in
from campaigns.pictures import uploads
from campaigns.problems import Refusal
from campaigns.views.decorators import page, prepared_action
from campaigns.views.errors import refused
from campaigns.words import listed
from journal.models import Page
from journal.pages.permissions import editable_part
from journal.text import markdown, pictures
from journal.text.editing import base_of, with_known_links
from journal.text.forms import PreviewForm, SuggestionsForm
from journal.text.history import current_versions
from journal.text.linking.links import Links, every_player
from journal.text.linking.suggestions import suggest
from journal.text.linking.syntax import links_in, tidy
from journal.text.rendering import as_html
from journal.text.saving import check_limits


@page
def suggestions(request: HttpRequest, seat: Seat) -> HttpResponse:
    found = suggest(valid(SuggestionsForm, request)["q"], seat)
    known = {each.pk for each, _ in found}
    if seat.is_narrator:
        for_all = Page.objects.seen_by(every_player(seat.campaign_id))
        known = set(for_all.filter(pk__in=known).values_list("pk", flat=True))
    pages = [
        {
            "name": each.name,
            "hint": Page.Kind(each.kind).label + ("" if each.pk in known else " · Hidden"),
            "link": source,
        }
        for each, source in found
    ]
    return JsonResponse({"pages": pages})


@require_POST
def preview(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    """It only reads, so it takes no lock. It is a POST because the text is long."""
    seat = seat_in(request, campaign_id)
    try:
        posted = valid(PreviewForm, request)
        check_limits(text := tidy(posted["text"]))
    except Refusal as refusal:
        return refused(request, refusal)
    part, earlier = None, []
    if posted["part"]:
        part = editable_part(seat, posted["part"])
        earlier = [base_of(current_versions([part])[part], posted["version"], seat)]
        text = with_known_links(text, earlier[0].text, posted["version"], seat)
    links = Links([text], seat)
    shown = pictures.usable(text, earlier, part, seat) if posted["has_pictures"] else {}
    context = {
        "html": as_html(text, links, shown, top=2),
        "unfollowed": _unfollowed(text, links) if seat.is_narrator else [],
    }
    return render(request, "journal/text/preview.html", context)


def _unfollowed(text: str, links: Links) -> list[tuple[str, str, str]]:
    """For each link that not all players can follow: their words, its page, and who lacks that."""
    written, theirs = links_in(text), links.for_players
    found = dict.fromkeys(
        (theirs.words(link), links.page(link))
        for place in sorted(markdown.parse(text).links)
        if not theirs.page(link := written[place])
    )
    pages = Page.objects.filter(pk__in=[target.pk for _, target in found if target])
    seen = {
        player: set(pages.seen_by(player).values_list("pk", flat=True))
        for player in Seat.objects.players().filter(campaign=links.seat.campaign_id)
    }

    def hidden_from(pk: UUID) -> str:
        lacking = [player for player in seen if pk not in seen[player]]
        return "all players" if len(lacking) == len(seen) else listed(lacking) or "new players"

    return [
        (words, target.name, hidden_from(target.pk)) if target else (words, "", "")
        for words, target in found
    ]


def _resize(request: HttpRequest, seat: Seat) -> dict[str, bytes]:
    return uploads.files_from(request.FILES.get("file"), pictures.SIZES)


@prepared_action(_resize)
def upload(request: HttpRequest, seat: Seat, files: dict[str, bytes]) -> HttpResponse:
    return JsonResponse({"address": f"picture:{pictures.add_picture(files, by=seat).pk}"})
