import uuid

from django.db import models
from django.utils import timezone

from campaigns.models.seats import Campaign


class PictureQuerySet(models.QuerySet["Picture"]):
    def unused(self) -> "PictureQuerySet":
        """Replaced or removed: no row of any app points at them. They are kept for undo."""
        found = self
        for link in Picture._meta.get_fields(include_hidden=True):
            if isinstance(link, models.ForeignObjectRel) and link.field.model is not PictureFile:
                pointing = {link.field.name: models.OuterRef("pk")}
                users = link.field.model._default_manager.filter(**pointing)
                found = found.exclude(models.Exists(users))
        return found

    def bytes_stored(self) -> int:
        total: int = self.aggregate(total=models.Sum("byte_count", default=0))["total"]
        return total


class Picture(models.Model):
    """It never changes, and belongs to whatever points at it: several copies of an NPC may."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="pictures")
    byte_count = models.PositiveIntegerField()  # Of all its files.
    created_at = models.DateTimeField(default=timezone.now)

    objects = PictureQuerySet.as_manager()


class PictureFile(models.Model):
    """One size of a picture, as WebP. It has a table of its own so that no list reads it."""

    picture = models.ForeignKey(Picture, models.CASCADE, related_name="files", db_index=False)
    size = models.CharField()
    content = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["picture", "size"], name="one_file_a_size")]
