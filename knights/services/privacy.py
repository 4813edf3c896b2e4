"""Keeping what a private passion roll did out of the rolls that others see."""

from dataclasses import replace

from campaigns.models import Audience
from dice.core.d20 import D20
from dice.core.tests import Line
from knights.models import Knight
from rules.pendragon.sheet import Affliction, Sheet


def as_known(knight: Knight, sheet: Sheet) -> Sheet:
    """The sheet without the inspiration or low spirits that only a private roll tells of."""
    if sheet.affliction == Affliction.DISHEARTENED and _is_private(
        knight, "Spirits", "disheartened"
    ):
        sheet = replace(sheet, affliction="")
    if sheet.inspiration and _is_private(knight, "Inspiration", "gained"):
        sheet = replace(sheet, inspiration=None)
    return sheet


def without_reasons(test: D20, known: D20) -> D20:
    """The same value, with each line that `known` lacks shown as a plain modifier."""
    lines = (each if each in known.lines else Line(each.amount, "modifier") for each in test.lines)
    return replace(test, lines=tuple(lines))


def _is_private(knight: Knight, what: str, shown: str) -> bool:
    cause = knight.events.filter(changes__contains=[{"what": what, "shown": shown}]).first()
    return bool(cause and cause.audience != Audience.PUBLIC)
