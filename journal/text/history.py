"""Which versions of a text a seat may read."""

from collections.abc import Iterable

from django.db.models import Exists, OuterRef, Q, QuerySet

from campaigns.models import Seat
from journal.models import Part, Version


def versions_seen_by(seat: Seat) -> QuerySet[Version]:
    """A player's history begins with the text as it was revealed to them.

    Any edit made while they could not read it may have removed a secret, so it hides all before it.
    """
    versions = Version.objects.filter(part__in=Part.objects.seen_by(seat))
    if seat.is_narrator:
        return versions
    later = Version.objects.filter(part=OuterRef("part"), number__gt=OuterRef("number"))
    return versions.exclude(
        Exists(later.exclude(Q(was_public=True) | Q(readers__contains=[seat.pk])))
    )


def was_saved_in_sight(version: Version, seat: Seat) -> bool:
    return seat.is_narrator or version.was_public or seat.pk in version.readers


def current_versions(parts: Iterable[Part]) -> dict[Part, Version]:
    """A part that has never been saved gets a version that is not stored."""
    parts = list(parts)
    stored = {e.part_id: e for e in Version.objects.filter(part__in=parts, is_current=True)}
    versions = {each: stored.get(each.pk) or Version(number=0, text=each.text) for each in parts}
    for part, version in versions.items():
        version.part = part
    return versions
