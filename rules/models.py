from django.db import models

from campaigns.models import Campaign


class CatalogEntry(models.Model):
    """One benefit, weapon, age and so on. `rules.sifrp.catalog` gives the shape of its data."""

    game = models.CharField()
    kind = models.CharField()
    slug = models.CharField()
    position = models.PositiveIntegerField()
    data = models.JSONField()

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["game", "kind", "slug"], name="one_entry_a_slug")
        ]


class HouseRule(models.Model):
    """A campaign's own entry, or just the fields that it changes in a shipped one.

    Keeping only the difference lets an upgrade of the catalog correct the rest.
    """

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="house_rules")
    kind = models.CharField()
    slug = models.CharField()
    data = models.JSONField()

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "kind", "slug"], name="one_rule_a_slug")
        ]


class Revision(models.Model):
    """One row that names the shipped catalog, so that it is loaded only when it changes."""

    digest = models.CharField()
