"""Families for the Family step."""

from families.models import Marriage, Person
from tests.families.factories import make_marriage, make_person, on_the_tree


def wife_of(knight, **columns):
    wife = make_person(knight.campaign, "Adwen", sex="female", **columns)
    make_marriage(on_the_tree(knight, sex="male"), wife)
    return wife


def child_of(parent, name, age, **columns):
    born, father = parent.campaign.year - age, on_the_tree(parent)
    return make_person(parent.campaign, name, father=father, born=born, **columns)


def couple(husband, wife):
    make_marriage(on_the_tree(husband, sex="male"), on_the_tree(wife, sex="female"))


def fresh(row):
    row.refresh_from_db()
    return row


def tree():
    return list(Person.objects.values()), list(Marriage.objects.values())
