"""A knight's numbers, a row each. They are made on entering play, and change in the ledger."""

import uuid

from django.db import models

from rules.models import CatalogEntry, slug_of

FURTHEST_TRAIT = 999


class Statistic(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    knight = models.ForeignKey(
        "knights.Knight", models.PROTECT, related_name="%(class)s_rows", db_index=False
    )
    value = models.IntegerField(default=0)

    class Meta:
        abstract = True


class FromCatalog(Statistic):
    entry = models.ForeignKey(CatalogEntry, models.PROTECT, related_name="+")

    class Meta:
        abstract = True

    @property
    def slug(self) -> str:
        return slug_of(self.entry_id)


class Attribute(FromCatalog):
    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["knight", "entry"], name="each_attribute_once"),
            models.CheckConstraint(condition=models.Q(value__gte=0), name="attribute_from_zero"),
        ]


class Trait(FromCatalog):
    """A pair. Its value is the left-hand trait's, and is below 0 once the other passes 20."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["knight", "entry"], name="each_trait_once"),
            models.CheckConstraint(
                condition=models.Q(value__range=(-FURTHEST_TRAIT, FURTHEST_TRAIT)),
                name="trait_in_range",
            ),
        ]


class Skill(FromCatalog):
    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["knight", "entry"], name="each_skill_once"),
            models.CheckConstraint(condition=models.Q(value__gte=0), name="skill_from_zero"),
        ]


class Passion(Statistic):
    """Any can be added by name. Only those that everyone has are in the catalog."""

    name = models.CharField()
    entry = models.ForeignKey(CatalogEntry, models.PROTECT, null=True, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["knight", "name"], name="each_passion_once"),
            models.CheckConstraint(condition=models.Q(value__gte=0), name="passion_from_zero"),
            models.CheckConstraint(condition=~models.Q(name=""), name="passion_has_a_name"),
        ]

    @property
    def slug(self) -> str:
        """What follows `passion:` in its key."""
        return self.name


class Directed(FromCatalog):
    """A directed trait. Its entry is the pair's."""

    trait = models.CharField()  # The slug of either side.
    target = models.CharField()

    class Meta:
        ordering = ["trait", "target"]
        constraints = [
            models.UniqueConstraint(
                fields=["knight", "trait", "target"], name="each_directed_trait_once"
            ),
            models.CheckConstraint(condition=models.Q(value__gte=1), name="directed_trait_adds"),
        ]
