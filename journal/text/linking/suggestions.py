"""What to type for a link to a page."""

from collections.abc import Iterator
from itertools import islice

from campaigns.models import Seat, is_listed
from campaigns.text import alphabetical
from journal.models import Page
from journal.text.linking.choosing import Named, named
from journal.text.linking.syntax import key_of, link_source, with_kind

MOST_SUGGESTIONS = 6


def link_sources(seat: Seat) -> Iterator[tuple[Named, str]]:
    """The pages that the seat may see, each with a link that leads to it and no other.

    No link leads to a page that has both the name and the kind of an older one.
    """
    taken: set[str] = set()
    for page in named(Page.objects.seen_by(seat).filter(is_listed("subject__"))):
        for name in (page.name, with_kind(page.name, page.kind)):
            if key_of(name) not in taken:
                yield page, link_source(name)
                break
        taken |= page.keys


def suggest(typed: str, seat: Seat) -> list[tuple[Named, str]]:
    """Names that start with what was typed, then those with a word that does, then the rest."""
    wanted = key_of(typed) if typed.strip() else ""
    found = [each for each in link_sources(seat) if all(w in each[0].key for w in wanted.split())]

    def place(page: Named) -> tuple[bool, bool, list[str]]:
        return (
            not page.key.startswith(wanted),
            f" {wanted}" not in f" {page.key}",
            alphabetical(page.name),
        )

    return list(islice(sorted(found, key=lambda each: place(each[0])), MOST_SUGGESTIONS))
