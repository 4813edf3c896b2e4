"""Stored entries and house rules follow the catalog's new names for kinds and keys."""

from typing import Any

from django.db import migrations

KINDS = {
    "deeds": "special_tests",
    "twists": "destiny_uses",
    "strokes": "criticals_and_fumbles",
    "happenings": "historical_events",
    "aftermaths": "battle_outcomes",
}
KEYS = {
    "moves": {"deed": "special_test", "boon": "grants", "boon_to": "grants_to"},
    "twists": {"quells": "ends_drawback"},
}


def rename(apps: Any, schema_editor: Any) -> None:
    shipped = apps.get_model("rules", "CatalogEntry").objects.filter(game="sifrp")
    house_rules = apps.get_model("rules", "HouseRule").objects.filter(campaign__game="sifrp")
    for rows in (shipped, house_rules):
        for row in rows.filter(kind__in=[*KINDS, *KEYS]):
            keys = KEYS.get(row.kind, {})
            row.data = {keys.get(key, key): value for key, value in row.data.items()}
            row.kind = KINDS.get(row.kind, row.kind)
            row.save(update_fields=["kind", "data"])


class Migration(migrations.Migration):
    dependencies = [("rules", "0001_initial")]

    operations = [migrations.RunPython(rename)]
