"""The catalog as the migrations of version 1's characters need it. Django skips this file."""

from functools import cache
from typing import Any

from django.db.models import Q

from rules.migrations._keys import catalog_key


class Catalog:
    def __init__(self, apps: Any) -> None:
        self.apps = apps
        self.entries = apps.get_model("rules", "CatalogEntry").objects
        self.campaigns = apps.get_model("campaigns", "Campaign").objects.in_bulk()
        self.key, self.names = cache(self._key), cache(self._names)

    def item(self, campaign: Any, good: str, name: str) -> tuple[str | None, str]:
        """Its entry, and its name if that is its own. What no catalog lists any more is loot."""
        if not (names := self.names(campaign, good)):
            return None, name or good or "?"
        return self.key(campaign, *good.split("/", 1)), "" if name in names else name

    def quality(self, campaign: Any, slug: str) -> str:
        """For one that is no longer held, whose house rule may have been removed since."""
        is_listed = self.names(campaign, f"qualities/{slug}")
        return (
            self.key(campaign, "qualities", slug) if is_listed else f"{campaign}/qualities/{slug}"
        )

    def weapon(self, campaign: Any, choice: str) -> str | None:
        """The entry that a quality's choice names, if it names a weapon."""
        is_listed = choice and self.names(campaign, f"weapons/{choice}")
        return self.key(campaign, "weapons", choice) if is_listed else None

    def heads(self, campaign: Any) -> set[str]:
        """The benefits that make a Head of House."""
        ours = self.entries.filter(Q(campaign=None) | Q(campaign=campaign), kind="qualities")
        return set(ours.filter(data__station="head").values_list("slug", flat=True))

    def _key(self, campaign: Any, kind: str, slug: str) -> str:
        return catalog_key(self.apps, self.campaigns[campaign], kind, slug)

    def _names(self, campaign: Any, good: str) -> set[str]:
        """As shipped, and under a house rule."""
        rows = self.entries.filter(key__in=[f"sifrp/{good}", f"{campaign}/{good}"])
        return set(rows.exclude(name=None).values_list("name", flat=True))
