import django.contrib.postgres.indexes
import django.contrib.postgres.search
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    """The new table is filled in after `migrate`, by `campaigns.search_text`."""

    dependencies = [("campaigns", "0002_reply")]

    operations = [
        migrations.RemoveIndex(model_name="event", name="events_by_words"),
        migrations.RemoveField(model_name="event", name="words"),
        migrations.CreateModel(
            name="SearchText",
            fields=[
                (
                    "event",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="campaigns.event",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                ("number", models.PositiveBigIntegerField()),
                ("text", models.TextField()),
                ("pieces", django.contrib.postgres.search.SearchVectorField()),
            ],
            options={
                "indexes": [
                    django.contrib.postgres.indexes.GinIndex(
                        fields=["pieces"], name="search_texts_by_pieces"
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("campaign", "number"), name="search_texts_in_order"
                    )
                ],
            },
        ),
    ]
