"""A recap as it was drafted, among secrets, and recaps whose endings were undone."""

from campaigns import kinds
from campaigns.models import State, Visibility
from campaigns.services import cast
from characters.services.narrator import leaving_play
from journal.sessions import playing
from journal.sessions.reading import recap_of
from knights.services import narrating
from tests.journal.session_helpers import draft, end
from tests.journal.text_helpers import new_page, rename

CANARIES = {
    "the recap of an undone ending": "Mugwort",
    "a spoiler removed from a recap": "Rampion",
    "the later name of a page that a recap links to": "Spikenard",
}


def hide(stage):
    nora = stage.nora.seat
    game = kinds.CASTS[stage.campaign.game]
    [npc] = game.create_from_template(next(iter(game.templates(nora))), "Pennyroyal", 1, by=nora)
    cast.set_visibility(npc, Visibility.OPEN, by=nora)
    (leaving_play if stage.campaign.game == "sifrp" else narrating).leave(
        npc, State.DEAD, "", by=nora
    )
    cast.hide(npc, by=nora)

    rider = new_page(stage.nora, "The Rider")
    recap = f"{draft(stage)}\n\nWe met [[The Rider]]."
    playing.undo_mark(end(stage, f"{recap} Rampion").ending, by=nora)
    first = end(stage, recap)
    rename(rider, "Spikenard")
    undone = end(stage, "A whisper: Mugwort")
    playing.undo_mark(undone.ending, by=nora)
    text = recap_of(first)
    return [
        ("campaign", (), {}),
        ("journal-sessions", (), {}),
        *(("journal-session", (each.number,), {}) for each in (first, undone)),
        *(("journal-page", (each.recap_id,), {}) for each in (first, undone)),
        ("journal-history", (text,), {}),
        *(("journal-version", (text, each), {}) for each in text.versions.all()),
        ("journal-session-ending", (undone.number,), {}),
        *((name, (), {"session": first.number}) for name in ("log", "log-markdown", "log-csv")),
    ]
