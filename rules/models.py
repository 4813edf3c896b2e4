from django.db import models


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


class Revision(models.Model):
    """The one row that names the catalog's contents, by which every process caches it."""

    digest = models.CharField()
