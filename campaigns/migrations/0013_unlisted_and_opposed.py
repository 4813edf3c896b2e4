from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0012_companions")]

    operations = [
        migrations.AddField(
            model_name="subject",
            name="is_unlisted",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="call",
            name="is_opposed",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]
