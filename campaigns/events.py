"""The kinds of event that any game has. Each app above has an `events.py` of its own."""

from campaigns import topics
from campaigns.payloads import Payload


class Note(Payload, kind="note", in_scene=True):
    topic = topics.NOTES


class Undone(Payload, kind="undo"):
    topic = topics.UNDONE
    why_permanent = "An undo cannot be undone. Do the thing again instead."


class GroupChanged(Payload, kind="seat"):
    """Someone joins or leaves, or takes another role or character."""

    topic = topics.OTHER
    why_permanent = "That is not part of play. Change it on the Group page, or on the sheet."


class SettingChanged(Payload, kind="setting"):
    topic = topics.OTHER
    why_permanent = "That is not part of play. Change the setting back instead."


class Renamed(Payload, kind="renaming"):
    topic = topics.OTHER
    has_no_numbers = True


class PictureChanged(Payload, kind="picture"):
    """A portrait or arms."""

    topic = topics.OTHER
    has_no_numbers = True


class OldPicturesDeleted(Payload, kind="old-pictures"):
    topic = topics.OTHER
    why_permanent = "Deleted pictures cannot be brought back. Upload them again instead."


class Archived(Payload, kind="archive"):
    topic = topics.OTHER


class Restored(Payload, kind="restore"):
    topic = topics.OTHER


class DraftChanged(Payload, kind="draft"):
    topic = topics.CREATION
    why_permanent = "A draft is changed in the builder."


class EnteredPlay(Payload, kind="approval"):
    topic = topics.CREATION
    why_permanent = "That was part of entering play. Adjust the numbers instead."


class NpcCreated(Payload, kind="npc-created"):
    topic = topics.CREATION


class Revealed(Payload, kind="reveal"):
    """A hidden NPC or house becomes known, or open."""

    topic = topics.CREATION
    template = "journal/pages/subject_revealed.html"
    has_no_numbers = True


class VisibilityChanged(Payload, kind="visibility"):
    """An NPC or a house is hidden again, or changes between known and open."""

    topic = topics.CREATION
    template = "journal/pages/subject_hidden.html"
    has_no_numbers = True


class NumbersWithheld(Payload, kind="without-numbers"):
    """Tells the players that a known NPC or house did something. A secret event has the rest."""

    topic = topics.OTHER
    has_no_numbers = True


class CastChanged(Payload, kind="cast"):
    """In older logs: an NPC is revealed or hidden, outside the ledger."""

    topic = topics.CREATION
    why_permanent = "That cannot be undone. Hide, reveal or archive them instead."


class Asked(Payload, kind="request"):
    topic = topics.REQUESTS


class Answered(Payload, kind="answer"):
    topic = topics.REQUESTS


class Consented(Payload, kind="consent"):
    topic = topics.REQUESTS


class RollCalled(Payload, kind="call"):
    topic = topics.REQUESTS


class Waived(Payload, kind="waiver"):
    topic = topics.RULINGS


class Adjusted(Payload, kind="adjustment"):
    topic = topics.RULINGS


class Awarded(Payload, kind="award"):
    topic = topics.AWARDS


class Harmed(Payload, kind="harm", in_scene=True):
    """Or healed."""

    topic = topics.HARM


class LeftOrReturned(Payload, kind="leaving"):
    """A death, a retirement, or a return to play."""

    topic = topics.LIVES
    has_no_numbers = True


class TimePassed(Payload, kind="time"):
    """The end of a scene, or days."""

    topic = topics.TIME


class DateSet(Payload, kind="date"):
    topic = topics.TIME


class MonthEnded(Payload, kind="month"):
    topic = topics.TIME

    first: int  # Of the months that went by.
    months: int
    day: int  # On which the new month began.
    is_stretch: bool = False  # They were passed in one go, rather than played.
