"""The Journal page: what a reader can see, by kind."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import Exists, F, OuterRef, Q, QuerySet, prefetch_related_objects

from campaigns.models import Seat, State, known_to, players_of
from campaigns.models.subjects import HAS_PLAYED
from campaigns.text import alphabetical
from journal.models import Page, Part
from journal.pages import news
from journal.pages.audiences import readers_of
from journal.pages.faces import with_faces
from journal.text.linking.links import every_player
from journal.text.plain import openings

Kind = Page.Kind
HEADINGS: dict[str, str] = {
    Kind.PLOT: "Plots",
    Kind.PERSON: "People",
    Kind.PLACE: "Places",
    Kind.MAP: "Maps",
    Kind.HOUSE: "Houses",
    Kind.HANDOUT: "Handouts",
    Kind.NOTE: "Notes",
}
FIRST_OF_A_KIND = 8
ON_A_PAGE = 60
NUMBERED = re.compile(r" \d+$")


@dataclass(frozen=True)
class Entry:
    """Enough of a page to sort and count it. Only the pages that are shown are read in full."""

    pk: UUID
    kind: str
    name: str
    is_in_the_party: bool
    is_minor: bool  # The empty page of a draft, of someone archived, or of Bandit 7.
    is_only_a_relative: bool  # The empty page of someone on the family tree.
    is_for_everyone: bool
    is_mine: bool
    has_writing: bool  # Not the empty page that a character or a house starts with.


@dataclass(frozen=True)
class Row:
    page: Page
    opening: str
    news: str
    readers: Sequence[Seat] | None  # None if everyone reads it.


@dataclass(frozen=True)
class Group:
    key: str
    heading: str
    count: int
    rows: Sequence[Row]


def deleted_pages(seat: Seat) -> QuerySet[Page]:
    """Those that the seat may restore. An abandoned draft or an undone NPC may leave writing."""
    pages = Page.objects.filter(campaign=seat.campaign_id).exclude(kind=Kind.RECAP)
    written = Part.objects.filter(page=OuterRef("pk"), is_deleted=False).exclude(text="")
    if not seat.is_narrator:
        pages = pages.filter(Q(author=seat) | Q(known_to(seat, "subject__"), subject__player=seat))
        written = written.filter(Q(is_secret=False) | Q(author=seat))
    # Nobody deleted the empty page of a person who was removed, or who has another page.
    is_put_away = Q(made_for=F("pk")) | Q(same_as__isnull=False)
    deleted = Q(~is_put_away | Exists(written), is_deleted=True)
    pages = pages.filter(deleted | Q(Exists(written), subject__state=State.ABANDONED))
    return pages.select_related("subject").defer("subject__entry")


def journal(seat: Seat, only: str, number: str | None) -> dict[str, Any]:
    """`only` names one list, which is then shown whole, a page at a time."""
    labels, entries = news.labels(seat), _entries(seat)
    minor = {each.pk for each in entries if each.is_minor}
    labels = {pk: label for pk, label in labels.items() if pk not in minor}
    lists = _lists(entries, labels, seat)
    context: dict[str, Any] = {
        "lists": {key: (heading, len(found)) for key, (heading, found) in lists.items()},
        "has_writing": any(each.has_writing for each in entries),
    }
    if only in lists:
        context["only"] = only
        context["paging"] = Paginator(lists[only][1], ON_A_PAGE).get_page(number)
        shown = {only: list(context["paging"])}
    else:
        shown = {key: _foremost(lists[key][1]) for key in HEADINGS if key in lists}
        if "new" in lists:
            shown = {"new": lists["new"][1][: news.MOST_SHOWN], **shown}
    rows = _rows({each.pk for found in shown.values() for each in found}, labels, seat)
    context["groups"] = [
        Group(key, lists[key][0], len(lists[key][1]), [rows[each.pk] for each in found])
        for key, found in shown.items()
    ]
    return context


def _entries(seat: Seat) -> list[Entry]:
    written = Part.objects.seen_by(seat).filter(page=OuterRef("pk")).exclude(text="")
    pages = Page.objects.listed_for(seat).exclude(kind=Kind.RECAP)
    rows = pages.annotate(
        has_text=Exists(written),
        is_open_to_all=Q(pk__in=Page.objects.seen_by(every_player(seat.campaign_id))),
    ).values_list(
        *("pk", "kind", "title", "author", "person", "has_text", "is_open_to_all"),
        *("subject__name", "subject__state", "subject__player"),
    )
    entries = [
        Entry(
            pk,
            kind,
            name or title,
            is_in_the_party=bool(player) and state == State.APPROVED,
            is_minor=bool(name) and not has_text and _is_minor(name, state, player),
            is_only_a_relative=bool(person) and not (name or has_text),
            is_for_everyone=is_open_to_all,
            is_mine=author == seat.pk,
            has_writing=has_text or not (name or person),
        )
        for pk, kind, title, author, person, has_text, is_open_to_all, name, state, player in rows
    ]
    return sorted(entries, key=lambda e: (not e.is_in_the_party, alphabetical(e.name), e.pk))


def _foremost(entries: Sequence[Entry]) -> list[Entry]:
    """In the same order. An empty page gives way to one with something to read."""
    first = sorted(entries, key=lambda e: not (e.is_in_the_party or e.has_writing))
    chosen = {each.pk for each in first[:FIRST_OF_A_KIND]}
    return [each for each in entries if each.pk in chosen]


def _is_minor(name: str, state: str, player: UUID | None) -> bool:
    return state not in HAS_PLAYED or (not player and bool(NUMBERED.search(name)))


def _lists(
    entries: Sequence[Entry], labels: dict[UUID, str], seat: Seat
) -> dict[str, tuple[str, list[Entry]]]:
    """Each that has any pages, with its heading, by its name in the address."""
    by_kind, by_key = defaultdict(list), {each.pk: each for each in entries}
    for each in entries:
        apart = "minor" if each.is_minor else "relatives" * each.is_only_a_relative
        by_kind[apart or each.kind].append(each)

    def those(test: Callable[[Entry], bool]) -> list[Entry]:
        return [e for e in entries if not (e.is_minor or e.is_only_a_relative) and test(e)]

    lists = {
        "new": ("New for you", [by_key[each] for each in labels if each in by_key]),
        **{kind: (heading, by_kind[kind]) for kind, heading in HEADINGS.items()},
        "hidden": ("Hidden", those(lambda each: seat.is_narrator and not each.is_for_everyone)),
        "mine": ("Yours", those(lambda each: each.is_mine)),
        "relatives": ("Others on the family tree", by_kind["relatives"]),
        "minor": ("Minor and unfinished characters", by_kind["minor"]),
    }
    return {str(key): each for key, each in lists.items() if each[1]}


def _rows(keys: set[UUID], labels: dict[UUID, str], seat: Seat) -> dict[UUID, Row]:
    pages = with_faces(Page.objects.filter(pk__in=keys).select_related("map", "author"))
    prefetch_related_objects(pages, "readers")
    players = players_of(seat.campaign_id)
    texts = openings(Part.objects.filter(page__in=keys, is_secret=False), seat)
    starts = {part.page_id: text for part, text in texts.items()}
    rows = {}
    for page in pages:
        readers = readers_of(page)
        # A player is not told who else reads a page.
        named = [e for e in players if e in readers and (seat.is_narrator or e == seat)]
        opening, label = starts.get(page.pk, ""), labels.get(page.pk, "")
        rows[page.pk] = Row(page, opening, label, None if readers.is_everyone else named)
    return rows
