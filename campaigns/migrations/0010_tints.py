"""Deals out the twelve colours in each campaign, to the living party first."""

from django.db import migrations

DEAL = """
UPDATE campaigns_subject SET tint = dealt.tint FROM (
    SELECT id, (row_number() OVER (
        PARTITION BY campaign_id
        ORDER BY state NOT IN ('draft', 'submitted', 'approved'), player_id IS NULL, is_hidden,
            created_at
    ) - 1) % 12 AS tint
    FROM campaigns_subject WHERE NOT is_shared
) dealt WHERE dealt.id = campaigns_subject.id
"""


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0009_pictures")]

    operations = [migrations.RunSQL(DEAL, migrations.RunSQL.noop)]
