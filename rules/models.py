from collections.abc import Mapping
from typing import Any

from django.db import models
from django.db.models import F, Q, Value
from django.db.models.functions import Cast, Coalesce, Concat

from campaigns.models import Campaign

_OWNER = Coalesce(Cast("campaign", models.CharField()), "game")


class CatalogEntry(models.Model):
    """One benefit, weapon, age and so on: shipped, a campaign's own, or a campaign's override.

    An override keeps only the fields that it changes, so an upgrade can correct the rest.
    Sheets go on pointing at the shipped row, so read an entry's name from the campaign's rulebook.
    """

    key = models.CharField(primary_key=True)  # `<game or campaign id>/<kind>/<slug>`
    game = models.CharField()
    campaign = models.ForeignKey(Campaign, models.PROTECT, null=True, related_name="house_rules")
    overrides = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    kind = models.CharField()
    slug = models.CharField()
    # Null where an override leaves them alone. An override may also make the group empty.
    name = models.CharField(null=True)  # noqa: DJ001
    group = models.CharField(null=True)  # noqa: DJ001
    position = models.PositiveIntegerField()
    data = models.JSONField()  # The other fields. Each game's `catalog` gives their shapes.
    is_dropped = models.BooleanField(default=False)  # No longer shipped, but perhaps still held.

    class Meta:
        ordering = ["position"]
        constraints = [
            models.CheckConstraint(
                condition=Q(key=Concat(_OWNER, Value("/"), F("kind"), Value("/"), F("slug"))),
                name="entry_key_has_owner_kind_and_slug",
            ),
            models.CheckConstraint(
                condition=Q(name__isnull=False) | Q(overrides__isnull=False),
                name="entry_has_a_name",
            ),
            models.CheckConstraint(
                condition=Q(campaign__isnull=False) | Q(overrides__isnull=True),
                name="only_a_campaign_overrides",
            ),
        ]

    @property
    def definition(self) -> dict[str, Any]:
        """All its fields, as the catalog's files write them."""
        columns = {"name": self.name, "group": self.group}
        given = {name: value for name, value in columns.items() if value is not None}
        return {**given, **self.data}

    @definition.setter
    def definition(self, fields: Mapping[str, Any]) -> None:
        self.data = dict(fields)
        self.name, self.group = self.data.pop("name", None), self.data.pop("group", None)


class Revision(models.Model):
    """One row that names the shipped catalog, so that it is loaded only when it changes."""

    digest = models.CharField()


def key_of(owner: object, kind: str, slug: str) -> str:
    """The owner is a game, or a campaign's id."""
    return f"{owner}/{kind}/{slug}"


def slug_of(key: str) -> str:
    return key.split("/", 2)[2]
