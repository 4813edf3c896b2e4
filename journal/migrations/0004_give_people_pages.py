"""Everyone on the family tree who has no sheet has a page: one written about them, or a new one."""

from collections import defaultdict
from typing import Any

from django.db import migrations

BATCH = 1000


def give_pages(apps: Any, schema_editor: Any) -> None:
    page_model, part_model = apps.get_model("journal", "Page"), apps.get_model("journal", "Part")
    link_model = apps.get_model("journal", "Link")
    people, written = defaultdict(list), defaultdict(list)
    for each in apps.get_model("families", "Person").objects.filter(sheet=None, page=None):
        people[each.campaign_id, each.name.casefold(), not each.is_hidden].append(each)
    for each in page_model.objects.filter(
        kind="person", subject=None, person=None, author=None, is_deleted=False
    ):
        written[each.campaign_id, each.title.casefold(), each.is_public].append(each)
    new = []
    for key, alike in people.items():
        # Only where nobody will read more or less than before, and no other could be meant.
        if len(alike) == len(written[key]) == 1:
            _adopt(written[key][0], alike[0])
        else:
            new += [_page(page_model, each) for each in alike]
    page_model.objects.bulk_create(new, batch_size=BATCH)
    parts = (part_model(page=each, is_secret=False, is_public=True) for each in new)
    part_model.objects.bulk_create(parts, batch_size=BATCH)
    for page in new:
        named = link_model.objects.filter(campaign=page.campaign_id, name__iexact=page.title)
        # A player's guess at a hidden name, or a name behind other words, leads nowhere new.
        for link in named.filter(has_words=False):
            if page.is_public or not link.writer_id:
                link.pages.append(page.pk)
                link.save(update_fields=["pages"])


def _adopt(page: Any, person: Any) -> None:
    page.person, page.made_for, page.title = person, person.pk, person.name
    page.save()
    person.portrait_id = page.picture_id
    person.save(update_fields=["portrait"])


def _page(model: Any, person: Any) -> Any:
    return model(
        pk=person.pk,
        campaign_id=person.campaign_id,
        kind="person",
        title=person.name,
        is_public=not person.is_hidden,
        person=person,
        made_for=person.pk,
    )


class Migration(migrations.Migration):
    dependencies = [
        ("houses", "0009_every_position_has_a_person"),
        ("journal", "0003_pages_of_people"),
        ("knights", "0009_families_onto_the_tree"),
    ]

    operations = [migrations.RunPython(give_pages, migrations.RunPython.noop)]
