import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("families", "0001_initial"), ("journal", "0002_pages_for_subjects")]

    operations = [
        migrations.AddField(
            model_name="page",
            name="person",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="page",
                to="families.person",
            ),
        ),
        migrations.AddField(
            model_name="page",
            name="made_for",
            field=models.UUIDField(null=True, unique=True),
        ),
        migrations.AddField(
            model_name="page",
            name="same_as",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="journal.page",
            ),
        ),
    ]
