"""Every character and house has a page, with an empty public text."""

from typing import Any

from django.db import migrations

BATCH = 1000


def give_pages(apps: Any, schema_editor: Any) -> None:
    page_model, part_model = apps.get_model("journal", "Page"), apps.get_model("journal", "Part")
    subjects = apps.get_model("campaigns", "Subject").objects.filter(page=None)
    pages = [
        page_model(
            campaign_id=campaign,
            subject_id=pk,
            kind="house" if is_shared else "person",
            created_at=created_at,
        )
        for pk, campaign, is_shared, created_at in subjects.values_list(
            "pk", "campaign", "is_shared", "created_at"
        )
    ]
    page_model.objects.bulk_create(pages, batch_size=BATCH)
    parts = (
        part_model(page=each, is_secret=False, is_public=True, created_at=each.created_at)
        for each in pages
    )
    part_model.objects.bulk_create(parts, batch_size=BATCH)


class Migration(migrations.Migration):
    dependencies = [("journal", "0001_initial")]

    operations = [migrations.RunPython(give_pages, migrations.RunPython.noop)]
