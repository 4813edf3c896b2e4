"""Pictures in texts: who may put one in a text, and who may see it."""

from collections.abc import Collection, Mapping
from uuid import UUID

from campaigns.actions import lock, one_action
from campaigns.models import Seat
from campaigns.pictures import storage, uploads
from journal.models import Part, TextPicture, Version
from journal.text import markdown
from journal.text.history import versions_seen_by

SIZES = {"large": uploads.Size(1600)}


@one_action()
def add_picture(files: Mapping[str, bytes], *, by: Seat) -> TextPicture:
    """Only its uploader sees it, until a text shows it."""
    lock(by)
    width, height = uploads.dimensions(files["large"])
    picture = storage.store(files, by)
    return TextPicture.objects.create(picture=picture, uploader=by, width=width, height=height)


def is_seen_by(picture: UUID, seat: Seat) -> bool:
    if versions_seen_by(seat).filter(pictures__contains=[picture]).exists():
        return True
    return TextPicture.objects.filter(pk=picture, uploader=seat, is_saved=False).exists()


def usable(
    text: str, earlier: Collection[Version], part: Part | None, by: Seat
) -> dict[UUID, TextPicture]:
    """The text's pictures that this writer may show. It was made from the `earlier` versions.

    The Narrator may use any. A player may keep those that the part has had, and add their own.
    Knowing a picture's address gives no right to it.
    """
    wanted = _asked_for(text)
    # What someone pasted without the right, the next writer must not unlock.
    for version in earlier:
        wanted -= _asked_for(version.text) - set(version.pictures)
    found = TextPicture.objects.filter(picture__campaign=by.campaign_id).in_bulk(wanted)
    if by.is_narrator or not found:
        return found
    seen, had = set[UUID](), set[UUID]()
    versions = versions_seen_by(by).filter(pictures__overlap=list(found))
    for owner, pictures in versions.values_list("part", "pictures"):
        (had if part and owner == part.pk else seen).update(pictures)
    return {
        pk: each
        for pk, each in found.items()
        if pk in had or (each.uploader_id == by.pk and (pk in seen or not each.is_saved))
    }


def _asked_for(text: str) -> set[UUID]:
    return {pk for pk, _ in markdown.parse(text).pictures}


def in_use(seat: Seat) -> list[storage.InUse]:
    versions = Version.objects.filter(is_current=True, part__in=Part.objects.seen_by(seat))
    versions = versions.exclude(pictures=[]).select_related("part__page__subject")
    return [
        storage.InUse(
            picture,
            each.part.page.name,
            "In a secret" if each.part.is_secret else "In the text",
            each.part.page.get_absolute_url(),
        )
        for each in versions.defer("text", "part__text")
        for picture in each.pictures
    ]
