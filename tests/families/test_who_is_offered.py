"""Whom the forms list, and whom a player may change."""

from campaigns.models import Subject
from tests.families.factories import make_marriage, make_person, on_the_tree
from tests.families.people_helpers import add


def offered(table, person, relation):
    form = table.nora.get("person-relative", person, relation).context["form"]
    groups = form.fields["who"].widget.choices[1:]
    return {heading: [name.split(" (")[0] for _, name in group] for heading, group in groups}


def test_only_those_who_could_be_are_offered_as_a_true_father(table):
    def man(name, **columns):
        return make_person(table.campaign, name, sex="male", **columns)

    father = man("Harys")
    edda = make_person(table.campaign, "Edda", father=father, born=282)
    man("Brother", father=father)
    man("Boy", born=280)
    man("Gone", is_dead=True, died=280)
    man("Lyn", born=250, is_dead=True, died=281)
    make_person(table.campaign, "Mab", sex="female")
    table.character()

    assert offered(table, edda, "true-father") == {
        "On the family tree": ["Lyn"],
        "Other characters": ["Ser Aldo"],
    }
    assert offered(table, edda, "true-mother") == {"On the family tree": ["Mab"]}


def test_the_hidden_and_the_dead_stand_apart_as_spouses_and_the_long_dead_are_left_out(table):
    tomas = make_person(table.campaign, "Tomas", born=273)
    make_person(table.campaign, "Edda", father=tomas)
    make_person(table.campaign, "Alys")
    make_person(table.campaign, "Marla", is_hidden=True)
    make_person(table.campaign, "Mab", is_dead=True, died=295)
    make_person(table.campaign, "Jonelle", is_dead=True, died=267)

    assert offered(table, tomas, "spouse") == {
        "On the family tree": ["Alys"],
        "Hidden from the players": ["Marla"],
        "Dead": ["Mab"],
    }


def test_a_player_keeps_those_born_to_the_open_house_that_their_character_married_into(table):
    willem, benfred = (make_person(table.campaign, e, house=table.house) for e in ("Wil", "Ben"))
    make_marriage(on_the_tree(table.character(), house=None), willem)

    assert add(table.ada, benfred, "child", "Wat").father == benfred
    assert table.ben.get("person-edit", benfred).status_code == 403
    Subject.objects.filter(pk=table.house.pk).update(visibility="known")
    assert table.ada.get("person-edit", benfred).status_code == 403
