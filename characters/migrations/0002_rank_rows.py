"""Makes room for ranks as rows, and for links to the catalog. The next two fill in and tidy up."""

import uuid

from django.db import migrations, models
from django.db.models import F, Q
from django.db.models.lookups import Contains


def owner(related_name: str) -> tuple[str, "models.ForeignKey[models.Model]"]:
    to = "characters.character"
    return "character", models.ForeignKey(to, models.PROTECT, related_name=related_name)


def entry(*, null: bool = False) -> "models.ForeignKey[models.Model]":
    return models.ForeignKey("rules.catalogentry", models.PROTECT, null=null, related_name="+")


class Migration(migrations.Migration):
    dependencies = [("characters", "0001_initial"), ("rules", "0003_one_catalog_table")]

    operations = [
        *(
            migrations.RenameField("character", name, f"old_{name}")
            for name in ("ranks", "languages", "bought_off", "states", "goals")
        ),
        migrations.AddField("character", "states", models.JSONField(default=dict)),
        migrations.AddField("heldquality", "entry", entry(null=True)),
        migrations.AddField("heldquality", "chosen", entry(null=True)),
        migrations.AddField("item", "entry", entry(null=True)),
        migrations.RenameField("heldquality", "is_quelled", "penalties_removed"),
        migrations.RenameField("item", "name", "given_name"),
        migrations.CreateModel(
            "Rank",
            fields=[
                ("pk", models.CompositePrimaryKey("character", "entry", serialize=False)),
                owner("ranks"),
                ("entry", entry()),
                ("value", models.PositiveSmallIntegerField()),
                ("gained", models.SmallIntegerField(default=0)),
            ],
            options={
                "ordering": ["entry_id"],
                "constraints": [
                    models.CheckConstraint(condition=Q(value__lte=10), name="rank_is_at_most_ten"),
                    models.CheckConstraint(
                        condition=Q(value__gte=1) | Q(Contains(F("entry"), "/specialties/")),
                        name="ability_is_at_least_one",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            "Language",
            fields=[
                ("pk", models.CompositePrimaryKey("character", "name", serialize=False)),
                owner("languages"),
                ("name", models.CharField()),
                ("value", models.PositiveSmallIntegerField()),
                ("gained", models.SmallIntegerField(default=0)),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=Q(value__lte=10), name="language_is_at_most_ten"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            "BoughtOff",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                owner("bought_off"),
                ("entry", entry()),
                ("choice", models.CharField(default="")),
                ("chosen", entry(null=True)),
            ],
            options={"ordering": ["entry_id", "choice"]},
        ),
        migrations.CreateModel(
            "Goal",
            fields=[
                ("pk", models.CompositePrimaryKey("character", "entry", serialize=False)),
                owner("goals"),
                ("entry", entry()),
                ("place", models.PositiveIntegerField()),
            ],
            options={"ordering": ["place", "entry_id"]},
        ),
    ]
