import uuid

from django.contrib.postgres.fields import ArrayField
from django.db import models

from battles.models.battle import Host
from characters.models import Character


class Leader(models.Model):
    """A commander or a sub-commander."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    host = models.ForeignKey(Host, models.PROTECT, related_name="leaders")
    character = models.ForeignKey(Character, models.PROTECT, related_name="+")
    is_commander = models.BooleanField(default=False)
    has_command = models.BooleanField(default=True)  # Not once it is renounced or lost.
    # The initiative, then what breaks a tie. It is empty until that is rolled.
    precedence = ArrayField(models.IntegerField(), default=list)

    # In this round.
    orders_used = models.PositiveSmallIntegerField(default=0)
    rallies_used = models.PositiveSmallIntegerField(default=0)  # Those that need no test.
    has_passed = models.BooleanField(default=False)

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

    @property
    def initiative(self) -> int | None:
        return self.precedence[0] if self.precedence else None

    @property
    def lot(self) -> int:
        """For a full tie. The id is drawn at random, so this favors neither side."""
        return self.id.int % 2**31

    @property
    def public_name(self) -> str:
        """Leading a host does not reveal a hidden character."""
        if self.character.is_known:
            return self.character.name
        return f"{'The commander' if self.is_commander else 'A sub-commander'} of {self.host}"
