"""Fills the new columns and rows, and lets what happened in an open scene be undone."""

from typing import Any

from django.db import migrations

from campaigns.migrations._version_1 import Log, rewriting
from scenes.migrations._open_scene import OpenScene, row_id

BLOW_COLUMNS = {"arm": "attack", "own_blood": "self_damage", "foe": "foe_id"} | {
    name: name for name in ("technique", "is_vicious", "mishap", "make")
}


def rewrite(log: Log) -> None:
    _fill_participants(log.apps)
    _fill_blows(log.apps)
    # Version 1 left "hits" and "defeats" standing when it undid what they told of.
    rest = log.events.exclude(kind="scene").filter(undone_by=None, undoes=None)
    lines = log.events.filter(kind="scene", can_be_undone=True)
    lines.exclude(action__in=rest.values("action")).update(can_be_undone=False)
    for scene in log.apps.get_model("scenes", "Scene").objects.filter(is_open=True):
        OpenScene(log, scene).run()


def _fill_participants(apps: Any) -> None:
    holds, readings = (apps.get_model("scenes", name).objects for name in ("Hold", "Reading"))
    for each in apps.get_model("scenes", "Participant").objects.iterator():
        each.is_defeated = each.is_out and bool(each.victor_id)
        each.victor_id = each.victor_id if each.is_defeated else None
        each.expiring, each.moves_made = sorted({*each.expiring}), sorted({*each.moves_made})
        each.save()
        for key, attack in each.held_by.items():
            kind, _, holder = key.partition(":")
            pk = row_id(f"{each.pk} held_by {key}")
            holds.create(pk=pk, holder_id=holder, target=each, kind=kind, attack=attack)
        for target in {*each.has_read}:
            readings.create(
                pk=row_id(f"{each.pk} has_read {target}"), reader=each, target_id=target
            )


def _fill_blows(apps: Any) -> None:
    for blow in apps.get_model("scenes", "Blow").objects.iterator():
        for key in BLOW_COLUMNS.keys() & blow.details.keys():
            setattr(blow, BLOW_COLUMNS[key], blow.details[key])
        blow.save()


class Migration(migrations.Migration):
    dependencies = [("scenes", "0002_holds_and_readings"), ("characters", "0006_typed_rolls")]

    operations = [rewriting(rewrite)]
