import uuid

import django.contrib.postgres.fields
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
            name="Knight",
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
                ("role", models.CharField(default="knight")),
                ("gender", models.CharField(default="", max_length=40)),
                ("culture", models.CharField(default="cymric")),
                ("religion", models.CharField(default="british-christian")),
                ("homeland", models.CharField(default="logres")),
                ("features", models.JSONField(default=list)),
                ("description", models.TextField(default="")),
                ("notes", models.TextField(default="")),
                (
                    "picks",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(), default=list, size=None
                    ),
                ),
                ("attributes", models.JSONField(default=dict)),
                ("traits", models.JSONField(default=dict)),
                ("skills", models.JSONField(default=dict)),
                ("passions", models.JSONField(default=dict)),
                ("age", models.PositiveIntegerField(default=21)),
                ("glory", models.PositiveIntegerField(default=0)),
                ("money", models.PositiveBigIntegerField(default=0)),
                (
                    "checks",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(), default=list, size=None
                    ),
                ),
                ("inspiration", models.JSONField(default=dict)),
                ("affliction", models.CharField(default="")),
                ("has_rerolled", models.BooleanField(default=False)),
                (
                    "father",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="heirs",
                        to="knights.knight",
                    ),
                ),
            ],
            options={
                "ordering": ["created_at"],
            },
            bases=("campaigns.subject",),
        ),
        migrations.CreateModel(
            name="Creation",
            fields=[
                (
                    "knight",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="creation",
                        serialize=False,
                        to="knights.knight",
                    ),
                ),
                ("notes", models.JSONField(default=dict)),
            ],
        ),
        migrations.CreateModel(
            name="Belonging",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("spouse", "Spouse"),
                            ("child", "Child"),
                            ("squire", "Squire"),
                            ("horse", "Horse"),
                            ("armor", "Armor"),
                            ("shield", "Shield"),
                            ("gear", "Gear"),
                        ]
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("note", models.CharField(default="", max_length=200)),
                ("quantity", models.PositiveIntegerField(default=1)),
                ("number", models.PositiveIntegerField(null=True)),
                ("gained_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "knight",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="belongings",
                        to="knights.knight",
                    ),
                ),
            ],
            options={
                "ordering": ["gained_at"],
            },
        ),
        migrations.CreateModel(
            name="Wound",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("dealt", models.PositiveIntegerField()),
                ("left", models.PositiveIntegerField()),
                ("cause", models.CharField(default="", max_length=80)),
                ("taken_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "knight",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="wounds",
                        to="knights.knight",
                    ),
                ),
            ],
            options={
                "ordering": ["taken_at"],
            },
        ),
    ]
