"""House rules join the shipped entries in one table, whose key a sheet can point at."""

from typing import Any

from django.db import migrations, models
from django.db.models import F, Q, Value
from django.db.models.functions import Cast, Coalesce, Concat

from rules.migrations._keys import catalog_key

OWNER = Coalesce(Cast("campaign", models.CharField()), "game")


def copy(apps: Any, schema_editor: Any) -> None:
    model = apps.get_model("rules", "CatalogEntry")

    def entry(old: Any, owner: object, **more: Any) -> Any:
        data = dict(old.data)
        columns = {"name": data.pop("name", None), "group": data.pop("group", None)}
        key = f"{owner}/{old.kind}/{old.slug}"
        return model(key=key, kind=old.kind, slug=old.slug, data=data, **columns, **more)

    shipped = model.objects.bulk_create(
        entry(old, old.game, game=old.game, position=old.position)
        for old in apps.get_model("rules", "OldEntry").objects.all()
    )
    known = {(each.game, each.kind, each.slug) for each in shipped}
    for old in apps.get_model("rules", "HouseRule").objects.select_related("campaign"):
        campaign = old.campaign
        new = entry(old, campaign.pk, game=campaign.game, campaign=campaign, position=old.pk)
        if (campaign.game, old.kind, old.slug) in known or new.name is None:
            new.overrides_id = catalog_key(apps, campaign, old.kind, old.slug)
        new.save()
    apps.get_model("rules", "Revision").objects.all().delete()  # So the catalog is loaded again.


class Migration(migrations.Migration):
    dependencies = [("rules", "0002_rename_catalog_kinds")]

    operations = [
        migrations.RenameModel("CatalogEntry", "OldEntry"),
        migrations.RunSQL("ALTER INDEX rules_catalogentry_pkey RENAME TO rules_oldentry_pkey"),
        migrations.AlterField(
            "HouseRule",
            "campaign",
            models.ForeignKey("campaigns.campaign", models.PROTECT, related_name="+"),
        ),
        migrations.CreateModel(
            "CatalogEntry",
            fields=[
                ("key", models.CharField(primary_key=True, serialize=False)),
                ("game", models.CharField()),
                (
                    "campaign",
                    models.ForeignKey(
                        "campaigns.campaign", models.PROTECT, null=True, related_name="house_rules"
                    ),
                ),
                (
                    "overrides",
                    models.ForeignKey(
                        "rules.catalogentry", models.PROTECT, null=True, related_name="+"
                    ),
                ),
                ("kind", models.CharField()),
                ("slug", models.CharField()),
                ("name", models.CharField(null=True)),
                ("group", models.CharField(null=True)),
                ("position", models.PositiveIntegerField()),
                ("data", models.JSONField()),
                ("is_dropped", models.BooleanField(default=False)),
            ],
            options={
                "ordering": ["position"],
                "constraints": [
                    models.CheckConstraint(
                        condition=Q(
                            key=Concat(OWNER, Value("/"), F("kind"), Value("/"), F("slug"))
                        ),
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
                ],
            },
        ),
        migrations.RunPython(copy),
        migrations.DeleteModel("OldEntry"),
        migrations.DeleteModel("HouseRule"),
    ]
