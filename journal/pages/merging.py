"""Joining a person's page and an NPC's page, so that no player reads more or less than before."""

from campaigns import ledger
from campaigns.models import Seat, Subject, Visibility
from campaigns.problems import Refusal
from campaigns.text import fold
from campaigns.words import listed
from journal.models import Link, Page, PageReader, PageToReveal, Part, PartReader
from journal.pages.audiences import Readers, announce, players_of, readers_of, told_of
from journal.pages.events import PageChanged, record_for
from journal.prepared.dispositions import carry_over


def merge(page: Page, npc: Subject, by: Seat) -> None:
    """`page` stays, and the NPC's own page is deleted. The caller holds the lock."""
    other = Page.objects.get(subject=npc)
    ours, theirs = readers_of(page), readers_of(other)
    _refuse_if_it_would_tell(page, other, ours, theirs)
    both = ours if theirs <= ours else theirs
    said = f"{page} is given statistics"
    _merge_texts(page, other, ours, theirs, by)
    for each, readers in ((page, ours), (other, theirs)):
        if readers != both:
            for secret in each.parts.filter(is_secret=True, author=None):
                _limit(secret, told_of(secret) & readers, by)
    for secret in other.parts.filter(is_secret=True):
        ledger.put(secret, "page", str(page.pk), by=by)
    for seat in theirs.seats - ours.seats:
        ledger.save(PageReader(page=page, seat_id=seat), by=by)
    for pin in other.pins.all():
        ledger.put(pin, "page", str(page.pk), by=by)
    PageToReveal.objects.filter(page=other).update(page=page)  # Preparing is not logged.

    other.title = npc.name
    other.subject, other.is_deleted, other.merged_into = None, True, page
    ledger.save(other, by=by)
    page.subject = npc
    ledger.save(page, by=by)
    if ours and not theirs:  # The players know only the page's name.
        npc.name = page.title
    if both.is_everyone and not npc.is_known:
        npc.visibility = Visibility.KNOWN
    if not npc.portrait_id:
        npc.portrait_id = page.picture_id
    ledger.save(npc, "name", "visibility", "portrait_id", by=by)
    carry_over(page, by=by)
    record_for([], PageChanged(page=page.pk), said, by)
    announce(page)


def _refuse_if_it_would_tell(page: Page, other: Page, ours: Readers, theirs: Readers) -> None:
    """Text can be kept from a reader, as a secret. A name, a picture or a pin cannot."""
    assert other.subject
    npc, same_players = other.subject.in_full(), "Reveal both pages to the same players first."
    if not (ours <= theirs or theirs <= ours):
        raise Refusal(f"Different players know {page} and {npc}. {same_players}")
    if ours == theirs:
        return
    narrow, wide = (other, page) if theirs <= ours else (page, other)
    is_renamed = fold(npc.name) != fold(page.title)
    news: dict[str, object] = {
        "picture": narrow.picture_id,
        "pin on a map": narrow.pins.filter(is_hidden=False).exists(),
        "links from other pages": is_renamed and _has_links_to_gain(narrow, wide),
    }
    if narrow == other:
        news["name"] = is_renamed and theirs
        news["portrait"], news["arms"] = npc.portrait_id, npc.emblem
        news["description"] = getattr(npc, "description", "")
    if told := [what for what, is_new in news.items() if is_new]:
        raise Refusal(
            f"Players who know only {wide} would see the {listed(told)} of {narrow}. {same_players}"
        )


def _has_links_to_gain(narrow: Page, wide: Page) -> bool:
    """Such a link would show that two names are one person."""
    links = Link.objects.filter(is_current=True, pages__contains=[narrow.pk])
    before, after = readers_of(narrow), readers_of(wide)
    gaining = [e for e in players_of(wide.campaign_id) if e in after and e not in before]
    return any(links.filter(part__in=Part.objects.seen_by(each)).exists() for each in gaining)


def _merge_texts(page: Page, other: Page, ours: Readers, theirs: Readers, by: Seat) -> None:
    """The text with more readers stays public. The other becomes a secret of its readers."""
    own, npcs = page.parts.get(is_secret=False), other.parts.get(is_secret=False)
    if theirs <= ours and (ours != theirs or own.text or not npcs.text):
        if npcs.text:
            ledger.put(npcs, "is_secret", True, by=by)
            _limit(npcs, theirs, by)
        return
    own.is_secret, own.is_deleted = True, not own.text
    ledger.save(own, by=by)
    _limit(own, ours, by)
    ledger.put(npcs, "page", str(page.pk), by=by)


def _limit(secret: Part, readers: Readers, by: Seat) -> None:
    ledger.put(secret, "is_public", readers.is_everyone, by=by)
    rows = {each.seat_id: each for each in secret.readers.all()}
    for seat in rows.keys() - readers.seats:
        ledger.delete(rows[seat], by=by)
    for seat in readers.seats - rows.keys():
        ledger.save(PartReader(part=secret, seat_id=seat), by=by)
