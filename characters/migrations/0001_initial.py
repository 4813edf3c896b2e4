import uuid

import django.contrib.postgres.fields
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
        ("houses", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Character",
            fields=[
                (
                    "subject_ptr",
                    models.OneToOneField(
                        auto_created=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        parent_link=True,
                        primary_key=True,
                        serialize=False,
                        to="campaigns.subject",
                    ),
                ),
                ("is_head", models.BooleanField(default=False)),
                ("is_steward", models.BooleanField(default=False)),
                ("age", models.CharField(default="adult")),
                ("sex", models.CharField(default="")),
                ("concept", models.JSONField(default=dict)),
                ("description", models.TextField(default="")),
                ("ranks", models.JSONField(default=dict)),
                ("languages", models.JSONField(default=dict)),
                (
                    "goals",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(), default=list, size=None
                    ),
                ),
                ("notes", models.TextField(default="")),
                ("xp", models.PositiveIntegerField(default=0)),
                ("glory", models.PositiveIntegerField(default=0)),
                ("coin", models.PositiveBigIntegerField(default=0)),
                ("intrigue_dice", models.PositiveIntegerField(default=0)),
                ("destiny", models.PositiveIntegerField(default=0)),
                ("destiny_reserved", models.PositiveIntegerField(default=0)),
                ("destiny_spent", models.PositiveIntegerField(default=0)),
                ("destiny_burned", models.PositiveIntegerField(default=0)),
                ("advances", models.JSONField(default=dict)),
                ("damage", models.PositiveIntegerField(default=0)),
                ("influence", models.PositiveIntegerField(default=0)),
                ("injuries", models.PositiveIntegerField(default=0)),
                ("wounds", models.PositiveIntegerField(default=0)),
                ("fatigue", models.PositiveIntegerField(default=0)),
                ("frustration", models.PositiveIntegerField(default=0)),
                (
                    "states",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(), default=list, size=None
                    ),
                ),
                ("state_counts", models.JSONField(default=dict)),
                ("used", models.JSONField(default=dict)),
                ("harmed_on", models.JSONField(default=dict)),
                ("was_brought_in", models.BooleanField(default=False)),
                ("was_reopened", models.BooleanField(default=False)),
                ("destiny_paid", models.IntegerField(default=0)),
                ("bought_off", models.JSONField(default=dict)),
                (
                    "birth_house",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="houses.house",
                    ),
                ),
                (
                    "house",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="members",
                        to="houses.house",
                    ),
                ),
            ],
            options={
                "ordering": ["created_at"],
            },
            bases=("campaigns.subject",),
        ),
        migrations.CreateModel(
            name="HeldQuality",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("slug", models.CharField()),
                ("choice", models.CharField(default="")),
                ("origin", models.CharField(default="creation")),
                ("given_name", models.CharField(default="")),
                ("is_quelled", models.BooleanField(default=False)),
                ("taken_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="qualities",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "ordering": ["taken_at"],
            },
        ),
        migrations.AddField(
            model_name="character",
            name="serves",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="cohort",
                to="characters.heldquality",
            ),
        ),
        migrations.CreateModel(
            name="Item",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("good", models.CharField(default="")),
                ("name", models.CharField()),
                ("make", models.CharField(default="common")),
                ("place", models.CharField(default="carried")),
                ("quantity", models.PositiveIntegerField(default=1)),
                ("dents", models.PositiveIntegerField(default=0)),
                ("notches", models.PositiveIntegerField(default=0)),
                ("price", models.PositiveBigIntegerField(default=0)),
                ("origin", models.CharField(default="creation")),
                ("is_given", models.BooleanField(default=False)),
                ("gained_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="items",
                        to="characters.character",
                    ),
                ),
                (
                    "granted_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="characters.heldquality",
                    ),
                ),
            ],
            options={
                "ordering": ["gained_at"],
            },
        ),
        migrations.CreateModel(
            name="SheetAdjustment",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("number", models.CharField()),
                ("amount", models.IntegerField()),
                ("reason", models.TextField()),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="adjustments",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "ordering": ["made_at"],
            },
        ),
        migrations.CreateModel(
            name="CreationRoll",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("table", models.CharField()),
                ("total", models.IntegerField()),
                ("result", models.CharField()),
                ("fingerprint", models.CharField(default="")),
                ("set_aside", models.BooleanField(default=False)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="creation_rolls",
                        to="characters.character",
                    ),
                ),
                (
                    "event",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.event",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("set_aside", False)),
                        fields=("character", "table"),
                        name="rolled_once",
                    )
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_head", True)), fields=("house",), name="one_head_of_house"
            ),
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_steward", True)), fields=("house",), name="one_steward"
            ),
        ),
        migrations.AddConstraint(
            model_name="item",
            constraint=models.CheckConstraint(
                condition=models.Q(("quantity__gte", 1)), name="at_least_one"
            ),
        ),
    ]
