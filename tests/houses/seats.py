from houses.services import story as services
from tests.loaded import always
from tests.seats import NARRATOR, SEATED, action, page, the
from tests.table import RESOURCES


def with_a_steward(stage):
    stage.nora.does("house-steward", stage.house, character=stage.knight.pk)
    return stage.house


def with_a_fortune(stage):
    services.roll_fortunes(with_a_steward(stage), by=stage.nora.seat, dice=always(3))
    return stage.house


URLS = {
    "house-enter": action(NARRATOR, name="House Reed", realm="north", **RESOURCES),
    "house-new": page(NARRATOR),
    "house": page(SEATED, the("house")),
    "house-move": action(NARRATOR, the("house"), law=-2, reason="Bandits."),
    "house-fortunes": action(NARRATOR, with_a_steward),
    "house-settle": action(NARRATOR, with_a_fortune, law=1, story="A fair.", override="on"),
}
