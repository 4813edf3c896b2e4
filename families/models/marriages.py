import uuid

from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from families.models.people import Person


class Marriage(models.Model):
    """It lasts until either dies, or it is ended."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    first = models.ForeignKey(Person, models.PROTECT, related_name="+")
    second = models.ForeignKey(Person, models.PROTECT, related_name="+")
    year = models.IntegerField(null=True)
    is_ended = models.BooleanField(default=False)  # While both lived.
    added_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["year", "added_at"]
        constraints = [
            models.CheckConstraint(condition=~Q(first=F("second")), name="marriage_takes_two")
        ]
