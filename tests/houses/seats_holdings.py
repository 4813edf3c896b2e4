from tests.houses.holding_helpers import added, drafted, granted
from tests.houses.in_play_helpers import enter_house
from tests.seats import NARRATOR, SEATED, action, page, the
from tests.table import RESOURCES

FOOT = {"training": "trained", "type": "infantry"}
WHY = {"reason": "The war."}


def another_house(stage):
    return enter_house("House Other", "dorne", RESOURCES, by=stage.nora.seat)


def on_a(who, holding, made=(), /, **form):
    """Each has a house of its own, so that none uses up another's points."""

    def house(stage):
        stage.holder = another_house(stage)
        return stage.holder

    return action(who, house, lambda s: granted(s, holding, s.holder, **dict(made)), **form)


def a_draft(stage):
    stage.holder = drafted(stage)
    return stage.holder


URLS = {
    "house-holdings": page(SEATED, the("house"), way="gift"),
    "holding-preview-unit": page(
        SEATED, the("house"), holding="unit", also="scouts", old="", **FOOT
    ),
    "holding-build": action(SEATED, drafted, holding="unit", name="Pikes", domain="", **FOOT),
    "holding-grant": action(NARRATOR, another_house, holding="tower", choice="", old="", **WHY),
    "holding-resources": action(NARRATOR, the("house"), law=-2, **WHY),
    "holding-remove": action(SEATED, a_draft, lambda s: added(s.ada, s.holder, "tower")),
    "holding-rename": on_a(NARRATOR, "tower", name="The Spike", **WHY),
    "holding-drill": on_a(NARRATOR, "unit", FOOT, set="fighting=3"),
    "holding-equip": on_a(NARRATOR, "unit", FOOT, **WHY),
    "holding-destroy": on_a(NARRATOR, "tower", **WHY),
    "holding-give-up": on_a(NARRATOR, "tower", **WHY),
    "holding-shrink": on_a(NARRATOR, "hall", smaller="tower", **WHY),
    "holding-disposition": on_a(NARRATOR, "banner", disposition="dislike", **WHY),
    "holding-transfer": on_a(NARRATOR, "tower", to=the("house"), **WHY),
}
