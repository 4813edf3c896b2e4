import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("characters", "0008_archetype"),
        ("rules", "0004_typed_events"),
    ]

    operations = [
        migrations.AddField(
            model_name="character",
            name="beast",
            field=models.CharField(default=""),
        ),
        migrations.AddField(
            model_name="item",
            name="damage",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="item",
            name="harmed_on",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="item",
            name="injuries",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="item",
            name="is_barding",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="item",
            name="is_cohort",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="item",
            name="worn_by",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="characters.item",
            ),
        ),
        migrations.AddField(
            model_name="item",
            name="wounds",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddConstraint(
            model_name="item",
            constraint=models.CheckConstraint(
                condition=models.Q(("is_barding", True), ("worn_by", None), _connector="OR"),
                name="a_horse_wears_only_barding",
            ),
        ),
    ]
