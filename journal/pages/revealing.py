"""Revealing and hiding a page or a secret. In each service, `players=None` means everyone."""

from collections.abc import Sequence

from campaigns import ledger
from campaigns.actions import lock, one_action
from campaigns.models import Seat, players_of
from campaigns.problems import Refusal
from campaigns.services import cast
from campaigns.words import listed
from families.services import secrets as family_secrets
from journal.models import Page, PageReader, Part, PartRead, PartReader
from journal.pages.audiences import Readers, readers_of, told_of
from journal.pages.events import PageHidden, PageRevealed, record_for

Players = Sequence[Seat] | None


@one_action()
def reveal(page: Page, players: Players = None, *, by: Seat) -> None:
    """A character or a house that is revealed to everyone becomes Known."""
    lock(by)
    page.refresh_from_db()
    players = _those_without(readers_of(page), players, "this page")
    _open_page(page, players, by)
    if (page.subject or page.follows_person) and players is None:
        return  # Becoming Known has a line of its own.
    payload = PageRevealed(page=page.pk, name=page.name, by_narrator=by.is_narrator)
    text = f"{page} is revealed" if by.is_narrator else f"{page} is shared with the group"
    record_for(players, payload, text, by, to="to")


@one_action()
def reveal_secret(
    secret: Part, players: Players = None, *, with_page: bool = False, by: Seat
) -> None:
    """Nobody reads a secret without its page. `with_page` agrees to reveal that too."""
    page = _secret_afresh(secret, by)
    readers = readers_of(page)
    players = _those_without(readers & told_of(secret), players, "this secret")
    outside = [each for each in players or () if each not in readers]
    if not readers.is_everyone and (players is None or outside):
        if not with_page:
            who = listed(outside) or "Some players"
            raise Refusal(f"{who} cannot see this page. Reveal the page first.")
        _open_page(page, outside or None, by)
    if players is None:
        ledger.put(secret, "is_public", True, by=by)
    for each in players or ():
        if each not in told_of(secret):
            ledger.save(PartReader(part=secret, seat=each), by=by)
    payload = PageRevealed(page=page.pk, secret=secret.pk, name=page.name)
    record_for(players, payload, f"A secret about {page} is revealed", by, to="to")


@one_action()
def hide(page: Page, players: Players = None, *, by: Seat) -> None:
    """Its secrets keep their readers, who read them again if the page is revealed again."""
    lock(by)
    page.refresh_from_db()
    payload = PageHidden(page=page.pk)
    if not page.is_for_everyone:
        record_for(_remove_readers(page, players, by), payload, f"{page} is hidden", by, to="from")
        return
    if page.person and page.follows_person and players is None:
        family_secrets.hide(page.person, by=by)
        return
    _hide_from_everyone(page, players, by)
    if page.subject:
        cast.hide(page.subject, by=by)
        return
    # The players' line takes it off their open pages. Only the other line has its name.
    if by.is_narrator:
        record_for(None, payload, "A journal page is hidden", by)
        record_for([], payload, f"{page} is hidden from the group", by)
    else:
        record_for(None, payload, "A journal page is made private", by)
        record_for([], payload, f"{page} is made private", by)


@one_action()
def hide_secret(secret: Part, players: Players = None, *, by: Seat) -> None:
    page = _secret_afresh(secret, by)
    readers = readers_of(page)
    if secret.is_public:
        _hide_from_everyone(secret, players, by)
        losing = None if readers.is_everyone else players_of(by.campaign_id)
    else:
        losing = _remove_readers(secret, players, by)
    # Someone who cannot see the page must not hear of it.
    told = losing and [each for each in losing if each in readers]
    text, payload = f"A secret about {page} is hidden", PageHidden(page=page.pk, secret=secret.pk)
    record_for(told, payload, text, by, to="from")


def _secret_afresh(secret: Part, by: Seat) -> Page:
    lock(by)
    secret.refresh_from_db()
    if not secret.is_secret or secret.author_id:
        raise Refusal("Only the Narrator’s secrets can be revealed or hidden.")
    return Page.objects.get(pk=secret.page_id)


def _those_without(readers: Readers, players: Players, what: str) -> Players:
    if readers.is_everyone:
        raise Refusal(f"Everyone can already read {what}.")
    if players is None:
        return None
    if not (others := [each for each in players if each not in readers]):
        raise Refusal(f"{listed(players)} can already read {what}.")
    return others


def _open_page(page: Page, players: Players, by: Seat) -> None:
    # It is new again to someone who read it before it was hidden.
    before = readers_of(page)
    gaining = [each for each in players or players_of(by.campaign_id) if each not in before]
    PartRead.objects.filter(part__page=page, seat__in=gaining).delete()
    if players is not None:
        for each in players:
            ledger.save(PageReader(page=page, seat=each), by=by)
    elif page.subject:
        cast.reveal(page.subject, by=by)
    elif page.person and page.follows_person:
        family_secrets.reveal(page.person, by=by)
    else:
        ledger.put(page, "is_public", True, by=by)


def _hide_from_everyone(row: Page | Part, players: Players, by: Seat) -> None:
    if players is not None:
        raise Refusal("This is revealed to everyone. Hide it from everyone, then choose players.")
    ledger.put(row, "is_public", False, by=by)
    for each in row.readers.all():
        ledger.delete(each, by=by)


def _remove_readers(row: Page | Part, players: Players, by: Seat) -> list[Seat]:
    """Returns the players who lose it."""
    readers = row.readers.all() if players is None else row.readers.filter(seat__in=players)
    if not (seats := {each.seat_id for each in readers}):
        raise Refusal("That is already hidden.")
    for each in readers:
        ledger.delete(each, by=by)
    return [each for each in players_of(by.campaign_id) if each.pk in seats]
