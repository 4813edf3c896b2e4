from journal.pages import changing, creating
from tests.campaigns.seats_pictures import Rereadable
from tests.journal.page_helpers import EVERYONE, page_of, secret, text_of, write
from tests.pictures import upload
from tests.seats import ITS_PLAYER, NARRATOR, SEATED, action, page, the

ONLY_ADA = SEATED | {"ben": 404}


def public(stage):
    return write(stage, to=EVERYONE)


def shared(stage):
    return write(stage, to=EVERYONE, by=stage.ada)


def private(stage):
    return write(stage, by=stage.ada)


def deleted(stage):
    changing.delete(gone := shared(stage), by=stage.ada.seat)
    return gone


def own_text(stage):
    return text_of(page_of(stage.knight))


def told_to_ada(stage):
    return secret(stage, public(stage), to=[stage.ada])


def adas_note(stage):
    return creating.add_secret(public(stage), "Mine.", by=stage.ada.seat)


def with_a_picture(stage):
    changing.set_picture(mill := public(stage), {"large": b"A mill"}, by=stage.nora.seat)
    return mill


def person(stage):
    return write(stage, "The Miller", kind="person", to=EVERYONE)


URLS = {
    "journal": page(SEATED, only="person", page="1"),
    "journal-new": page(SEATED, title="The Mill", kind="place"),
    "journal-create": action(SEATED, title="The Mill", kind="place"),
    "journal-deleted": page(SEATED, page="1"),
    "journal-all-read": action(SEATED),
    "journal-pass-note": action(NARRATOR, text="Look up.", player=the("ada.seat")),
    "journal-about": page(SEATED, the("knight")),
    "journal-page": page(ONLY_ADA, private),
    "journal-read": action(ONLY_ADA, private, receipt="old"),
    "journal-add-secret": action(SEATED, public, text="It is haunted."),
    "journal-readers": action(ITS_PLAYER, shared, set="hide=everyone"),
    "journal-rename": action(ITS_PLAYER, shared, title="The Old Mill", kind="plot"),
    "journal-delete": action(ITS_PLAYER, shared),
    "journal-restore": action(ONLY_ADA, deleted),
    "journal-statistics": action(NARRATOR, person, source="template:guard"),
    "journal-add-to-tree": action(NARRATOR, person, same_as="new"),
    "journal-upload-picture": action(NARRATOR, public, file=Rereadable("a.png", upload().read())),
    "journal-remove-picture": action(NARRATOR, with_a_picture),
    "journal-edit": page(ITS_PLAYER, own_text),
    "journal-save": action(ITS_PLAYER, own_text, text="Tall.", version=""),
    "journal-secret-readers": action(NARRATOR | {"ben": 404}, told_to_ada, set="reveal=everyone"),
    "journal-delete-secret": action(ITS_PLAYER | {"ben": 404}, adas_note),
}
