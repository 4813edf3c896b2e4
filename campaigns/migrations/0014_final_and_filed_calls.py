from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0013_unlisted_and_opposed")]

    operations = [
        migrations.AddField(
            model_name="call",
            name="is_final",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="call",
            name="filed_under",
            field=models.ForeignKey(
                null=True, on_delete=models.PROTECT, related_name="+", to="campaigns.event"
            ),
        ),
    ]
