from knights.services.winter import family
from knights.services.winter.family import courting
from knights.services.winter.step import Step
from tests.families.factories import make_marriage, make_person, on_the_tree
from tests.knights.cast import knight
from tests.knights.seats_winter import at, step, winter
from tests.loaded_dice import faces
from tests.seats import ITS_PLAYER, action, the


def due(stage, *dice):
    return Step(stage.wintering, winter(stage).pk, "family", stage.ada.seat, faces(*dice))


def accepted(stage):
    at("family")(stage)
    courting.court(due(stage, 1), "within")
    return stage.wintering


def near_death(stage):
    """The step, in which a girl is born who is well."""
    mother = on_the_tree(at("family")(stage), sex="female")
    make_marriage(mother, make_person(stage.campaign, "Brastias", sex="male"))
    return family.finish(due(stage, 12, 1, 15, 17))


def newborn(stage):
    return stage.campaign.people.get(mother__sheet=stage.wintering)


URLS = {
    "winter-court": step("family", way="within"),
    "winter-marry": action(ITS_PLAYER, accepted, winter=winter, name="Adwen", sex="female", age=20),
    "winter-propose": step("family", who=lambda stage: knight(stage, stage.ben, name="Lady Nia")),
    "winter-name": action(
        ITS_PLAYER,
        the("wintering"),
        winter=winter,
        who=lambda stage: near_death(stage) and newborn(stage),
        was=lambda stage: newborn(stage).name,
        name="Gwen",
    ),
    "winter-childbirth": action(
        ITS_PLAYER | {"nora": 403}, the("wintering"), winter=winter, step=near_death, dies="true"
    ),
}
