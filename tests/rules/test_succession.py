"""The line by custom. Each family is written eldest first, as `name sex father mother`."""

from dataclasses import replace
from uuid import NAMESPACE_DNS, uuid5

from rules.kinship import Kinship, Member
from rules.succession import line_of

STARKS = """
    Rickard m - -
    Brandon m Rickard -
    Ned m Rickard -
    Lyanna f Rickard -
    Benjen m Rickard -
    Hoster m - -
    Catelyn f Hoster -
    Edmure m Hoster -
    Robb m Ned Catelyn
    Jon m Ned -
    Sansa f Ned Catelyn
    Arya f Ned Catelyn
    Bran m Ned Catelyn
"""


def key(name):
    return None if name == "-" else uuid5(NAMESPACE_DNS, name)


def family(more="", dead=("Rickard", "Brandon"), **changed):
    people = {}
    for name, sex, father, mother in map(str.split, f"{STARKS}{more}".strip().splitlines()):
        member = Member(key(name), name, {"m": "male", "f": "female"}.get(sex, ""))
        member = replace(member, father=key(father), mother=key(mother), is_dead=name in dead)
        people[member.id] = replace(member, is_bastard=name == "Jon", **changed.get(name, {}))
    return Kinship(people)


def names(kin, head="Ned", **custom):
    return " ".join(kin[each.id].name for each in line_of(kin, key(head), **custom).claims)


def test_sons_come_before_daughters_and_children_before_siblings():
    assert names(family()) == "Robb Bran Sansa Arya Benjen Lyanna"


def test_in_dorne_birth_order_alone_counts():
    assert names(family(), sons_first=False) == "Robb Sansa Arya Bran Lyanna Benjen"


def test_a_dead_sons_daughter_comes_before_his_brother():
    kin = family("Minisa f Robb -", dead=("Brandon", "Robb"))
    assert names(kin).startswith("Minisa Bran Sansa")


def test_a_bastard_has_no_place_and_passes_none_on():
    kin = family("Aemon m Jon -")
    assert "Aemon" not in names(kin)
    assert [each.reason for each in line_of(kin, key("Ned")).bastards] == ["Bastard son of Ned"]


def test_a_secret_true_father_changes_nothing():
    assert names(family(Robb={"true_father": key("Edmure")})) == names(family())


def test_a_child_of_unknown_sex_is_among_the_daughters():
    assert names(family("Babe ? Ned Catelyn\nRickon m Ned Catelyn")).startswith(
        "Robb Bran Rickon Sansa Arya Babe"
    )


def test_the_seat_goes_back_through_the_parent_of_the_house():
    kin = family("Willas m - -\nLoras m - -\nOlene f Willas Sansa\nMace m Willas -")
    born = {"Rickard": True, "Ned": True, "Hoster": False, "Catelyn": False, "Willas": False}
    line = names(kin, "Olene", is_of_the_house=lambda each: born.get(each.name))
    assert line == "Robb Bran Arya Benjen Lyanna"


def test_a_child_of_cousins_is_listed_once():
    kin = family("Jojen m Benjen -\nWylla f Jojen Arya")
    assert names(kin) == "Robb Bran Sansa Arya Wylla Benjen Jojen Lyanna"


def test_each_place_has_its_reason():
    reasons = [each.reason for each in line_of(family(), key("Ned")).claims]
    assert reasons == [
        *("Eldest son of Ned", "Second son of Ned"),
        *("Eldest daughter of Ned", "Second daughter of Ned"),
        *("Third son of Rickard", "Daughter of Rickard"),
    ]
    dornish = line_of(family(), key("Ned"), sons_first=False)
    assert dornish.claims[1].reason == "Second child of Ned"
