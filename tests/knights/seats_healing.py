from knights.pages.healing import HealingPage
from knights.services.health import harm
from scenes.aftermath.proposal import Proposal
from scenes.melee.field import Field
from tests.knights.cast import knight
from tests.knights.seats_fights import fight
from tests.seats import ITS_PLAYER, NARRATOR, SEATED, action, page, the


def patient(stage):
    stage.patient = knight(stage)
    harm.take_blow(stage.patient, 15, [], by=stage.ada.seat)
    return stage.patient


def wound(stage):
    """A line's form is made before its arguments."""
    return patient(stage).wounds.get()


def healer(stage):
    return knight(stage, name="Lady Nia", skills={"first-aid": 12, "chirurgery": 12})


def party(stage):
    return HealingPage(stage.nora.seat).party_version


def version(stage):
    return Proposal(Field(fight(stage).scene, stage.campaign)).version


THE_HEALERS = SEATED | {"ben": 422}  # The healer is Ada's.
TERMS = {"healer": healer, "modifier": 1, "skill": 5}
URLS = {
    "healing": page(SEATED, patient=patient),
    "knight-first-aid": action(THE_HEALERS, the("patient"), wound=wound, **TERMS),
    "knight-chirurgery": action(THE_HEALERS, patient, is_dirty="on", **TERMS),
    "knight-exert": action(ITS_PLAYER, patient, effort="light"),
    "knight-needs-chirurgery": action(NARRATOR, patient, is_needed="no"),
    "knights-rest": action(NARRATOR, unused=patient, weeks=2, seen=party, **TERMS),
    "fight-ending": page(NARRATOR, unused=fight),
    "fight-end": action(NARRATOR, seen=version, reason="The ford"),
}
