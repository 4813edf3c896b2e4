"""Who has an entry. The apps above say how to find theirs."""

from collections.abc import Callable, Iterable

from campaigns.models import Campaign, Subject

# Given a campaign, and an entry's kind and slug.
FINDERS: list[Callable[[Campaign, str, str], Iterable[Subject]]] = []
# Given a campaign, an entry's kind and slug, and its old and new names.
RENAMERS: list[Callable[[Campaign, str, str, str, str], None]] = []


def holders_of(campaign: Campaign, kind: str, slug: str) -> list[Subject]:
    return [subject for find in FINDERS for subject in find(campaign, kind, slug)]


def renamed(campaign: Campaign, kind: str, slug: str, old: str, new: str) -> None:
    """For whatever keeps its own copy of the entry's name. The caller holds the lock."""
    if old != new:
        for rename in RENAMERS:
            rename(campaign, kind, slug, old, new)
