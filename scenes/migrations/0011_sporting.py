from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("scenes", "0010_blows_on_horses")]

    operations = [
        migrations.AddField(
            model_name="scene",
            name="is_sporting",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]
