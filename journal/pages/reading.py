"""One page, as one reader sees it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, OuterRef, Q
from django.utils.safestring import SafeString

from campaigns import topics
from campaigns.log import search_text
from campaigns.models import Event, ScenePart, SearchText, Seat, Visibility, players_of
from campaigns.models.events import EventQuerySet
from campaigns.services import cast
from campaigns.text import fold
from campaigns.words import listed
from journal.models import Page, Part
from journal.pages import news, permissions
from journal.pages.audiences import Readers, readers_of, told_of
from journal.pages.events import NotePassed, PageHidden, PageRevealed
from journal.pages.faces import with_faces
from journal.pages.listing import HEADINGS
from journal.text.linking.links import backlinks
from journal.text.rendering import parts_as_html

LOG_ENTRIES = 5
MOST_NOTES_READ = 200  # Of those that have every word of the page's name.
MOST_BACKLINKS = 40


@dataclass(frozen=True)
class PlayerRow:
    """What revealing would do for one player."""

    player: Seat
    reads: bool
    is_told: bool  # Of a secret, though perhaps without its page.
    lacks_page: bool = False
    waiting_secrets: int = 0  # Those that come with the page.


@dataclass(frozen=True)
class WhoReads:
    """For the Narrator."""

    is_everyone: bool
    is_for_all: bool  # A secret that is revealed to everyone who has its page.
    rows: Sequence[PlayerRow]
    lacks_page: bool = False

    @property
    def readers(self) -> list[Seat]:
        return [each.player for each in self.rows if each.reads]

    @property
    def waiting(self) -> list[Seat]:
        return [each.player for each in self.rows if each.is_told and not each.reads]


@dataclass(frozen=True)
class ShownPart:
    part: Part
    html: SafeString
    may_edit: bool
    news: str
    who: WhoReads | None


def reading(page: Page, seat: Seat) -> dict[str, Any]:
    parts = Part.objects.seen_by(seat).filter(page=page).select_related("author__account")
    html = parts_as_html(parts.prefetch_related("readers"), seat)
    unread = {each.pk: each for each in news.unread(seat).filter(page=page)}
    is_open = not seat.campaign.is_archived
    may_edit = is_open and permissions.may_edit(page, seat)
    readers = readers_of(page)
    players = players_of(seat.campaign_id) if seat.is_narrator else []
    shown = [
        ShownPart(
            part,
            text,
            is_open and permissions.may_edit_part(part, seat) if part.is_secret else may_edit,
            news.label_of(unread[part.pk]) if part.pk in unread else "",
            _of_secret(part, readers, players) if seat.is_narrator else None,
        )
        for part, text in html.items()
    ]
    secrets = [each for each in shown if each.part.is_secret and not each.part.author_id]
    portrait = page.subject.portrait_id if page.subject else None
    linking = with_faces(backlinks(page, seat)[: MOST_BACKLINKS + 1])
    return _of_subject(page, seat) | {
        "page": page,
        "heading": HEADINGS[page.kind],
        "plate": portrait or page.picture_id,
        "new_part_key": f"new-part-{page.pk}",
        "may_edit": may_edit,
        "may_manage": is_open and permissions.may_manage(page, seat),
        "text": next(each for each in shown if not each.part.is_secret),
        "secrets": secrets,
        "notes": [each for each in shown if each.part.author_id],
        "who": _of_page(readers, secrets, players) if seat.is_narrator else None,
        "is_shared_further": page.author_id == seat.pk and readers.seats != {seat.pk},
        "is_private": page.author_id == seat.pk and readers.seats == {seat.pk},
        "unread": news.receipt(unread.values(), seat) if is_open and not seat.viewed_by else "",
        "backlinks": linking[:MOST_BACKLINKS],
        "has_more_backlinks": len(linking) > MOST_BACKLINKS,
        "log_entries": _log_entries(page, html, seat),
    }


def read_by(part: Part, seat: Seat) -> str:
    """Who will read what is being written. A player is not told the names of other readers."""
    readers = readers_of(part.page) & told_of(part)
    named = [each for each in players_of(seat.campaign_id) if each in readers]
    if readers.is_everyone:
        return "Everyone can read this text."
    if seat.is_narrator:
        return f"{listed(named) or 'No player'} can read this text."
    who = "Only you and the Narrator" if named == [seat] else "Some other players"
    return f"{who} can read this text."


def _log_entries(page: Page, parts: Iterable[Part], seat: Seat) -> list[Event]:
    """Those about its subject or person, its reveals, and the notes that name it, newest first."""
    log = Event.objects.seen_by(seat).in_force()
    kinds = [PageRevealed.kind, NotePassed.kind] + [PageHidden.kind] * seat.is_narrator
    reveals = log.filter(topic=topics.JOURNAL.key, kind__in=kinds, details__page=str(page.pk))
    if not seat.is_narrator:  # A secret that is hidden again leaves no trace on the page.
        still = [str(each.pk) for each in parts]
        reveals = reveals.filter(Q(details__secret=None) | Q(details__secret__in=still))
    found = list(reveals.to_show()[:LOG_ENTRIES])
    if page.subject_id:
        about = log.filter(subject=page.subject_id).exclude(scene_part=ScenePart.TURN)
        found += about.to_show()[:LOG_ENTRIES]
    # Who a hidden person is may be more than the page's readers were told.
    if page.person_id and (seat.is_narrator or page.is_for_everyone):
        named = log.filter(topic=topics.LIVES.key, details__people__contains=[str(page.person_id)])
        found += named.to_show()[:LOG_ENTRIES]
    found += _notes_naming(page, log)
    return sorted(set(found), key=lambda each: -each.number)[:LOG_ENTRIES]


def _notes_naming(page: Page, log: EventQuerySet) -> list[Event]:
    wanted = fold(page.name).removeprefix("the ")
    texts = SearchText.objects.filter(search_text.having(wanted), event=OuterRef("pk"))
    notes = log.filter(Exists(texts), topic=topics.NOTES.key).to_show()[:MOST_NOTES_READ]
    name = re.compile(rf"(?<!\w){re.escape(wanted)}(?!\w)")
    return [each for each in notes if name.search(fold(each.text))]


def _of_subject(page: Page, seat: Seat) -> dict[str, Any]:
    """A house and a player are on the sheet, so only a reader of the sheet is told them."""
    if not page.subject:
        return {}
    about = page.subject = page.subject.in_full()
    has_sheet = seat.is_narrator or about.is_open
    house = getattr(about, "house_id", None) if has_sheet else None
    houses = Page.objects.seen_by(seat).filter(subject=house) if house else []
    return {
        "about": about,
        "has_sheet": has_sheet,
        "is_always_public": seat.is_narrator and bool(cast.why_not(about, Visibility.HIDDEN)),
        "house_page": next(iter(with_faces(houses)), None),
    }


def _of_page(readers: Readers, secrets: Sequence[ShownPart], players: Sequence[Seat]) -> WhoReads:
    told = [told_of(each.part) for each in secrets]
    rows = [
        PlayerRow(e, e in readers, e in readers, waiting_secrets=sum(e in some for some in told))
        for e in players
    ]
    return WhoReads(readers.is_everyone, readers.is_everyone, rows)


def _of_secret(part: Part, readers: Readers, players: Sequence[Seat]) -> WhoReads:
    told = told_of(part)
    rows = [PlayerRow(e, e in told & readers, e in told, e not in readers) for e in players]
    return WhoReads((told & readers).is_everyone, part.is_public, rows, not readers.is_everyone)
