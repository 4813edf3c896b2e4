"""Hidden relatives of Ada's character, and a true father."""

from families.models import Person
from tests.families.factories import on_the_tree

CANARIES = {
    "a hidden child": "Fumitory",
    "a hidden person's note": "Quenilda",
    "a hidden spouse": "Ysmay",
    "a hidden true father": "Jocosus",
    "a hidden guardian": "Wulfrun",
    "a known man's secret child": r"(?i)true (father of|parent of)(.{0,200}?)Osric",
}


def hide(stage):
    def add(to, relation, name, **more):
        stage.nora.does("person-add-relative", to, relation, name=name, **more)
        return Person.objects.get(campaign=stage.campaign, name=name)

    mine, hidden = on_the_tree(stage.knight), {"is_hidden": "true"}
    son, daughter = add(mine, "child", "Osric"), add(mine, "child", "Osyth")
    secret = [
        add(mine, "child", "Fumitory", note="Quenilda", **hidden),
        add(son, "spouse", "Ysmay", **hidden),
        add(daughter, "true-father", "Jocosus"),
        add(son, "guardian", "Wulfrun", **hidden),
    ]
    groom = add(daughter, "spouse", "Hodge")
    stage.nora.does("person-add-relative", son, "true-father", who=groom.pk)
    return [
        *(
            (name, [each.pk], {})
            for name in ("person", "person-edit", "person-death")
            for each in (mine, son, daughter, groom, *secret)
        ),
        *(("person-relative", [son.pk, each], {}) for each in ("spouse", "child", "guardian")),
    ]
