from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("knights", "0007_manors")]

    operations = [
        migrations.RenameField("knight", "father", "heir_of"),
        migrations.AddField("creation", "relation", models.CharField(default="child")),
        migrations.AlterField(
            "belonging",
            "kind",
            models.CharField(
                choices=[
                    ("squire", "Squire"),
                    ("horse", "Horse"),
                    ("armor", "Armor"),
                    ("shield", "Shield"),
                    ("gear", "Gear"),
                ]
            ),
        ),
    ]
