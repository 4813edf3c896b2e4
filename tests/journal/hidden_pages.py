"""Pages, secrets, notes and pictures that Ada must never hear of."""

from campaigns import kinds
from journal.pages import changing, creating, notes, revealing
from journal.text.pictures import add_picture
from tests.journal.canary_pictures import hidden_picture
from tests.journal.map_helpers import FILES
from tests.journal.page_helpers import EVERYONE, page_of, secret, text_of, write
from tests.pictures import give

CANARIES = {
    "a hidden page's name": "Quillmere",
    "a hidden page's text": "drowned bell",
    "a page revealed to another player": "Oxlip Cellar",
    "a hidden secret": "salted well",
    "a secret revealed to another player": "left-handed abbot",
    "a secret of a page that was hidden again": "tin crown",
    "a note passed to another player": "bitter almonds",
    "another player's private page": "Bens Grudges",
    "another player's private note": "owes me a goose",
    "a deleted hidden page": "Scrapped Barrow",
    "an NPC whose page another player reads": "Whistling Peg",
}


def hide(stage):
    nora, ben = stage.nora.seat, stage.ben.seat
    hidden = write(stage, "Quillmere", "The drowned bell rings.")
    bens = write(stage, "Oxlip Cellar", to=[stage.ben])
    public = write(stage, "The Market", to=EVERYONE)
    changing.set_picture(hidden, FILES, by=nora)
    hidden.refresh_from_db()
    drawing = add_picture(FILES, by=nora).pk
    secrets = [
        secret(stage, public, f"A salted well. ![A well](picture:{drawing})"),
        secret(stage, public, "A left-handed abbot.", to=[stage.ben]),
        creating.add_secret(public, "Ada owes me a goose.", by=ben),
    ]
    taken_back = write(stage, "The Toll Gate", to=[stage.ada])
    secrets.append(secret(stage, taken_back, "A tin crown.", to=[stage.ada]))
    revealing.hide(taken_back, by=nora)
    note = notes.pass_note(ben, "You smell bitter almonds.", by=nora)
    private = write(stage, "Bens Grudges", kind="note", by=stage.ben)
    changing.delete(deleted := write(stage, "Scrapped Barrow"), by=nora)
    game = kinds.CASTS[stage.campaign.game]
    [npc] = game.create_from_template(next(iter(game.templates(nora))), "Whistling Peg", 1, by=nora)
    revealing.reveal(page_of(npc), [ben], by=nora)

    stage.canaries["a hidden page's id"] = str(hidden.pk)
    pages = (hidden, bens, public, taken_back, note, private, deleted, page_of(npc))
    return [
        *(("journal", [], {"only": each}) for each in ("", "new", "hidden", "minor", "note")),
        ("journal-deleted", [], {}),
        hidden_picture(stage, "a hidden page's picture", hidden.picture_id),
        hidden_picture(stage, "a picture in a secret", drawing),
        hidden_picture(stage, "a hidden portrait", give(npc, "portrait", stage.nora)),
        ("journal-about", [npc.pk], {}),
        *(("journal-page", [each.pk], {}) for each in pages),
        *(("journal-edit", [each.pk], {}) for each in (text_of(hidden), *secrets)),
    ]
