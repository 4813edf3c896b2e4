"""Prepared scenes, the Narrator's notes for one that is running, and dispositions."""

from journal.models import PreparedScene
from journal.pages import creating, revealing
from tests.journal.prepared_helpers import prepared

CANARIES = {
    "a prepared scene": "Feverfew",
    "a deleted prepared scene": "Motherwort",
    "a prepared scene's notes": "Henbane",
    "words to read aloud": "Comfrey",
    "the notes of a scene that is running": "Agrimony",
}
OF_SIFRP = {"a disposition": r"is now Affectionate|Disposition toward|Dispositions toward"}


def hide(stage):
    nora = stage.nora
    waiting = prepared(stage, "Feverfew whisper", notes="Henbane", read_aloud="Comfrey")
    nora.does("journal-prepared-delete", scene=prepared(stage, "Motherwort whisper").pk)
    running = prepared(stage, "The ford", notes="Agrimony whisper")
    # Behind the service, which would end the fight that other secrets need.
    scene = stage.campaign.scenes.filter(is_open=True).first()
    PreparedScene.objects.filter(pk=running.pk).update(
        started_at=stage.last_event.at, scene=scene, is_running=not scene
    )
    visits = [("journal-prepared", (), {})]
    for each in (waiting, running):
        visits += [(f"journal-prepared-{name}", (each.pk,), {}) for name in ("scene", "edit")]
    if stage.campaign.game == "sifrp":
        person = creating.create_page("person", "The ferryman", by=nora.seat)
        revealing.reveal(person, by=nora.seat)
        nora.does("journal-disposition", person, toward=stage.knight.pk, disposition="affectionate")
        visits += [("journal-page", (each.pk,), {}) for each in (person, stage.knight.page)]
    return visits
