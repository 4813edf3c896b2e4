from journal.pages import creating
from journal.prepared import starting
from tests.journal.prepared_helpers import prepared
from tests.scenes.seats import no_scene
from tests.seats import NARRATOR, action, page, the


def handout(stage):
    return creating.create_page("handout", "A summons", by=stage.nora.seat)


def person(stage):
    return creating.create_page("person", "The ferryman", by=stage.nora.seat)


def ready(stage):
    no_scene(stage)
    return prepared(stage)


def running(stage):
    starting.start(scene := ready(stage), by=stage.nora.seat)
    return scene


FORM = {
    **{"name": "The ford", "kind": "no-turns", "notes": "Rain", "read_aloud": "It rains."},
    **{"has_party": "on", "party_side": "blue", "characters": the("knight")},
}

URLS = {
    "journal-prepared": page(NARRATOR, page="1"),
    "journal-prepared-new": page(NARRATOR),
    "journal-prepared-pages": page(NARRATOR, find="summons", pages=handout),
    "journal-prepared-scene": page(NARRATOR, prepared),
    "journal-prepared-edit": page(NARRATOR, prepared),
    "journal-prepared-create": action(NARRATOR, **FORM, pages=handout),
    "journal-prepared-save": action(NARRATOR, prepared, **FORM, seen="0"),
    "journal-prepared-copy": action(NARRATOR, scene=prepared),
    "journal-prepared-move": action(NARRATOR, up=prepared),
    "journal-prepared-delete": action(NARRATOR, scene=prepared),
    "journal-prepared-start": action(NARRATOR, scene=ready),
    "journal-prepared-end": action(NARRATOR, scene=running),
    "journal-disposition": action(NARRATOR, person, toward=the("knight"), disposition="friendly"),
}
