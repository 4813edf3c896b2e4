import re
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import narrator_only
from campaigns.views.decorators import action, page
from campaigns.views.responses import go_to
from campaigns.words import counted
from journal.models import TextPicture, Version
from journal.pages.permissions import editable_part, may_edit_part, seen_part
from journal.text import markdown, saving
from journal.text.comparing import compare
from journal.text.forms import EditorForm
from journal.text.history import versions_seen_by, was_saved_in_sight
from journal.text.linking.links import Links
from journal.text.rendering import as_html

VERSIONS_A_PAGE = 15
PICTURE_LINE = re.compile(rf"!\[([^\[\]\n]*)\]\({markdown.PICTURE.pattern}\)")


@page
def history(
    request: HttpRequest, seat: Seat, pk: UUID, version: UUID | None = None
) -> HttpResponse:
    """The list of versions, and what one of them changed: the latest, unless another is named."""
    part = seen_part(seat, pk)
    versions = versions_seen_by(seat).filter(part=part).select_related("author__account")
    current = versions.first()
    chosen = get_object_or_404(versions, pk=version) if version else current
    context: dict[str, object] = {"page": part.page, "part": part}
    if chosen:
        before = versions.filter(number__lt=chosen.number).first()
        texts = [before.text if before else "", chosen.text]
        links = Links(texts, seat)
        newer = versions.filter(number__gt=chosen.number)
        listed = Paginator(versions.defer("text"), VERSIONS_A_PAGE).get_page(
            request.GET.get("page") or newer.count() // VERSIONS_A_PAGE + 1
        )
        pictures = TextPicture.objects.in_bulk(chosen.pictures)
        old, new = _readable([links.editable(each) for each in texts])
        context |= {
            "chosen": chosen,
            "current": current,
            "before": before,
            "after": newer.last(),
            "is_signed": was_saved_in_sight(chosen, seat),
            "listed": listed,
            "rows": [(each, was_saved_in_sight(each, seat)) for each in listed],
            "passages": compare(old, new) if before else [],
            "html": as_html(chosen.text, links, pictures, top=3),
            "may_edit": may_edit_part(part, seat) and not seat.campaign.is_archived,
        }
    return render(request, "journal/text/history.html", context)


def _readable(texts: list[str]) -> list[str]:
    """A picture has one number in all the texts, which shows whether it was replaced."""
    numbers: dict[str, int] = {}

    def named(found: re.Match[str]) -> str:
        number = numbers.setdefault(found[2], len(numbers) + 1)
        description = "" if found[1] in ("", "Picture") else f": {found[1]}"
        return f"(Picture {number}{description})"

    return [PICTURE_LINE.sub(named, each) for each in texts]


@action
def restore(request: HttpRequest, seat: Seat, pk: UUID, version: UUID) -> HttpResponse:
    part = editable_part(seat, pk)
    old = _version(seat, pk, version)
    saved = saving.restore(old, valid(EditorForm, request)["version"], by=seat)
    tell = messages.warning if saved.has_overlap else messages.success
    tell(request, f"The earlier version is restored. {saved.notice}".strip())
    return go_to(request, part.page.get_absolute_url())


@action
def delete_earlier(request: HttpRequest, seat: Seat, pk: UUID, version: UUID) -> None:
    kept = _version(seat, pk, version)
    narrator_only(seat)
    count = saving.delete_earlier(kept, by=seat)
    messages.success(request, f"{counted(count, 'version is', 'versions are')} deleted.")


def _version(seat: Seat, part: UUID, pk: UUID) -> Version:
    return get_object_or_404(versions_seen_by(seat), part=part, pk=pk)
