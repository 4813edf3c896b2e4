"""Which pages a new link may lead to.

`[[Name|shown words]]` keeps its name secret, and to follow it is to learn the name. So it has one
page, and nobody else can make it lead to a page of theirs by giving that page the name.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet
from django.db.models.functions import Coalesce

from campaigns.models import Seat
from journal.models import Link, Page
from journal.text.linking.syntax import Written, key_of, keys_of


@dataclass(frozen=True)
class Named:
    """A page, with only what a link needs."""

    pk: UUID
    name: str
    kind: str

    @property
    def key(self) -> str:
        return key_of(self.name)

    @property
    def keys(self) -> set[str]:
        return keys_of(self.name, self.kind)


def named(pages: QuerySet[Page]) -> list[Named]:
    """Oldest first, which is how a link chooses between two of one name."""
    pages = pages.order_by("is_deleted", "created_at", "pk")
    rows = pages.values_list("pk", Coalesce("subject__name", "title"), "kind")
    return [Named(*row) for row in rows]


def new_links(links: Collection[Written], by: Seat) -> dict[Written, Link]:
    """Not saved, so a preview gets what a save would."""
    if not links:
        return {}
    having = defaultdict(list)
    for page in named(Page.objects.filter(campaign=by.campaign_id)):
        for key in page.keys:
            having[key].append(page.pk)
    wanted = {pk for each in links for pk in having[each.key]}
    seen = seen_among(wanted, by)
    rivals = Page.objects.select_related("subject").defer("subject__entry")
    behind_words = rivals.in_bulk({pk for each in links if each.words for pk in having[each.key]})

    def for_words(pages: list[UUID]) -> list[UUID]:
        ours = [pk for pk in pages if is_named_by(behind_words[pk], by)]
        # The Narrator sees a player's private page too, but does not mean to tell that player.
        others = [pk for pk in pages if behind_words[pk].is_for_everyone or not by.is_narrator]
        return [pk for pk in ours + others if pk in seen][:1] or ours

    def row(link: Written) -> Link:
        pages = for_words(having[link.key]) if link.words else having[link.key]
        return Link(
            pk=link.id,
            campaign_id=by.campaign_id,
            name=link.name,
            key=link.key,
            has_words=bool(link.words),
            writer=None if by.is_narrator else by,
            pages=pages,
            unseen=[pk for pk in pages if pk not in seen and not by.is_narrator],
        )

    return {each: row(each) for each in links}


def is_named_by(page: Page, writer: Seat | None) -> bool:
    """Whether only the writer and the Narrator can name it. Players name some open subjects."""
    subject = page.subject
    if owner := page.author_id or (subject and subject.player_id):
        return writer is not None and owner == writer.pk
    return not (subject and subject.is_open)


def seen_among(pages: Iterable[UUID], seat: Seat) -> set[UUID]:
    return set(Page.objects.seen_by(seat).filter(pk__in=set(pages)).values_list("pk", flat=True))
