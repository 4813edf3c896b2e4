from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("characters", "0009_horses_and_beasts")]

    operations = [
        migrations.AddField("character", "aged_to", models.CharField(db_default="", default="")),
        migrations.AddField(
            "character", "age_declined", models.CharField(db_default="", default="")
        ),
        migrations.AddField("character", "born_in_draft", models.IntegerField(null=True)),
    ]
