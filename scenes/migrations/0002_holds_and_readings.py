import uuid

from django.db import migrations, models
from django.db.models import PROTECT


def participant(
    related_name: str = "+", *, null: bool = False
) -> "models.ForeignKey[models.Model]":
    return models.ForeignKey("scenes.participant", PROTECT, null=null, related_name=related_name)


class Migration(migrations.Migration):
    dependencies = [("scenes", "0001_initial")]

    operations = [
        migrations.RenameField("participant", "boons", "granted"),
        migrations.AddField("participant", "has_changed_sides", models.BooleanField(default=False)),
        migrations.AddField("participant", "is_defeated", models.BooleanField(default=False)),
        migrations.AddField("participant", "target", participant(null=True)),
        migrations.RenameField("blow", "marks", "inflicted"),
        migrations.AddField("blow", "technique", models.CharField(default="")),
        migrations.AddField("blow", "attack", models.CharField(default="")),
        migrations.AddField("blow", "is_vicious", models.BooleanField(default=False)),
        migrations.AddField("blow", "mishap", models.CharField(default="")),
        migrations.AddField("blow", "foe", participant(null=True)),
        migrations.AddField("blow", "make", models.CharField(default="")),
        migrations.AddField("blow", "self_damage", models.PositiveIntegerField(default=0)),
        migrations.CreateModel(
            "Hold",
            [
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("holder", participant("holds")),
                ("target", participant()),
                ("kind", models.CharField()),
                ("attack", models.CharField()),
            ],
            options={"ordering": ["target__character__created_at", "kind"]},
        ),
        migrations.CreateModel(
            "Reading",
            [
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("reader", participant("readings")),
                ("target", participant()),
            ],
        ),
    ]
