"""What a character owns."""

import uuid
from typing import Any, Self

from django.db import models
from django.utils import timezone

from campaigns.models import Campaign
from characters.models.qualities import HeldQuality
from rules.models import CatalogEntry
from rules.sifrp.catalog.goods import Good
from rules.sifrp.character.sheet import (
    Origin,
    Place,
    Possession,
)
from rules.sifrp.combat.damaged_gear import damaged
from rules.sifrp.rulebook import Rulebook
from rules.store import catalog_key


class Item(models.Model):
    UNPAID = "unpaid"  # The origin of what a reopened draft buys, until approval pays for it.

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    character = models.ForeignKey("Character", models.PROTECT, related_name="items")
    # Loot that no catalog lists has none.
    entry = models.ForeignKey(CatalogEntry, models.PROTECT, null=True, related_name="+")
    given_name = models.CharField(default="")  # Without one, it goes by its entry's present name.
    make = models.CharField(default="common")
    place = models.CharField(default=Place.CARRIED.value)
    quantity = models.PositiveIntegerField(default=1)
    dents = models.PositiveIntegerField(default=0)  # Taken from its Armor Rating or Defensive.
    notches = models.PositiveIntegerField(default=0)  # Taken from its damage.
    # For one, in pennies. Until it is paid this is the list price: Debt may still come or go.
    price = models.PositiveBigIntegerField(default=0)
    origin = models.CharField(default=Origin.CREATION.value)
    is_given = models.BooleanField(default=False)  # Free at the start, or with a quality.
    granted_by = models.ForeignKey(HeldQuality, models.PROTECT, null=True, related_name="+")
    gained_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["gained_at"]
        constraints = [
            models.CheckConstraint(condition=models.Q(quantity__gte=1), name="at_least_one"),
            models.CheckConstraint(
                condition=models.Q(entry__isnull=False) | ~models.Q(given_name=""),
                name="loot_has_a_name",
            ),
            models.CheckConstraint(
                condition=models.Q(place__in=[each.value for each in Place]), name="known_place"
            ),
        ]

    @classmethod
    def of(cls, campaign: Campaign, good: Good | None, name: str = "", **columns: Any) -> Self:
        """Not yet saved. Loot needs a `name`."""
        if not good:
            return cls(given_name=name, **columns)
        entry = catalog_key(campaign, good.kind, good.slug)
        return cls(entry_id=entry, given_name="" if name == good.name else name, **columns)

    @property
    def good(self) -> str:
        """Its key among the rulebook's goods, as in `weapons/dirk`. Loot has none."""
        return (self.entry_id or "").partition("/")[2]

    def name_in(self, book: Rulebook) -> str:
        if self.given_name or not self.entry_id:
            return self.given_name
        # An upgrade may have dropped it from the rulebook.
        return (
            good.name
            if (good := book.goods.get(self.good))
            else str(self.entry and self.entry.name)
        )

    @property
    def is_damaged(self) -> bool:
        return bool(self.dents or self.notches)

    def possession(self, book: Rulebook) -> Possession:
        good = damaged(book.goods.get(self.good), self.dents, self.notches)
        return Possession(
            self.name_in(book), good, self.make, Place(self.place), self.quantity, str(self.pk)
        )
