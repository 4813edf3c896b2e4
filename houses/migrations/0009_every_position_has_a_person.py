from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("houses", "0008_households_onto_the_tree")]

    operations = [
        migrations.RemoveField("position", "character"),
        migrations.AlterField(
            "position",
            "person",
            models.OneToOneField("families.person", models.PROTECT, related_name="position"),
        ),
    ]
