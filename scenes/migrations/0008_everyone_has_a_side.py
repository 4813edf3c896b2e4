from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("scenes", "0007_fill_sides")]

    operations = [
        migrations.AlterField(
            "participant",
            "side",
            models.ForeignKey("scenes.Side", models.PROTECT, related_name="members"),
        ),
        migrations.RemoveField("participant", "has_changed_sides"),
    ]
