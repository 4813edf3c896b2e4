import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0011_visibility"),
    ]

    operations = [
        migrations.AddField(
            model_name="subject",
            name="companion_of",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="companions",
                to="campaigns.subject",
            ),
        ),
    ]
