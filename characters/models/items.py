"""What a character owns."""

import uuid
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from django.db import models
from django.utils import timezone

from campaigns.models import Campaign
from characters.models.qualities import HeldQuality
from rules.models import CatalogEntry
from rules.sifrp.catalog.goods import Armor, Good
from rules.sifrp.character.sheet import (
    Origin,
    Place,
    Possession,
)
from rules.sifrp.combat.damaged_gear import damaged
from rules.sifrp.rulebook import Rulebook
from rules.store import catalog_key

if TYPE_CHECKING:
    from characters.models.character import Character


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
    # Of a horse.
    damage = models.PositiveIntegerField(default=0)
    injuries = models.PositiveIntegerField(default=0)
    wounds = models.PositiveIntegerField(default=0)
    harmed_on = models.JSONField(default=dict)  # The day from which each recovery is waited for.
    is_cohort = models.BooleanField(default=False)  # It is the animal that serves `granted_by`.
    # Of armor that is made for a horse.
    is_barding = models.BooleanField(default=False)
    # In play the ledger takes it off first. A draft simply deletes the horse.
    worn_by = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")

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
            models.CheckConstraint(
                condition=models.Q(is_barding=True) | models.Q(worn_by=None),
                name="a_horse_wears_only_barding",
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
        if self.animal:
            return self.animal.name
        return self.given_name or self.listed_name(book)

    def listed_name(self, book: Rulebook) -> str:
        """Loot has none."""
        if not self.entry_id:
            return ""
        # An upgrade may have dropped it from the rulebook.
        good = book.goods.get(self.good)
        name = good.name if good else str(self.entry and self.entry.name)
        return f"{name} barding" if self.is_barding else name

    @cached_property
    def animal(self) -> "Character | None":
        """The Animal Cohort that this horse is. Its own sheet holds its name and its harm."""
        return getattr(self.granted_by, "cohort", None) if self.is_cohort else None

    @property
    def is_damaged(self) -> bool:
        return bool(self.dents or self.notches)

    def possession(self, book: Rulebook) -> Possession:
        good = damaged(book.goods.get(self.good), self.dents, self.notches)
        return Possession(
            self.name_in(book),
            None if self.is_barding else good,
            self.make,
            Place(self.place),
            self.quantity,
            str(self.pk),
            damage=self.damage,
            injuries=self.injuries,
            wounds=self.wounds,
            animal=self.animal.sheet(book) if self.animal else None,
            is_out_of_play=bool(self.animal and not self.animal.in_play),
            barding=good if self.is_barding and isinstance(good, Armor) else None,
            worn_by=str(self.worn_by_id or ""),
        )
