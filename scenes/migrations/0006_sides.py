import uuid

from django.db import migrations, models

COLOURS = ["blue", "red", "green", "gold", "purple", "teal"]


class Migration(migrations.Migration):
    dependencies = [("scenes", "0005_scenes_in_the_log")]

    operations = [
        migrations.CreateModel(
            "Side",
            [
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("scene", models.ForeignKey("scenes.Scene", models.PROTECT, related_name="sides")),
                ("place", models.PositiveIntegerField()),
                ("name", models.CharField(default="", max_length=40)),
                ("colour", models.CharField(choices=[(each, each.title()) for each in COLOURS])),
                ("is_shown", models.BooleanField(default=False)),
            ],
            options={
                "ordering": ["place"],
                "constraints": [
                    models.UniqueConstraint(fields=["scene", "colour"], name="one_side_a_colour"),
                    models.CheckConstraint(
                        condition=models.Q(colour__in=COLOURS), name="known_colour_of_side"
                    ),
                ],
            },
        ),
        migrations.AddField(
            "participant",
            "side",
            models.ForeignKey("scenes.Side", models.PROTECT, null=True, related_name="members"),
        ),
    ]
