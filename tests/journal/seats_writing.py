from journal.text.saving import save_text
from tests.campaigns.seats_pictures import Rereadable
from tests.pictures import upload
from tests.seats import ITS_PLAYER, NARRATOR, SEATED, action, page


def text(stage):
    """Of Ada's character, with two versions."""
    part = stage.knight.page.parts.get(is_secret=False)
    for words in ("A hedge knight.", "A sworn sword.")[part.versions.count() :]:
        save_text(part, words, part.version, by=stage.ada.seat)
    return part


def first(stage):
    return text(stage).versions.last()


def latest(stage):
    return text(stage).versions.first()


URLS = {
    "journal-suggest-links": page(SEATED, q="Ser"),
    "journal-preview": action(ITS_PLAYER, text="A [[Ser Aldo]]", version="", part=text),
    "journal-upload-into-text": action(SEATED, file=Rereadable("a.png", upload().read())),
    "journal-history": page(SEATED, text, page="1"),
    "journal-version": page(SEATED, text, first),
    "journal-restore-version": action(ITS_PLAYER, text, first, version=lambda s: latest(s).pk.hex),
    "journal-delete-versions": action(NARRATOR, text, latest),
}
