"""Keeping pictures within a campaign's quota, and who may see one."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q

from campaigns import kinds
from campaigns.actions import lock, one_action
from campaigns.events import OldPicturesDeleted
from campaigns.models import Audience, Change, Picture, PictureFile, Seat, Subject, known_to
from campaigns.pictures.uploads import MB
from campaigns.problems import Refusal
from campaigns.services.log import record
from campaigns.words import counted

QUOTA_MB = 100


@dataclass(frozen=True)
class Usage:
    count: int
    stored: int
    old_count: int
    old_stored: int
    quota: int

    @classmethod
    def of(cls, campaign: UUID) -> "Usage":
        every = Picture.objects.filter(campaign=campaign)
        old = every.unused()
        return cls(
            every.count(), every.bytes_stored(), old.count(), old.bytes_stored(), QUOTA_MB * MB
        )


@dataclass(frozen=True)
class InUse:
    """A picture on the Narrator's list, with the page where it can be removed."""

    picture_id: UUID
    name: str
    what: str
    url: str


# The apps above list their own. A subject's portrait and arms are listed already.
PICTURES_IN_USE: list[Callable[[Seat], Iterable[InUse]]] = []


def store(files: Mapping[str, bytes], by: Seat) -> Picture:
    """The caller holds the lock, and points something at the picture."""
    needed = sum(map(len, files.values()))
    if Picture.objects.filter(campaign=by.campaign_id).bytes_stored() + needed > QUOTA_MB * MB:
        who = "Make" if by.is_narrator else "Ask the Narrator to make"
        raise Refusal(
            f"This campaign has used its {QUOTA_MB} MB for pictures. "
            f"{who} room in Settings, under Pictures."
        )
    picture = Picture.objects.create(campaign_id=by.campaign_id, byte_count=needed)
    PictureFile.objects.bulk_create(
        PictureFile(picture=picture, size=size, content=content) for size, content in files.items()
    )
    return picture


def is_seen_by(picture: UUID, seat: Seat) -> bool:
    """While something that the seat may see has it. A removed picture is shown to nobody."""
    has_it = Q(portrait=picture) | Q(arms_picture=picture)
    if Subject.objects.filter(known_to(seat), has_it).exists():
        return True
    return any(holds(picture, seat) for holds in kinds.PICTURE_HOLDERS)


def discard_if_unneeded(picture: UUID, by: Seat) -> None:
    """For one that a draft has dropped, unless something else has it or an undo could need it."""
    if not Change.objects.filter(campaign=by.campaign_id, links__contains=[str(picture)]).exists():
        Picture.objects.filter(pk=picture).unused().delete()


@one_action()
def delete_old(*, by: Seat) -> None:
    lock(by)
    old = Picture.objects.filter(campaign=by.campaign_id).unused()
    if not (count := old.count()):
        raise Refusal("There are no old pictures to delete.")
    old.delete()
    text = f"{counted(count, 'old picture is', 'old pictures are')} deleted."
    record(by, OldPicturesDeleted(), text, audience=Audience.SECRET)
