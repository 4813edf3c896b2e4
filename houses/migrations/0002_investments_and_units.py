"""The new tables, and the new columns beside those that they replace."""

import uuid

from django.db import migrations, models

RESOURCES = ("defense", "influence", "lands", "law", "population", "power", "wealth")


def catalog_row(**options: bool) -> "models.ForeignKey[models.Model, models.Model]":
    return models.ForeignKey("rules.catalogentry", models.PROTECT, related_name="+", **options)  # type: ignore[arg-type]


def part_of(model: str, name: str) -> "models.ForeignKey[models.Model, models.Model]":
    return models.ForeignKey(f"houses.{model}", models.PROTECT, related_name=name, db_index=False)


def serial_id() -> "tuple[str, models.BigAutoField[int, int]]":
    return "id", models.BigAutoField(
        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
    )


def random_id() -> "tuple[str, models.UUIDField[uuid.UUID, uuid.UUID]]":
    return "id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)


class Migration(migrations.Migration):
    dependencies = [("houses", "0001_initial"), ("rules", "0003_one_catalog_table")]

    operations = [
        migrations.AddField("house", "realm_entry", catalog_row(null=True)),
        migrations.AddField("householding", "entry", catalog_row(null=True)),
        migrations.RenameField("householding", "former", "former_slug"),
        migrations.AddField("householding", "former", catalog_row(null=True)),
        migrations.RemoveConstraint("person", "one_heir_a_holding"),
        migrations.RenameField("person", "holding", "holding_key"),
        migrations.AddField(
            "person",
            "holding",
            models.OneToOneField(
                "houses.householding", models.PROTECT, null=True, related_name="heir"
            ),
        ),
        migrations.CreateModel(
            "Investment",
            [
                serial_id(),
                ("holding", part_of("householding", "investments")),
                ("resource", models.CharField()),
                ("points", models.PositiveIntegerField()),
            ],
            options={
                "ordering": ["pk"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("holding", "resource"), name="one_investment_each"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(resource__in=RESOURCES), name="invested_from_a_resource"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            "HouseUnit",
            [
                random_id(),
                (
                    "holding",
                    models.OneToOneField(
                        "houses.householding", models.PROTECT, related_name="unit"
                    ),
                ),
                ("training", catalog_row()),
                ("is_upgraded", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            "UnitType",
            [
                random_id(),
                ("unit", part_of("houseunit", "types")),
                ("entry", catalog_row()),
                ("position", models.PositiveSmallIntegerField()),
            ],
            options={
                "ordering": ["position"],
                "constraints": [
                    models.UniqueConstraint(fields=("unit", "position"), name="unit_types_in_order")
                ],
            },
        ),
        migrations.CreateModel(
            "UnitRank",
            [
                serial_id(),
                ("unit", part_of("houseunit", "ranks")),
                ("ability", models.CharField()),
                ("rank", models.PositiveSmallIntegerField()),
            ],
            options={
                "ordering": ["pk"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("unit", "ability"), name="one_unit_rank_an_ability"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(rank__gte=2), name="unit_ranks_start_at_2"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            "TurnAction",
            [
                serial_id(),
                ("house", part_of("house", "actions")),
                ("month", models.PositiveIntegerField()),
                ("event", models.ForeignKey("campaigns.event", models.PROTECT, related_name="+")),
            ],
            options={
                "ordering": ["month"],
                "constraints": [
                    models.UniqueConstraint(fields=("house", "month"), name="one_action_a_month")
                ],
            },
        ),
    ]
