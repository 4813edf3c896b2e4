import uuid

from django.db import models

from battles.models.battle import Host
from characters.models import Character


class Leader(models.Model):
    """A commander or a sub-commander."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    host = models.ForeignKey(Host, models.PROTECT, related_name="leaders")
    character = models.ForeignKey(Character, models.PROTECT, related_name="+")
    is_commander = models.BooleanField(default=False)

    class Meta:
        ordering = ["-is_commander", "character__created_at"]
        constraints = [
            models.UniqueConstraint(fields=["host", "character"], name="leads_once"),
            models.UniqueConstraint(
                fields=["host"], condition=models.Q(is_commander=True), name="one_commander"
            ),
        ]

    def __str__(self) -> str:
        return self.character.name
