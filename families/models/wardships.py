import uuid

from django.db import models
from django.db.models import F, Q

from families.models.people import Person


class Wardship(models.Model):
    """Someone who is raised in another's care. The row goes when that ends."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    ward = models.OneToOneField(Person, models.PROTECT, related_name="wardship")
    guardian = models.ForeignKey(Person, models.PROTECT, related_name="+")
    since = models.IntegerField(null=True)  # The year.

    class Meta:
        constraints = [
            models.CheckConstraint(condition=~Q(ward=F("guardian")), name="ward_of_another")
        ]
