from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("knights", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="knight", name="directed_traits", field=models.JSONField(default=list)
        ),
    ]
