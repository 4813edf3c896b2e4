from families.models import Person
from tests import pictures
from tests.campaigns.seats_pictures import Rereadable
from tests.families.factories import make_marriage, make_person, make_ward, on_the_tree, with_a_page
from tests.seats import ITS_PLAYER, NARRATOR, SEATED, action, page, the


def stranger(stage, **columns):
    return make_person(stage.campaign, "Wat", **columns)


def child(stage, **columns):
    """Of Ada's character, and so hers to change."""
    return stranger(stage, father=on_the_tree(stage.knight), **columns)


def adas_person(stage):
    return on_the_tree(stage.knight)


def with_a_portrait(stage):
    return child(stage, portrait_id=pictures.give(stage.knight, "portrait", stage.ada))


def with_a_true_father(stage):
    return child(stage, true_father=the_true_father(stage))


def the_true_father(stage):
    person, _ = Person.objects.get_or_create(campaign=stage.campaign, name="Ser Lyn")
    return with_a_page(person)


def marriage(stage):
    return make_marriage(child(stage), stranger(stage))


def wardship(stage):
    return make_ward(child(stage), stranger(stage))


def new_sheet(stage):
    return stage.character()


NEW = {"name": "Edda", "sex": "female", "born": 270, "age": "", "died": "", "note": "Tall"}

URLS = {
    "person": page(SEATED, the("knight")),
    "person-new": page(NARRATOR, next=""),
    "person-add": action(NARRATOR, **NEW, is_hidden="true", house=the("house")),
    "person-edit": page(ITS_PLAYER, child),
    "person-save": action(ITS_PLAYER, child, name="Walder", born=280, note="Short", next=""),
    "person-upload": action(
        ITS_PLAYER, child, "portrait", file=Rereadable("a.png", pictures.upload().read())
    ),
    "person-no-portrait": action(ITS_PLAYER, with_a_portrait, "portrait"),
    "person-link": action(NARRATOR, stranger, sheet=new_sheet),
    "person-unlink": action(NARRATOR, lambda stage: on_the_tree(new_sheet(stage))),
    "person-merge": action(NARRATOR, child, other=stranger),
    "person-remove": action(ITS_PLAYER, child),
    "person-relative": page(ITS_PLAYER, the("knight"), "child", next=""),
    "person-add-relative": action(ITS_PLAYER, child, "spouse", **NEW, who="", year=298, next=""),
    "parent-remove": action(ITS_PLAYER, child, adas_person),
    "person-death": page(ITS_PLAYER, child),
    "person-die": action(ITS_PLAYER, child, year=298, note="A fever"),
    "person-bring-back": action(ITS_PLAYER, lambda stage: child(stage, is_dead=True)),
    "person-legitimize": action(NARRATOR, lambda stage: child(stage, is_bastard=True), note="Aye"),
    "person-hide": action(NARRATOR, child),
    "person-reveal": action(NARRATOR, lambda stage: child(stage, is_hidden=True)),
    "true-parent-reveal": action(
        NARRATOR, with_a_true_father, role="father", seen=the_true_father, is_bastard="on"
    ),
    "true-parent-remove": action(NARRATOR, with_a_true_father, role="father"),
    "marriage-end": action(ITS_PLAYER, marriage, note="Annulled"),
    "marriage-year": action(ITS_PLAYER, marriage, year=290),
    "marriage-remove": action(ITS_PLAYER, marriage),
    "wardship-end": action(ITS_PLAYER, wardship),
}
