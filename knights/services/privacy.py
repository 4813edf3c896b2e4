"""Keeping what a private passion roll did out of what others see."""

from dataclasses import replace

from django.db.models import Q, Subquery
from django.db.models.functions import Coalesce

from campaigns.models import Audience, Change
from dice.core.d20 import D20
from dice.core.tests import Line
from knights.events import D20Rolled, WinterStep
from knights.models import Knight
from rules.pendragon.sheet import Affliction, Sheet


def as_known(knight: Knight, sheet: Sheet) -> Sheet:
    """The sheet without the inspiration or disheartening that only a private roll tells of."""
    if sheet.affliction == Affliction.DISHEARTENED and _is_private(knight, "affliction"):
        sheet = replace(sheet, affliction="")
    if sheet.inspiration and _is_private(knight, "inspiration"):
        sheet = replace(sheet, inspiration=None)
    return sheet


def with_known_passions(knight: Knight, sheet: Sheet) -> Sheet:
    """Without a point that a private roll won or lost, until the log shows the true value."""
    log, passions = knight.events.in_force(), dict(sheet.passions)
    public = log.filter(audience=Audience.PUBLIC)
    # A winter's experience and Glory give the values of passions.
    winter = Subquery(public.filter(kind=WinterStep.kind).values("number")[:1])
    private = log.filter(kind=D20Rolled.kind, number__gt=Coalesce(winter, 0))
    for roll in private.exclude(audience=Audience.PUBLIC).exclude(changes=[]):
        for line in roll.change_lines:
            if not line.key.startswith("passion:"):
                continue
            shown = Q(details__stat=line.key) | Q(changes__contains=[{"key": line.key}])
            if not public.filter(shown, number__gt=roll.number).exists():
                passions[line.what] -= line.after - line.before
    return replace(sheet, passions=passions)


def without_reasons(test: D20, known: D20) -> D20:
    """The same value, with each line that `known` lacks shown as a plain modifier."""
    lines = (each if each in known.lines else Line(each.amount, "modifier") for each in test.lines)
    return replace(test, lines=tuple(lines))


def _is_private(knight: Knight, key: str) -> bool:
    """Whether the latest roll that changed this value, by its key in the ledger, was private."""
    changes = Change.objects.in_force().filter(row_id=str(knight.pk), key=key)
    rolls = knight.events.in_force().filter(kind=D20Rolled.kind)
    cause = rolls.filter(action__in=changes.values("action")).first()
    return bool(cause and cause.audience != Audience.PUBLIC)
