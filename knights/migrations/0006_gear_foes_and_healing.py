from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("knights", "0005_arms"),
    ]

    operations = [
        migrations.AddField("belonging", "counts_as", models.CharField(default="")),
        migrations.AddField("knight", "as_foe", models.JSONField(default=dict)),
        migrations.AddField("knight", "chirurgery_roll", models.CharField(default="")),
        migrations.AddField("knight", "has_passed_out", models.BooleanField(default=False)),
        migrations.AddField("knight", "needs_chirurgery", models.BooleanField(default=False)),
        migrations.AddField("knight", "weeks_tended", models.PositiveIntegerField(default=0)),
        migrations.AddField("wound", "can_be_aided", models.BooleanField(default=True)),
        migrations.AddField("wound", "day", models.IntegerField(null=True)),
        migrations.AddField("wound", "is_mortal", models.BooleanField(default=False)),
    ]
