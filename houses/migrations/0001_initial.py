import django.db.models.deletion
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
                ("defense", models.PositiveIntegerField(default=0)),
                ("influence", models.PositiveIntegerField(default=0)),
                ("lands", models.PositiveIntegerField(default=0)),
                ("law", models.PositiveIntegerField(default=0)),
                ("population", models.PositiveIntegerField(default=0)),
                ("power", models.PositiveIntegerField(default=0)),
                ("wealth", models.PositiveIntegerField(default=0)),
                ("acting_steward", models.CharField(default="", max_length=80)),
                ("acting_status", models.PositiveSmallIntegerField(default=2)),
                ("acting_stewardship", models.PositiveSmallIntegerField(default=0)),
                (
                    "unsettled",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.event",
                    ),
                ),
            ],
            bases=("campaigns.subject",),
        ),
    ]
