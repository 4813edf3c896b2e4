"""What is kept beside a part's text: its versions, its links and its pictures."""

import uuid
from datetime import timedelta

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from campaigns.models import Campaign, Picture, Seat, State
from journal.models.pages import Part

TIME_TO_SAVE = timedelta(days=1)


class Version(models.Model):
    """A part's text after one save."""

    class Origin(models.TextChoices):
        EDITED = "edited", "Edited"
        MERGED = "merged", "Combined with another edit"
        OVERLAPPED = "overlapped", "Kept both edits of a paragraph"
        RESTORED = "restored", "Restored an earlier version"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    part = models.ForeignKey(Part, models.PROTECT, related_name="versions", db_index=False)
    number = models.PositiveIntegerField()  # Never shown, since it counts hidden edits too.
    is_current = models.BooleanField(default=True)
    text = models.TextField()  # Each link carries the id of its `Link`.
    # The pictures that it may show. They are no foreign keys, so old ones can be deleted.
    pictures = ArrayField(models.UUIDField(), default=list)
    origin = models.CharField(choices=Origin, default=Origin.EDITED)
    author = models.ForeignKey(Seat, models.PROTECT, related_name="+")
    saved_at = models.DateTimeField(default=timezone.now)
    # Who could read the part at that moment: every player, or these seats.
    was_public = models.BooleanField()
    readers = ArrayField(models.UUIDField(), default=list)

    class Meta:
        ordering = ["-number"]
        indexes = [GinIndex(fields=["pictures"], name="versions_by_picture")]
        constraints = [
            models.UniqueConstraint(fields=["part", "number"], name="one_version_a_number"),
            models.UniqueConstraint(
                fields=["part"], condition=Q(is_current=True), name="one_current_version"
            ),
        ]


class Link(models.Model):
    """One `[[link]]`, through all the versions that have it.

    It leads to the first of its pages that the reader may see. So a hidden page never changes
    what a player gets.
    """

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+", db_index=False)
    part = models.ForeignKey(Part, models.PROTECT, null=True, related_name="links")
    prepared = models.ForeignKey("PreparedScene", models.PROTECT, null=True, related_name="links")
    is_read_aloud = models.BooleanField(default=False)  # Otherwise only the Narrator reads a scene.
    is_current = models.BooleanField(default=True)
    name = models.CharField()  # As typed, or after the last rename that all its readers could see.
    key = models.CharField()  # The name, folded.
    has_words = models.BooleanField()  # They are shown in place of the name, which may be secret.
    writer = models.ForeignKey(Seat, models.PROTECT, null=True, related_name="+")  # A player.
    # Those that had the name when it was typed, oldest first, then those that took it later.
    pages = ArrayField(models.UUIDField(), default=list)
    unseen = ArrayField(models.UUIDField(), default=list)  # Those that its writer could not see.

    class Meta:
        indexes = [
            models.Index(fields=["campaign", "key"], name="links_by_name"),
            GinIndex(fields=["pages"], name="links_by_page"),
        ]
        constraints = [
            models.CheckConstraint(
                condition=Q(part__isnull=True) ^ Q(prepared__isnull=True), name="link_in_one_text"
            )
        ]


def just_uploaded() -> Q:
    """For a picture whose text is still being written."""
    return Q(is_saved=False, uploaded_at__gt=timezone.now() - TIME_TO_SAVE)


class InUse(models.Manager["TextPicture"]):
    def get_queryset(self) -> models.QuerySet["TextPicture"]:
        showing = Version.objects.filter(
            is_current=True,
            part__is_deleted=False,
            part__page__is_deleted=False,
            pictures__contains=[OuterRef("picture")],
        ).exclude(part__page__subject__state=State.ABANDONED)
        return super().get_queryset().filter(just_uploaded() | Exists(showing))


class TextPicture(models.Model):
    """A picture that was uploaded into a text."""

    picture = models.OneToOneField(Picture, models.CASCADE, primary_key=True, related_name="+")
    uploader = models.ForeignKey(Seat, models.PROTECT, related_name="+")
    uploaded_at = models.DateTimeField(default=timezone.now)
    is_saved = models.BooleanField(default=False)  # In some text, at some time.
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()

    in_use = InUse()  # The default manager, so the others count as old pictures.
    objects = models.Manager()
