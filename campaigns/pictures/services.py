"""Changing a subject's portrait or arms."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from campaigns import kinds
from campaigns.actions import lock, one_action
from campaigns.events import PictureChanged
from campaigns.live import edits
from campaigns.models import Seat, Subject
from campaigns.models.subjects import NOT_YET_IN_PLAY, OFF_THE_ROSTER
from campaigns.pictures import storage
from campaigns.pictures.uploads import Size
from campaigns.problems import Refusal
from campaigns.services import drafts


@dataclass(frozen=True)
class Slot:
    """A place for a picture on a subject."""

    name: str
    column: str
    new: str
    sizes: Mapping[str, Size]


PORTRAIT = Slot(
    "portrait",
    "portrait_id",
    "a new portrait",
    {"small": Size(128, is_square=True), "medium": Size(256, is_square=True), "large": Size(1024)},
)
ARMS = Slot(
    "arms",
    "arms_picture_id",
    "new arms",
    {"small": Size(96), "medium": Size(256), "large": Size(1024)},
)
SLOTS = {each.name: each for each in (PORTRAIT, ARMS)}


@one_action()
def set_picture(subject: Subject, slot: Slot, files: Mapping[str, bytes], *, by: Seat) -> None:
    lock(by, subject)
    picture = storage.store(files, by)
    change(subject, slot, f"{subject} has {slot.new}.", {slot.column: picture.pk}, by)


@one_action()
def remove_picture(subject: Subject, slot: Slot, *, by: Seat) -> None:
    """Also from one that is archived or abandoned, so that any picture's room can be freed."""
    lock(by, subject)
    if not getattr(subject, slot.column):
        raise Refusal(f"{subject} has no uploaded {slot.name}.")
    said = f"{subject} no longer has the uploaded {slot.name}."
    change(subject, slot, said, {slot.column: None}, by)


def change(subject: Subject, slot: Slot, said: str, columns: Mapping[str, Any], by: Seat) -> None:
    """Through the ledger, unless it is a draft. The caller holds the lock."""
    is_removal = not any(columns.values())
    if subject.state in OFF_THE_ROSTER and not is_removal:
        raise Refusal(f"{subject} is {subject.state}, and cannot be given {slot.new}.")
    if subject.state not in NOT_YET_IN_PLAY:
        ledger = kinds.ledger_of(subject, by)
        shown = "removed" if is_removal else "changed"
        ledger.alter(slot.name.title(), shown, ledger.subject, **columns)
        if ledger.lines:
            ledger.record(PictureChanged(), said)
        return
    former = getattr(subject, slot.column)
    for column, value in columns.items():
        setattr(subject, column, value)
    if subject.is_draft:
        drafts.save_draft(subject, said, by)
    else:  # Its version stays, since a picture is no part of what the Narrator approves.
        subject.save(update_fields=list(columns))
        edits.announce(subject)
    if former:
        storage.discard_if_unneeded(former, by)
