from typing import Any

from django.db import migrations


def mark(apps: Any, schema_editor: Any) -> None:
    apps.get_model("scenes", "Participant").objects.exclude(victor=None).update(is_defeated=True)


class Migration(migrations.Migration):
    dependencies = [("scenes", "0002_targets_and_sides")]
    operations = [migrations.RunPython(mark, migrations.RunPython.noop)]
