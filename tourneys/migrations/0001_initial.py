import uuid

import django.contrib.postgres.fields
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0014_final_and_filed_calls"),
        ("scenes", "0013_rounds_of_melee"),
    ]

    operations = [
        migrations.CreateModel(
            name="Contest",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("place", models.PositiveSmallIntegerField()),
                ("kind", models.CharField()),
                ("name", models.CharField(max_length=80)),
                ("prize", models.PositiveBigIntegerField(default=0)),
                ("glory", models.PositiveSmallIntegerField(default=0)),
                ("version", models.PositiveIntegerField(default=0)),
                ("round", models.PositiveSmallIntegerField(default=0)),
                (
                    "stage",
                    models.CharField(
                        choices=[
                            ("waiting", "Not started"),
                            ("under-way", "Under Way"),
                            ("ended", "Ended"),
                        ],
                        default="waiting",
                    ),
                ),
            ],
            options={
                "ordering": ["place"],
            },
        ),
        migrations.CreateModel(
            name="Contestant",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("is_out", models.BooleanField(default=False)),
                ("stake", models.JSONField(default=list)),
                ("team", models.PositiveSmallIntegerField(null=True)),
                (
                    "beaten_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="tourneys.contestant",
                    ),
                ),
                (
                    "contest",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="contestants",
                        to="tourneys.contest",
                    ),
                ),
            ],
            options={
                "ordering": ["entrant__subject__created_at"],
            },
        ),
        migrations.CreateModel(
            name="Bout",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("round", models.PositiveSmallIntegerField()),
                ("rounds_left", models.PositiveSmallIntegerField()),
                ("place", models.PositiveSmallIntegerField()),
                ("result", models.TextField(default="")),
                (
                    "decided_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.event",
                    ),
                ),
                (
                    "contest",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="bouts",
                        to="tourneys.contest",
                    ),
                ),
                (
                    "first",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="tourneys.contestant",
                    ),
                ),
                (
                    "second",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="tourneys.contestant",
                    ),
                ),
                (
                    "winner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="tourneys.contestant",
                    ),
                ),
            ],
            options={
                "ordering": ["round", "place"],
            },
        ),
        migrations.CreateModel(
            name="Attempt",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("round", models.PositiveSmallIntegerField()),
                ("place", models.PositiveSmallIntegerField()),
                ("difficulty", models.PositiveSmallIntegerField(null=True)),
                ("total", models.IntegerField(null=True)),
                (
                    "result",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("success", "Success"),
                            ("failure", "Failure"),
                            ("tie", "Tie"),
                        ],
                        default="open",
                    ),
                ),
                (
                    "call",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.call",
                    ),
                ),
                (
                    "contestant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="attempts",
                        to="tourneys.contestant",
                    ),
                ),
                (
                    "opponent",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="tourneys.contestant",
                    ),
                ),
            ],
            options={
                "ordering": ["round", "place"],
            },
        ),
        migrations.CreateModel(
            name="Entrant",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("arms", models.JSONField(default=dict)),
                ("generated_as", models.CharField(default="")),
                (
                    "arms_of",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.subject",
                    ),
                ),
                (
                    "subject",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.subject",
                    ),
                ),
            ],
            options={
                "ordering": ["subject__created_at"],
            },
        ),
        migrations.AddField(
            model_name="contestant",
            name="entrant",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="contestants",
                to="tourneys.entrant",
            ),
        ),
        migrations.AddField(
            model_name="contest",
            name="champion",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="tourneys.entrant",
            ),
        ),
        migrations.CreateModel(
            name="Joust",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("has_pass_limit", models.BooleanField(default=True)),
                ("shield_hurts", models.BooleanField(default=False)),
                ("narrator_chooses", models.BooleanField(default=False)),
                (
                    "contest",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="joust",
                        to="tourneys.contest",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Meeting",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("number", models.PositiveSmallIntegerField()),
                ("place", models.PositiveSmallIntegerField(default=0)),
                ("ready", models.JSONField(default=dict)),
                ("outcomes", models.JSONField(null=True)),
                (
                    "lines",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(), default=list, size=None
                    ),
                ),
                (
                    "bout",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="meetings",
                        to="tourneys.bout",
                    ),
                ),
                (
                    "contest",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="meetings",
                        to="tourneys.contest",
                    ),
                ),
                (
                    "first",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="tourneys.contestant",
                    ),
                ),
                (
                    "second",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="tourneys.contestant",
                    ),
                ),
            ],
            options={
                "ordering": ["number", "place"],
            },
        ),
        migrations.CreateModel(
            name="MeleeScene",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("is_open", models.BooleanField(default=True)),
                (
                    "contest",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="scenes",
                        to="tourneys.contest",
                    ),
                ),
                (
                    "scene",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="scenes.scene",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Ransom",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                (
                    "items",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(), size=None
                    ),
                ),
                ("what", models.TextField()),
                (
                    "taken",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(), default=list, size=None
                    ),
                ),
                ("price", models.PositiveBigIntegerField()),
                (
                    "outcome",
                    models.CharField(
                        choices=[
                            ("owed", "Owed"),
                            ("paid", "Paid"),
                            ("taken", "Handed over"),
                            ("bought-back", "Bought back"),
                            ("waived", "Waived"),
                        ],
                        default="owed",
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "contest",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="ransoms",
                        to="tourneys.contest",
                    ),
                ),
                (
                    "loser",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="tourneys.entrant",
                    ),
                ),
                (
                    "victor",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="tourneys.entrant",
                    ),
                ),
            ],
            options={
                "ordering": ["created_at"],
            },
        ),
        migrations.CreateModel(
            name="Tourney",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=80)),
                ("size", models.CharField()),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "stage",
                    models.CharField(
                        choices=[
                            ("waiting", "Not started"),
                            ("under-way", "Under Way"),
                            ("ended", "Ended"),
                        ],
                        default="waiting",
                    ),
                ),
                ("has_ransoms", models.BooleanField(default=True)),
                (
                    "attracting",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.call",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="tourneys",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "host",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.subject",
                    ),
                ),
                (
                    "start",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.event",
                    ),
                ),
            ],
            options={
                "ordering": ["created_at"],
            },
        ),
        migrations.AddField(
            model_name="entrant",
            name="tourney",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="entrants",
                to="tourneys.tourney",
            ),
        ),
        migrations.AddField(
            model_name="contest",
            name="tourney",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="contests",
                to="tourneys.tourney",
            ),
        ),
        migrations.CreateModel(
            name="BoutPass",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("number", models.PositiveSmallIntegerField()),
                ("so_far", models.JSONField()),
                (
                    "bout",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="passes",
                        to="tourneys.bout",
                    ),
                ),
                (
                    "start",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.event",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("bout", "number"), name="passes_in_order")
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="bout",
            constraint=models.UniqueConstraint(
                fields=("contest", "round", "place"), name="one_bout_a_place"
            ),
        ),
        migrations.AddConstraint(
            model_name="contestant",
            constraint=models.UniqueConstraint(fields=("contest", "entrant"), name="competes_once"),
        ),
        migrations.AddConstraint(
            model_name="meeting",
            constraint=models.UniqueConstraint(fields=("bout", "number"), name="meet_in_order"),
        ),
        migrations.AddConstraint(
            model_name="entrant",
            constraint=models.UniqueConstraint(fields=("tourney", "subject"), name="enters_once"),
        ),
    ]
