from django.db import migrations, models
from django.db.models import Q

OLD = ("old_ranks", "old_languages", "old_bought_off", "old_states", "old_goals")


class Migration(migrations.Migration):
    dependencies = [("characters", "0003_fill_rank_rows")]

    operations = [
        *(migrations.RemoveField("character", name) for name in (*OLD, "advances", "state_counts")),
        migrations.RemoveField("heldquality", "slug"),
        migrations.RemoveField("item", "good"),
        migrations.AlterField(
            "heldquality",
            "entry",
            models.ForeignKey("rules.catalogentry", models.PROTECT, related_name="+"),
        ),
        migrations.AlterField("item", "given_name", models.CharField(default="")),
        migrations.AlterField(
            "item",
            "granted_by",
            models.ForeignKey(
                "characters.heldquality", models.PROTECT, null=True, related_name="+"
            ),
        ),
        migrations.AlterField(
            "character",
            "serves",
            models.OneToOneField(
                "characters.heldquality", models.PROTECT, null=True, related_name="cohort"
            ),
        ),
        migrations.AddConstraint(
            "heldquality",
            models.CheckConstraint(
                condition=Q(origin__in=["creation", "play", "imposed"]), name="known_quality_origin"
            ),
        ),
        migrations.AddConstraint(
            "item",
            models.CheckConstraint(
                condition=Q(entry__isnull=False) | ~Q(given_name=""), name="loot_has_a_name"
            ),
        ),
        migrations.AddConstraint(
            "item",
            models.CheckConstraint(
                condition=Q(place__in=["ready", "carried", "stored"]), name="known_place"
            ),
        ),
    ]
