"""Benefits and drawbacks: held, bought off, or worked toward."""

import uuid

from django.db import models
from django.utils import timezone

from rules.models import CatalogEntry, slug_of
from rules.sifrp.character.sheet import (
    Held,
    Origin,
)
from rules.sifrp.rulebook import Rulebook


class HeldQuality(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    character = models.ForeignKey("Character", models.PROTECT, related_name="qualities")
    entry = models.ForeignKey(CatalogEntry, models.PROTECT, related_name="+")
    choice = models.CharField(default="")
    # The weapon, if the choice is one.
    chosen = models.ForeignKey(CatalogEntry, models.PROTECT, null=True, related_name="+")
    origin = models.CharField(default=Origin.CREATION.value)
    given_name = models.CharField(default="")  # Of the companion that it grants.
    penalties_removed = models.BooleanField(default=False)  # A drawback's, by burning Destiny.
    taken_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["taken_at"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(origin__in=[each.value for each in Origin]),
                name="known_quality_origin",
            )
        ]

    @property
    def slug(self) -> str:
        return slug_of(self.entry_id)

    def held(self, book: Rulebook) -> Held:
        quality = book.qualities[self.slug]
        return Held(quality, self.choice, Origin(self.origin), str(self.pk), self.penalties_removed)


class BoughtOff(models.Model):
    """A drawback from creation, which still counts there if the builder is reopened."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    character = models.ForeignKey("Character", models.PROTECT, related_name="bought_off")
    entry = models.ForeignKey(CatalogEntry, models.PROTECT, related_name="+")
    choice = models.CharField(default="")
    # The weapon, if the choice is one.
    chosen = models.ForeignKey(CatalogEntry, models.PROTECT, null=True, related_name="+")

    class Meta:
        ordering = ["entry_id", "choice"]

    def held(self, book: Rulebook) -> Held:
        return Held(book.qualities[slug_of(self.entry_id)], self.choice)


class Goal(models.Model):
    """A benefit pinned to work toward."""

    pk = models.CompositePrimaryKey("character", "entry")
    character = models.ForeignKey("Character", models.PROTECT, related_name="goals")
    entry = models.ForeignKey(CatalogEntry, models.PROTECT, related_name="+")
    place = models.PositiveIntegerField()

    class Meta:
        ordering = ["place", "entry_id"]
