from django.db import migrations
from django.db.models import CheckConstraint, Q, UniqueConstraint


class Migration(migrations.Migration):
    dependencies = [("scenes", "0003_steps_into_the_ledger")]

    operations = [
        migrations.DeleteModel("Step"),
        migrations.RemoveField("participant", "held_by"),
        migrations.RemoveField("participant", "has_read"),
        migrations.RemoveField("blow", "details"),
        migrations.AddConstraint(
            "scene",
            CheckConstraint(
                condition=Q(kind__in=["fight", "intrigue"]), name="known_kind_of_scene"
            ),
        ),
        migrations.AddConstraint(
            "participant",
            CheckConstraint(
                condition=Q(is_defeated=True, is_out=True) | Q(is_defeated=False, victor=None),
                name="the_defeated_are_out",
            ),
        ),
        migrations.AddConstraint(
            "hold", UniqueConstraint(fields=["holder", "target", "kind"], name="one_hold_of_a_kind")
        ),
        migrations.AddConstraint(
            "reading", UniqueConstraint(fields=["reader", "target"], name="read_once")
        ),
        migrations.AddConstraint(
            "blow",
            CheckConstraint(
                condition=Q(kind="damage")
                | Q(kind="Influence") & ~Q(technique="")
                | Q(kind="fumble", foe__isnull=False)
                | Q(kind="mishap") & ~Q(mishap=""),
                name="a_blow_has_what_its_kind_needs",
            ),
        ),
    ]
