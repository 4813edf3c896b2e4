"""Items that still have the shipped name of something that a house rule has renamed."""

from typing import Any

from django.db import migrations


def follow_renamed_goods(apps: Any, schema_editor: Any) -> None:
    items = apps.get_model("characters", "Item").objects
    shipped = apps.get_model("rules", "CatalogEntry").objects.filter(game="sifrp")
    house_rules = apps.get_model("rules", "HouseRule").objects
    for rule in house_rules.filter(kind__in=("weapons", "armor", "gear"), data__has_key="name"):
        if entry := shipped.filter(kind=rule.kind, slug=rule.slug).first():
            items.filter(
                character__campaign=rule.campaign_id,
                good=f"{rule.kind}/{rule.slug}",
                name=entry.data["name"],
            ).update(name=rule.data["name"])


class Migration(migrations.Migration):
    dependencies = [("characters", "0001_initial"), ("rules", "0001_initial")]
    run_before = [("rules", "0003_one_catalog_table")]

    operations = [migrations.RunPython(follow_renamed_goods, migrations.RunPython.noop)]
