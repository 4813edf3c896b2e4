from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("knights", "0004_remove_number_columns"),
    ]

    operations = [
        migrations.AddField(
            model_name="knight",
            name="arms",
            field=models.JSONField(default=dict),
        ),
    ]
