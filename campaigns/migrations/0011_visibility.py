"""What was visible is open, and what was hidden stays hidden, in the ledger too."""

from django.db import migrations, models

CHOICES = [("hidden", "Hidden"), ("known", "Known"), ("open", "Open")]

# The column changes in place: a table with pending checks on its rows could not be altered.
TO_VISIBILITY = """
ALTER TABLE campaigns_subject RENAME is_hidden TO visibility;
ALTER TABLE campaigns_subject ALTER visibility TYPE varchar
    USING CASE WHEN visibility THEN 'hidden' ELSE 'open' END;
"""
TO_IS_HIDDEN = """
ALTER TABLE campaigns_subject ALTER visibility TYPE boolean USING visibility <> 'open';
ALTER TABLE campaigns_subject RENAME visibility TO is_hidden;
"""
LEDGER_TO_VISIBILITY = """
UPDATE campaigns_change SET key = 'visibility',
    before = to_jsonb(CASE WHEN before = 'true' THEN 'hidden' ELSE 'open' END),
    after = to_jsonb(CASE WHEN after = 'true' THEN 'hidden' ELSE 'open' END)
WHERE row_kind = 'subject' AND key = 'is_hidden';
"""
LEDGER_TO_IS_HIDDEN = """
UPDATE campaigns_change SET key = 'is_hidden',
    before = to_jsonb(before <> '"open"'), after = to_jsonb(after <> '"open"')
WHERE row_kind = 'subject' AND key = 'visibility';
"""


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0010_tints")]

    operations = [
        migrations.RunSQL(
            TO_VISIBILITY,
            TO_IS_HIDDEN,
            state_operations=[
                migrations.RemoveField("subject", "is_hidden"),
                migrations.AddField(
                    "subject", "visibility", models.CharField(choices=CHOICES, default="open")
                ),
            ],
        ),
        migrations.AddConstraint(
            "subject",
            models.CheckConstraint(
                condition=models.Q(visibility__in=["hidden", "known", "open"]),
                name="valid_visibility",
            ),
        ),
        migrations.RunSQL(LEDGER_TO_VISIBILITY, LEDGER_TO_IS_HIDDEN),
    ]
