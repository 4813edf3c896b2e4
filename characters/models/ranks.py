"""Abilities, specialties and languages."""

from django.db import models
from django.db.models.lookups import Contains

from rules.models import CatalogEntry, slug_of
from rules.sifrp.character.sheet import HIGHEST_RANK
from rules.sifrp.ranks import TONGUE

# A constraint cannot join, so it reads the kind from the key itself.
IS_SPECIALTY = Contains(models.F("entry"), "/specialties/")


class Rank(models.Model):
    """In an ability or a specialty. A free rank that play has not changed has no row."""

    pk = models.CompositePrimaryKey("character", "entry")
    character = models.ForeignKey("Character", models.PROTECT, related_name="ranks")
    entry = models.ForeignKey(CatalogEntry, models.PROTECT, related_name="+")
    value = models.PositiveSmallIntegerField()
    gained = models.SmallIntegerField(default=0)  # In play, so outside creation's budgets.

    class Meta:
        ordering = ["entry_id"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(value__lte=HIGHEST_RANK), name="rank_is_at_most_ten"
            ),
            models.CheckConstraint(
                condition=models.Q(value__gte=1) | models.Q(IS_SPECIALTY),
                name="ability_is_at_least_one",
            ),
        ]

    @property
    def key(self) -> str:
        return slug_of(self.entry_id)


class Language(models.Model):
    """Besides the Common Tongue. One that was lost in play stays, at 0."""

    pk = models.CompositePrimaryKey("character", "name")
    character = models.ForeignKey("Character", models.PROTECT, related_name="languages")
    name = models.CharField()
    value = models.PositiveSmallIntegerField()
    gained = models.SmallIntegerField(default=0)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(value__lte=HIGHEST_RANK), name="language_is_at_most_ten"
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def key(self) -> str:
        return TONGUE + self.name
