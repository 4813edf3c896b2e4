from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("characters", "0009_horses_and_beasts")]

    operations = [
        migrations.AddField("character", name, models.CharField(db_default="", default=""))
        for name in ("aged_to", "age_declined")
    ]
