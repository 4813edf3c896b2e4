"""The people whom the households' upgrade made for sheets get what only a character knows."""

from typing import Any

from django.db import migrations


def fill(apps: Any, schema_editor: Any) -> None:
    people = apps.get_model("families", "Person").objects
    for each in apps.get_model("characters", "Character").objects.exclude(person=None):
        people.filter(sheet=each.pk).update(
            sex=each.sex if each.sex in ("female", "male") else "",
            house=each.birth_house_id or each.house_id,
        )


class Migration(migrations.Migration):
    dependencies = [("characters", "0010_aging"), ("houses", "0009_every_position_has_a_person")]

    operations = [migrations.RunPython(fill)]
