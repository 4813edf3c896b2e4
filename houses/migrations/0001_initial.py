import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="House",
            fields=[
                (
                    "subject_ptr",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        parent_link=True,
                        primary_key=True,
                        related_name="as_house",
                        serialize=False,
                        to="campaigns.subject",
                    ),
                ),
                ("realm", models.CharField(default="")),
                ("liege", models.CharField(default="", max_length=80)),
                ("motto", models.CharField(default="", max_length=120)),
                ("arms", models.JSONField(default=dict)),
                ("founding", models.JSONField(default=dict)),
                ("is_active", models.BooleanField(default=False)),
                ("defense", models.PositiveIntegerField(default=0)),
                ("influence", models.PositiveIntegerField(default=0)),
                ("lands", models.PositiveIntegerField(default=0)),
                ("law", models.PositiveIntegerField(default=0)),
                ("population", models.PositiveIntegerField(default=0)),
                ("power", models.PositiveIntegerField(default=0)),
                ("wealth", models.PositiveIntegerField(default=0)),
                ("coffer", models.PositiveBigIntegerField(default=0)),
                ("acting_steward", models.CharField(default="", max_length=80)),
                ("acting_status", models.PositiveSmallIntegerField(default=2)),
                ("acting_stewardship", models.PositiveSmallIntegerField(default=0)),
            ],
            bases=("campaigns.subject",),
        ),
        migrations.CreateModel(
            name="HouseHolding",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("slug", models.CharField()),
                ("name", models.CharField(default="", max_length=80)),
                ("choice", models.CharField(default="")),
                ("invested", models.JSONField(default=dict)),
                ("months", models.PositiveIntegerField(default=0)),
                ("months_done", models.PositiveIntegerField(default=0)),
                ("former", models.CharField(default="")),
                ("disposition", models.CharField(default="")),
                ("training", models.CharField(default="")),
                ("types", models.JSONField(default=list)),
                ("ranks", models.JSONField(default=dict)),
                ("is_upgraded", models.BooleanField(default=False)),
                ("begun_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "domain",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="contents",
                        to="houses.householding",
                    ),
                ),
                (
                    "house",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="holdings",
                        to="houses.house",
                    ),
                ),
            ],
            options={
                "ordering": ["begun_at"],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("months_done__lte", models.F("months"))),
                        name="built_at_most_once",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Person",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=80)),
                (
                    "post",
                    models.CharField(
                        choices=[
                            ("lord", "Head of House"),
                            ("heir", "Heir"),
                            ("maester", "Maester"),
                            ("septon", "Septon or septa"),
                            ("other", "Of the household"),
                        ]
                    ),
                ),
                ("title", models.CharField(default="", max_length=80)),
                ("status", models.PositiveSmallIntegerField(null=True)),
                ("holding", models.UUIDField(null=True)),
                ("named_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "character",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.subject",
                    ),
                ),
                (
                    "house",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="people",
                        to="houses.house",
                    ),
                ),
            ],
            options={
                "ordering": ["named_at"],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("post", "lord")), fields=("house",), name="one_lord"
                    ),
                    models.UniqueConstraint(fields=("house", "holding"), name="one_heir_a_holding"),
                ],
            },
        ),
        migrations.CreateModel(
            name="Turn",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("month", models.PositiveIntegerField()),
                ("called_with", models.PositiveSmallIntegerField(null=True)),
                (
                    "action",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.event",
                    ),
                ),
                (
                    "fortune",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.event",
                    ),
                ),
                (
                    "house",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="turns",
                        to="houses.house",
                    ),
                ),
                (
                    "roll",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.event",
                    ),
                ),
            ],
            options={
                "ordering": ["month"],
                "constraints": [
                    models.UniqueConstraint(fields=("house", "month"), name="one_turn_a_month")
                ],
            },
        ),
    ]
