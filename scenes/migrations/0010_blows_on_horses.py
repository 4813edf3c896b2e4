from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scenes", "0009_dispositions"),
    ]

    operations = [
        migrations.AddField(
            model_name="blow",
            name="horse",
            field=models.CharField(default=""),
        ),
    ]
