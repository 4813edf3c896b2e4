import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("knights", "0006_gear_foes_and_healing")]

    operations = [
        migrations.AddField("belonging", "age", models.PositiveIntegerField(null=True)),
        migrations.AddField("knight", "other_income", models.PositiveIntegerField(default=0)),
        migrations.AddField("knight", "is_supported", models.BooleanField(default=True)),
        migrations.CreateModel(
            name="Manor",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("land_id", models.UUIDField(default=uuid.uuid4)),
                ("name", models.CharField(max_length=80)),
                ("note", models.CharField(default="", max_length=200)),
                ("income", models.PositiveIntegerField(null=True)),
                ("gained_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "knight",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="manors",
                        to="knights.knight",
                    ),
                ),
            ],
            options={
                "ordering": ["gained_at"],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("name", ""), _negated=True), name="manor_has_a_name"
                    )
                ],
            },
        ),
    ]
