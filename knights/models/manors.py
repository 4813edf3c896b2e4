import uuid

from django.db import models
from django.db.models import Q
from django.utils import timezone

from knights.models.knight import Knight


class Manor(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    knight = models.ForeignKey(Knight, models.PROTECT, related_name="manors")
    # It stays the same when the manor passes to another sheet, as a new row.
    land_id = models.UUIDField(default=uuid.uuid4)
    name = models.CharField(max_length=80)
    note = models.CharField(max_length=200, default="")
    income = models.PositiveIntegerField(null=True)  # Pounds a year, if not the usual figure.
    gained_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["gained_at"]
        constraints = [models.CheckConstraint(condition=~Q(name=""), name="manor_has_a_name")]

    def __str__(self) -> str:
        return self.name
