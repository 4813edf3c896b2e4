from tests import pictures
from tests.campaigns.seats_pictures import Rereadable
from tests.journal.map_helpers import new_map, new_page, new_pin
from tests.seats import ITS_PLAYER, NARRATOR, SEATED, action, page, the

FILE = Rereadable("a.png", pictures.upload().read())


def a_map(stage):
    return new_map(stage).page


def a_place(stage):
    return new_page(stage, "The ford")


def adas_pin(stage):
    return new_pin(new_map(stage), a_place(stage), stage.ada)


def hidden_pin(stage):
    stage.hidden_pin = new_pin(new_map(stage), a_place(stage), stage.nora, is_hidden=True)
    return stage.hidden_pin


URLS = {
    "journal-new-map": page(SEATED),
    "journal-create-map": action(SEATED, name="The Fells", file=FILE),
    "journal-replace-map": action(NARRATOR, a_map, file=FILE),
    "journal-new-pin": page(SEATED, a_map, x=1, y=2, name="ford"),
    "journal-add-pin": action(SEATED, a_map, x=1, y=2, page=a_place, name="ford", reveal="on"),
    "journal-hidden-pins": page(SEATED, lambda stage: hidden_pin(stage).map.page),
    "journal-reveal-pins": action(
        SEATED | {"ada": 422, "ben": 422}, the("hidden_pin.map.page"), pin=hidden_pin
    ),
    "journal-pin": page(ITS_PLAYER, adas_pin),
    "journal-move-pin": action(ITS_PLAYER, adas_pin, x=1, y=2),
    "journal-hide-pin": action(ITS_PLAYER, adas_pin),
    "journal-remove-pin": action(ITS_PLAYER, adas_pin),
}
