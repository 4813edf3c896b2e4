"""Catalog keys, for migrations that depend on `0003_one_catalog_table`."""

from typing import Any


def catalog_key(apps: Any, campaign: Any, kind: str, slug: str) -> str:
    """The row that the campaign's sheets point at. There always is one afterwards.

    The catalog is loaded only after the migrations, so a missing row is left for it to fill in.
    """
    entries = apps.get_model("rules", "CatalogEntry").objects
    own, shipped = f"{campaign.pk}/{kind}/{slug}", f"{campaign.game}/{kind}/{slug}"
    if entries.filter(key=own, overrides=None).exists():
        return own
    empty = {"name": slug, "position": 0, "data": {}, "is_dropped": True}
    entries.get_or_create(key=shipped, game=campaign.game, kind=kind, slug=slug, defaults=empty)
    return shipped


def slug_of(key: str) -> str:
    return key.split("/", 2)[2]
