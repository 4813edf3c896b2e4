"""Drafts that are ready for the Narrator."""

from config.demo import logres
from tests.loaded_dice import always


def finished(table, face=3, recipe=logres.KNIGHT):
    return logres.draft(recipe, table.ada.seat, always(face))


def submitted(table, draft):
    table.ada.does("submit", draft)
    draft.refresh_from_db()
    return draft.requests.last()
