from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("characters", "0007_typed_gear_and_gifts")]

    operations = [migrations.AddField("character", "archetype", models.CharField(default=""))]
