"""A recap as it was drafted, among secrets, and a recap whose ending was undone."""

from journal.sessions import playing
from tests.journal.session_helpers import draft, end

CANARIES = {"the recap of an undone ending": "Mugwort"}


def hide(stage):
    first = end(stage, draft(stage))
    undone = end(stage, "A whisper: Mugwort")
    playing.undo_mark(undone.ending, by=stage.nora.seat)
    return [
        ("campaign", (), {}),
        ("journal-sessions", (), {}),
        *(("journal-session", (each.number,), {}) for each in (first, undone)),
        *(("journal-page", (each.recap_id,), {}) for each in (first, undone)),
        ("journal-session-ending", (undone.number,), {}),
        *((name, (), {"session": first.number}) for name in ("log", "log-markdown", "log-csv")),
    ]
