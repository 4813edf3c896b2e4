"""The links in a prepared scene's two texts. Each has an id and a row, as on a page."""

from collections.abc import Iterable
from uuid import uuid4

from campaigns.models import Seat
from journal.models import Link, Page, PreparedScene
from journal.prepared import finding
from journal.text.editing import Box, box_of, with_known_links, with_new_ids
from journal.text.linking.choosing import seen_among
from journal.text.linking.naming import add_links
from journal.text.linking.syntax import links_in, replace_links, tidy, with_id

TEXTS = ("notes", "read_aloud")
MOST_LISTED = 20


def boxes(prepared: PreparedScene, seat: Seat) -> dict[str, Box]:
    return {name: box_of(getattr(prepared, name), seat, _version(prepared, name)) for name in TEXTS}


def from_box(
    prepared: PreparedScene, name: str, typed: str, versions: Iterable[str], by: Seat
) -> str:
    """The text to store. `versions` are those of both boxes, as the form posted them."""
    own = (each for each in versions if each.partition(".")[0] == _version(prepared, name))
    return with_new_ids(with_known_links(tidy(typed), getattr(prepared, name), next(own, ""), by))


def save(prepared: PreparedScene, by: Seat) -> None:
    notes, read_aloud = links_in(prepared.notes), links_in(prepared.read_aloud)
    prepared.links.exclude(pk__in=[each.id for each in (*notes, *read_aloud)]).delete()
    add_links(prepared, notes, by)
    add_links(prepared, read_aloud, by, is_read_aloud=True)


def copy(original: PreparedScene, made: PreparedScene) -> None:
    """The rows are copied too, since they hold the names that players may read."""
    rows = original.links.in_bulk()
    for row in rows.values():
        row.pk, row.prepared = uuid4(), made
    for name in TEXTS:
        text = getattr(made, name)
        setattr(made, name, replace_links(text, lambda e: with_id(e.source, rows[e.id].pk)))
    made.save()
    Link.objects.bulk_create(rows.values())


def scenes_linking(page: Page, seat: Seat) -> list[PreparedScene]:
    """Those to come are first. Nothing for a player."""
    scenes = finding.prepared_for(seat)
    links = Link.objects.filter(prepared__in=scenes, pages__contains=[page.pk])
    if not (rows := list(links.values_list("prepared", "pages"))):
        return []
    seen = seen_among((pk for _, pages in rows for pk in pages), seat)
    linking = {key for key, pages in rows if next(pk for pk in pages if pk in seen) == page.pk}
    found = scenes.filter(pk__in=linking).only("campaign", "name").order_by("-started_at", "place")
    return list(found[:MOST_LISTED])


def _version(prepared: PreparedScene, name: str) -> str:
    return f"{name}-{prepared.version}"
