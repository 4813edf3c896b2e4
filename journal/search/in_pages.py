"""People, houses, pages and recaps. Nothing here reads a row that the seat may not."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple
from uuid import UUID

from django.db.models import BooleanField, ExpressionWrapper, F, Q, TextField, Value
from django.db.models.functions import Coalesce

from campaigns.log import search_text
from campaigns.models import Seat
from campaigns.text import alphabetical, fold
from campaigns.words import stem
from journal.models import Link, Page, Part, PartWords
from journal.pages.faces import with_faces
from journal.search.query import Query
from journal.search.results import Group, Hit, Window
from journal.text.plain import one_line, plain_texts

GROUPS = {"people": "People and houses", "pages": "Journal pages", "recaps": "Recaps"}
GROUP_OF: dict[str, str] = {
    Page.Kind.PERSON: "people",
    Page.Kind.HOUSE: "people",
    Page.Kind.RECAP: "recaps",
}


class Listed(NamedTuple):
    """Enough of a page to rank it. Only the pages that are shown are read in full."""

    pk: UUID
    kind: str
    name: str
    description: str


def search(query: Query, seat: Seat, window: Window) -> list[Group]:
    listed = _listed(seat)
    folded = {each.pk: fold(each.name) for each in listed}
    in_parts: defaultdict[UUID, dict[UUID, set[str]]] = defaultdict(lambda: defaultdict(set))
    for page, part, words in (*_in_texts(query, seat), *_in_links(query, seat, folded)):
        in_parts[page][part] |= words

    def has_every_word(page: Listed) -> bool:
        own = query.words_in(f"{folded[page.pk]} {fold(page.description)}")
        return len(own.union(*in_parts[page.pk].values())) == len(query.words)

    found = defaultdict(list)
    for each in sorted(
        filter(has_every_word, listed), key=lambda e: (query.rank(e.name), alphabetical(e.name))
    ):
        found[GROUP_OF.get(each.kind, "pages")].append(each)
    hits = _hits([e for key in GROUPS for e in window.of(found[key])], in_parts, query, seat)
    return [
        Group(
            key,
            title,
            [hits[each.pk] for each in window.of(found[key]) if each.pk in hits],
            window.leaves_some(found[key]),
        )
        for key, title in GROUPS.items()
    ]


def names(seat: Seat) -> list[str]:
    return [each.name for each in _listed(seat)]


def _listed(seat: Seat) -> list[Listed]:
    descriptions = ("subject__character__description", "subject__knight__description")
    rows = Page.objects.listed_for(seat).order_by("created_at", "pk")
    return [
        Listed(*row)
        for row in rows.values_list(
            "pk",
            "kind",
            Coalesce("subject__name", "title"),
            Coalesce(*descriptions, Value(""), output_field=TextField()),
        )
    ]


def _in_texts(query: Query, seat: Seat) -> Iterator[tuple[UUID, UUID, set[str]]]:
    """Each page and part that has any of the words, and which."""
    tests = [search_text.having(word) for word in query.words]
    texts = PartWords.objects.filter(reduce(or_, tests), part__in=Part.objects.seen_by(seat))
    columns = [ExpressionWrapper(each, BooleanField()) for each in tests]
    for page, part, *has in texts.values_list("part__page", "part", *columns):
        yield page, part, {word for word, is_in in zip(query.words, has, strict=True) if is_in}


def _in_links(
    query: Query, seat: Seat, names: Mapping[UUID, str]
) -> Iterator[tuple[UUID, UUID, set[str]]]:
    """A link reads as the name of a page that the seat may see, or else as it was typed."""
    likely = Q(pages__overlap=[pk for pk, name in names.items() if query.words_in(name)])
    for word in query.words:
        likely |= Q(key__contains=stem(word))
    links = Link.objects.filter(
        likely,
        campaign=seat.campaign_id,
        part__in=Part.objects.seen_by(seat),
        part__words__links__contains=[F("pk")],
    )
    for page, part, typed, targets in links.values_list("part__page", "part", "key", "pages"):
        yield page, part, query.words_in(next((names[e] for e in targets if e in names), typed))


def _hits(
    shown: Sequence[Listed],
    in_parts: Mapping[UUID, Mapping[UUID, set[str]]],
    query: Query,
    seat: Seat,
) -> dict[UUID, Hit]:
    listed = {each.pk: each for each in shown}
    pages = with_faces(Page.objects.seen_by(seat).filter(pk__in=listed).select_related("map"))
    # A page is shown with its public text, unless a secret has more of what its name lacks.
    lacking = {e.pk: query.lacking_in(e.name) for e in shown}
    matching = [
        part for pk in listed for part, words in in_parts[pk].items() if words & lacking[pk]
    ]
    parts = Part.objects.seen_by(seat).filter(
        Q(is_secret=False) | Q(pk__in=matching), page__in=listed
    )
    best: dict[UUID, Part] = {}
    for part in sorted(parts, key=lambda e: -len(in_parts[e.page_id][e.pk] & lacking[e.page_id])):
        best.setdefault(part.page_id, part)
    texts = plain_texts(best.values(), seat)
    hits = {}
    for page in pages:
        chosen, description = best.get(page.pk), listed[page.pk].description
        text = one_line(texts[chosen]) if chosen else ""
        if not (chosen and chosen.is_secret):
            text = f"{description} {text}"
        hits[page.pk] = Hit(
            page.get_absolute_url(),
            query.marked(page.name),
            page.get_kind_display(),
            query.snippet(text, page.name),
            query.rank(page.name),
            page,
            _tag(page, chosen, seat),
            _sheet(page, seat),
        )
    return hits


def _tag(page: Page, part: Part | None, seat: Seat) -> str:
    if part and part.is_secret:
        return "Private note" if part.author_id else "Secret"
    return "Hidden" if seat.is_narrator and not page.is_for_everyone else ""


def _sheet(page: Page, seat: Seat) -> str:
    about = page.subject
    return about.get_absolute_url() if about and (seat.is_narrator or about.is_open) else ""
