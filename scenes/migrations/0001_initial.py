import uuid

import django.contrib.postgres.fields
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
        ("characters", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Participant",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("initiative", models.IntegerField(null=True)),
                (
                    "precedence",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.IntegerField(), default=list, size=None
                    ),
                ),
                ("has_turn", models.BooleanField(default=False)),
                ("played_round", models.PositiveIntegerField(default=0)),
                ("actions_used", models.PositiveIntegerField(default=0)),
                ("attacks_left", models.PositiveIntegerField(default=0)),
                ("has_attacked", models.BooleanField(default=False)),
                ("held_by", models.JSONField(default=dict)),
                ("boons", models.JSONField(default=dict)),
                (
                    "expiring",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(), default=list, size=None
                    ),
                ),
                (
                    "moves_made",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(), default=list, size=None
                    ),
                ),
                ("disposition", models.CharField(default="indifferent")),
                ("objective", models.CharField(default="", max_length=200)),
                ("technique", models.CharField(default="")),
                (
                    "has_read",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.UUIDField(), default=list, size=None
                    ),
                ),
                ("is_out", models.BooleanField(default=False)),
                ("outcome", models.CharField(default="")),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "victor",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="scenes.participant",
                    ),
                ),
            ],
            options={
                "ordering": ["-precedence", "character__created_at"],
            },
        ),
        migrations.CreateModel(
            name="Blow",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("damage", "Damage"),
                            ("Influence", "Influence"),
                            ("fumble", "Fumble"),
                            ("mishap", "Mishap"),
                        ]
                    ),
                ),
                ("amount", models.PositiveIntegerField()),
                ("marks", models.JSONField(default=dict)),
                ("details", models.JSONField(default=dict)),
                ("is_answered", models.BooleanField(default=False)),
                (
                    "roll",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.event",
                    ),
                ),
                (
                    "source",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="scenes.participant",
                    ),
                ),
                (
                    "target",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="blows",
                        to="scenes.participant",
                    ),
                ),
            ],
            options={
                "ordering": ["roll__number"],
            },
        ),
        migrations.CreateModel(
            name="Scene",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("kind", models.CharField(choices=[("fight", "Fight"), ("intrigue", "Intrigue")])),
                ("name", models.CharField(default="", max_length=80)),
                ("is_open", models.BooleanField(default=True)),
                ("round", models.PositiveIntegerField(default=0)),
                ("turns", models.PositiveIntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="scenes",
                        to="campaigns.campaign",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="participant",
            name="scene",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="participants",
                to="scenes.scene",
            ),
        ),
        migrations.CreateModel(
            name="Step",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("cost", "Cost"),
                            ("roll", "Roll"),
                            ("move", "Move"),
                            ("answer", "Answer"),
                            ("turn", "Turn"),
                        ]
                    ),
                ),
                ("changes", models.JSONField(default=dict)),
                (
                    "relies_on",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(), default=list, size=None
                    ),
                ),
                (
                    "actor",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="scenes.participant",
                    ),
                ),
                (
                    "blow",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="steps",
                        to="scenes.blow",
                    ),
                ),
                (
                    "event",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.event",
                    ),
                ),
                (
                    "scene",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="steps",
                        to="scenes.scene",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.AddConstraint(
            model_name="scene",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_open", True)), fields=("campaign",), name="one_open_scene"
            ),
        ),
        migrations.AddConstraint(
            model_name="participant",
            constraint=models.UniqueConstraint(
                fields=("scene", "character"), name="in_a_scene_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="participant",
            constraint=models.UniqueConstraint(
                condition=models.Q(("has_turn", True)), fields=("scene",), name="one_turn_at_a_time"
            ),
        ),
    ]
