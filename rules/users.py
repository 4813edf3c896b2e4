"""Who has an entry. The apps above say how to find theirs."""

from collections.abc import Callable, Iterable

from campaigns.models import Campaign, Subject

# Given a campaign, and an entry's kind and slug.
FINDERS: list[Callable[[Campaign, str, str], Iterable[Subject]]] = []


def users_of(campaign: Campaign, kind: str, slug: str) -> list[Subject]:
    return [subject for find in FINDERS for subject in find(campaign, kind, slug)]
