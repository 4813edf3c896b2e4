"""Undoing as the Narrator does it: from the event's page, with all that the page lists."""

import re

from campaigns.ledger.rows import ROW_KINDS
from campaigns.undo.plans import UndoPlan
from characters.models import Language, Rank
from houses.models.holdings import Investment


def undo(table, event, **more):
    """Returns the lines of the later actions that had to go too."""
    before = table.last_event.number
    given = {"reason": "A mistake", "seen_plan": UndoPlan.of(event).version} | more
    answer = table.nora.post("undo-event", event, **given)
    if answer.status_code == 422:  # Only trying it tells of some dependants.
        also = re.findall(r"also=([\w-]+)", answer.content.decode())
        given |= {"also": also, "seen_plan": UndoPlan.of(event, also).version}
        table.nora.does("undo-event", event, **given)
    crossed_out = table.campaign.events.filter(number__gt=before).order_by("-number")
    assert event in [each.undoes for each in crossed_out]
    return [each.undoes.text for each in crossed_out if each.undoes.action != event.action]


def every_row():
    """All that play can change."""
    tracked = {
        name: {row.pk: kind.read(row) for row in kind.model.objects.all()}
        for name, kind in ROW_KINDS.items()
    }
    parts = {
        "ranks": Rank.objects.values_list("character", "entry", "value", "gained"),
        "languages": Language.objects.values_list("character", "name", "value", "gained"),
        "investments": Investment.objects.values_list("holding", "resource", "points"),
    }
    return tracked | {name: set(rows) for name, rows in parts.items()}
