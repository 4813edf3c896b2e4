from campaigns.services import archive
from characters.services.narrator import rewards
from tests.seats import NARRATOR, SEATED, action, page, the
from tests.table import KNIGHT


def an_award(stage):
    rewards.award([stage.knight], xp=5, glory=0, pennies=0, reason="", by=stage.nora.seat)
    return stage.last_event


def archived(stage):
    character = stage.character(KNIGHT)
    archive.archive(character, by=stage.nora.seat)
    return character


FILTERS = {"q": "Aldo", "character": the("knight"), "house": the("house"), "kind": "rolls"}
FILTERS |= {"person": the("ada.seat"), "year": 298, "month": 1, "offset": 60}
FILTERS |= {"since": "2020-01-01", "until": "2100-01-01"}

URLS = {
    "log-markdown": page(SEATED, **FILTERS),
    "log-scene": page(SEATED, scene=an_award, event=an_award),
    "log-csv": page(SEATED),
    "event": page(SEATED, an_award),
    "undo-event": action(NARRATOR, an_award, reason="A slip", alone=""),
    "archive": page(SEATED),
    "archive-subject": action(NARRATOR, subject=the("knight"), reason="Abroad"),
    "restore-subject": action(NARRATOR, archived),
    "archive-campaign": action(NARRATOR),
    # The stage's campaign is in play, so there is nothing to restore.
    "restore-campaign": action(NARRATOR | {"nora": 422}),
}
