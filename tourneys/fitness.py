"""Who can take no further part in an event."""

from collections.abc import Sequence

from characters.models import SHEET_ROWS, Character
from rules.sifrp.combat import harm
from rules.store import rulebook
from tourneys.models import Contestant


def gone(contestants: Sequence[Contestant]) -> dict[Contestant, str]:
    """Those who have left play or died of their wounds, each with why, as a sentence."""
    keys = [each.subject.pk for each in contestants]
    wounded = Character.objects.filter(pk__in=keys, wounds__gt=0).select_related("campaign")
    dead = {
        each.pk
        for each in wounded.prefetch_related(*SHEET_ROWS)
        if harm.is_dead(each.sheet(rulebook(each.campaign)))
    }
    return {
        each: f"{each} is {'dead' if each.subject.in_play else 'not in play'}."
        for each in contestants
        if each.subject.pk in dead or not each.subject.in_play
    }
