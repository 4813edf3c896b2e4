"""Waivers get amounts, replies get a reader, and accounts fold further and can be deleted.

The amounts themselves are filled in by `config/waiver_amounts.py`, once the catalog is loaded.
"""

from collections import Counter
from typing import Any

from django.db import migrations, models
from django.db.models import F, OuterRef, Subquery
from django.db.models.functions import Coalesce, JSONObject

from campaigns.models.accounts import folded_name


def fold_names(apps: Any, schema_editor: Any) -> None:
    """Accounts that now fold alike stay as they are stored, so that each still signs in."""
    accounts = list(apps.get_model("campaigns", "Account").objects.all())
    alike = Counter(folded_name(each.name) for each in accounts)
    for account in accounts:
        if alike[folded := folded_name(account.name)] == 1:
            account.folded = folded
            account.save(update_fields=["folded"])


def address_replies(apps: Any, schema_editor: Any) -> None:
    subjects = apps.get_model("campaigns", "Subject").objects
    player = Subquery(subjects.filter(pk=OuterRef("subject")).values("player"))
    answered = apps.get_model("campaigns", "Request").objects.exclude(answer="waiting")
    answered.filter(asked_by__role="player").update(reply_to=F("asked_by"))
    answered.filter(reply_to=None).update(reply_to=Coalesce(player, F("asked_by")))


def free_abandoned_entries(apps: Any, schema_editor: Any) -> None:
    subjects = apps.get_model("campaigns", "Subject").objects
    subjects.filter(state="abandoned", entry__isnull=False).update(entry=JSONObject(name="name"))


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0003_search_text")]

    operations = [
        migrations.AddField("waiver", "excess", models.PositiveIntegerField(null=True)),
        migrations.AddField("waiver", "total", models.IntegerField(default=0)),
        migrations.AddField(
            "account", "former_name", models.CharField(db_default="", default="", max_length=40)
        ),
        migrations.AddField(
            "request",
            "reply_to",
            models.ForeignKey("campaigns.seat", models.PROTECT, null=True, related_name="+"),
        ),
        # Checked at once: PostgreSQL builds no index on a table with checks still pending.
        migrations.RunSQL("SET CONSTRAINTS ALL IMMEDIATE", migrations.RunSQL.noop),
        migrations.RunPython(fold_names, migrations.RunPython.noop),
        migrations.RunPython(address_replies, migrations.RunPython.noop),
        migrations.RunPython(free_abandoned_entries, migrations.RunPython.noop),
    ]
