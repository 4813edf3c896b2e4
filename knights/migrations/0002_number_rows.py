import uuid

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0006_typed_events"),
        ("knights", "0001_initial"),
        ("rules", "0003_one_catalog_table"),
    ]

    operations = [
        migrations.AddField(
            model_name="knight",
            name="bonus_spent",
            field=models.IntegerField(default=0),
        ),
        migrations.AddField(
            model_name="knight",
            name="winter_steps",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.CreateModel(
            name="Attribute",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("value", models.IntegerField(default=0)),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="rules.catalogentry",
                    ),
                ),
                (
                    "knight",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="%(class)s_rows",
                        to="knights.knight",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("knight", "entry"), name="each_attribute_once"),
                    models.CheckConstraint(
                        condition=models.Q(("value__gte", 0)), name="attribute_from_zero"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Directed",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("value", models.IntegerField(default=0)),
                ("trait", models.CharField()),
                ("target", models.CharField()),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="rules.catalogentry",
                    ),
                ),
                (
                    "knight",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="%(class)s_rows",
                        to="knights.knight",
                    ),
                ),
            ],
            options={
                "ordering": ["trait", "target"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("knight", "trait", "target"), name="each_directed_trait_once"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("value__gte", 1)), name="directed_trait_adds"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Passion",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("value", models.IntegerField(default=0)),
                ("name", models.CharField()),
                (
                    "entry",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="rules.catalogentry",
                    ),
                ),
                (
                    "knight",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="%(class)s_rows",
                        to="knights.knight",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("knight", "name"), name="each_passion_once"),
                    models.CheckConstraint(
                        condition=models.Q(("value__gte", 0)), name="passion_from_zero"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("name", ""), _negated=True), name="passion_has_a_name"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Skill",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("value", models.IntegerField(default=0)),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="rules.catalogentry",
                    ),
                ),
                (
                    "knight",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="%(class)s_rows",
                        to="knights.knight",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("knight", "entry"), name="each_skill_once"),
                    models.CheckConstraint(
                        condition=models.Q(("value__gte", 0)), name="skill_from_zero"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Trait",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("value", models.IntegerField(default=0)),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="rules.catalogentry",
                    ),
                ),
                (
                    "knight",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="%(class)s_rows",
                        to="knights.knight",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("knight", "entry"), name="each_trait_once"),
                    models.CheckConstraint(
                        condition=models.Q(("value__range", (-999, 999))), name="trait_in_range"
                    ),
                ],
            },
        ),
    ]
