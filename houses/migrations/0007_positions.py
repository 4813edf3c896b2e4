import uuid

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("families", "0001_initial"), ("houses", "0006_member_label")]

    operations = [
        migrations.RenameModel("Person", "Position"),
        migrations.RenameField("position", "name", "listed_as"),
        migrations.AlterField("position", "listed_as", models.CharField(default="", max_length=80)),
        migrations.AlterField(
            "position",
            "house",
            models.ForeignKey("houses.house", models.PROTECT, related_name="positions"),
        ),
        migrations.AddField(
            "position",
            "person",
            models.OneToOneField(
                "families.person", models.PROTECT, null=True, related_name="position"
            ),
        ),
        migrations.AddField("house", "succession", models.CharField(db_default="", default="")),
        migrations.CreateModel(
            "LinePlace",
            [
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("place", models.PositiveSmallIntegerField(null=True)),
                ("reason", models.CharField(default="", max_length=80)),
                (
                    "house",
                    models.ForeignKey("houses.house", models.PROTECT, related_name="line_places"),
                ),
                ("person", models.ForeignKey("families.person", models.PROTECT, related_name="+")),
            ],
            options={
                "ordering": ["place"],
                "constraints": [
                    models.UniqueConstraint(fields=("house", "person"), name="one_place_in_a_line")
                ],
            },
        ),
    ]
