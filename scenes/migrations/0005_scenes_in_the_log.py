"""Files old events under their scenes. Only their sentences say where one began."""

from typing import Any

from django.db import migrations
from django.db.models import Q

from campaigns.migrations._version_1 import Log, rewriting

START = r" begins, between .*\. Roll initiative\.$"
TURN = (
    r"^(Round|Exchange) \d+(: it is .*’s turn| waits for initiative)\.$|^The order is "
    r"|^The (fight|intrigue) is decided\.$"
    r"| (is still in the (fight|intrigue)|has rolled initiative|takes a place in the order)\.$"
)
IN_A_SCENE = ("scene", "test", "roll", "harm", "destiny", "note")


def rewrite(log: Log) -> None:
    for start in log.events.filter(kind="scene", text__regex=START).order_by("number"):
        _file(start, log.events.filter(campaign=start.campaign_id, number__gte=start.number))
    # `migrate` writes these again, with the scene's name.
    log.apps.get_model("campaigns", "SearchText").objects.exclude(event__scene=None).delete()


def _file(start: Any, since: Any) -> None:
    # Any time that passed ended it. An ending that was undone did not.
    ends = Q(kind__in=["time", "month"], undone_by=None) | Q(undoes=start)
    ends |= Q(kind="scene", text__regex=START, number__gt=start.number)
    end = since.filter(ends).order_by("number").first()
    during = Q(number__lt=end.number) if end else Q()
    if end and end.kind in ("time", "month"):
        during |= Q(action=end.action, kind="harm")
        since.filter(pk=end.pk).update(**_of(start), scene_part="end")
    lines = since.filter(during, kind__in=IN_A_SCENE)
    lines.update(**_of(start))
    lines.filter(kind="scene", text__contains=" defeats ").update(scene_part="result")
    lines.filter(kind="scene", text__regex=TURN).update(scene_part="turn")
    lines.filter(pk=start.pk).update(scene_part="start")


def _of(start: Any) -> dict[str, Any]:
    return {"scene": start, "scene_name": start.text.partition(" begins, between ")[0]}


class Migration(migrations.Migration):
    dependencies = [("scenes", "0004_drop_steps"), ("campaigns", "0008_scenes_in_the_log")]

    operations = [rewriting(rewrite)]
