import uuid

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils import timezone

from battles.models.battle import Battle


class Stroke(models.Model):
    """Terrain painted on some squares, or sapped from them. The field is all of these, in order."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    battle = models.ForeignKey(Battle, models.PROTECT, related_name="strokes")
    created_at = models.DateTimeField(default=timezone.now)
    squares = ArrayField(ArrayField(models.PositiveSmallIntegerField(), size=2))
    terrain = models.CharField(default="")
    sapped = models.PositiveSmallIntegerField(default=0)

    class Meta:
        ordering = ["created_at"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(terrain="") ^ models.Q(sapped=0), name="paints_or_saps"
            ),
        ]

    def __str__(self) -> str:
        return self.terrain or "Sapping"
