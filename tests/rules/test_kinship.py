from dataclasses import replace
from uuid import uuid4

import pytest

from rules.kinship import Couple, Kinship, Member, Ward
from rules.lifespans import impossible_years


def family(*, year=300, married=(), ended=(), wards=(), **people):
    """Each person is `name=(sex, father, mother)`, or has a dictionary of more at the end."""
    ids = {name: uuid4() for name in people}
    members = {
        ids[name]: Member(
            ids[name], name, sex, father=ids.get(father), mother=ids.get(mother), **dict(*more)
        )
        for name, (sex, father, mother, *more) in people.items()
    }
    couples = [Couple(uuid4(), ids[a], ids[b], is_ended=True) for a, b in ended]
    couples += [Couple(uuid4(), ids[a], ids[b], *when) for a, b, *when in married]
    cared = [Ward(uuid4(), ids[a], ids[b], *since) for a, b, *since in wards]
    return Kinship(members, couples, cared, year), ids


M, F = "male", "female"
KIN, ID = family(
    Old=(M, "", ""),
    Ned=(M, "Old", ""),
    Lya=(F, "Old", ""),
    Hos=(M, "", ""),
    Cat=(F, "Hos", ""),
    Lysa=(F, "Hos", ""),
    Wyl=(F, "", ""),
    Jon=(M, "Ned", "Wyl"),
    Robb=(M, "Ned", "Cat"),
    Arya=(F, "Ned", "Cat"),
    Rob=("", "", "Lysa"),
    Theon=(M, "", ""),
    ended=[("Ned", "Wyl")],
    married=[("Ned", "Cat")],
    wards=[("Theon", "Ned")],
)


@pytest.mark.parametrize(
    ("one", "other", "word"),
    [
        ("Robb", "Ned", "father"),
        ("Robb", "Old", "grandfather"),
        ("Old", "Arya", "granddaughter"),
        ("Robb", "Arya", "sister"),
        ("Ned", "Lya", "sister"),
        ("Robb", "Jon", "half-brother"),
        ("Robb", "Lya", "aunt"),
        ("Lya", "Jon", "nephew"),
        ("Robb", "Rob", "cousin"),
        ("Lysa", "Rob", "child"),
        ("Ned", "Cat", "wife"),
        ("Ned", "Wyl", "former wife"),
        ("Jon", "Cat", "stepmother"),
        ("Cat", "Jon", "stepson"),
        ("Ned", "Hos", "father-in-law"),
        ("Old", "Cat", "daughter-in-law"),
        ("Ned", "Lysa", "sister-in-law"),
        ("Lysa", "Ned", "brother-in-law"),
        ("Ned", "Theon", "ward"),
        ("Theon", "Ned", "guardian"),
        ("Old", "Hos", ""),
        ("Ned", "Ned", ""),
    ],
)
def test_what_one_person_is_to_another(one, other, word):
    assert KIN.relation(ID[one], ID[other]) == word


def test_lists_keep_the_order_of_birth():
    assert [each.name for each in KIN.children(ID["Ned"])] == ["Jon", "Robb", "Arya"]
    assert [each.name for each in KIN.siblings(ID["Arya"])] == ["Jon", "Robb"]


def test_a_family_is_its_blood_with_their_spouses_and_wards_but_not_their_in_laws():
    names = {KIN[each].name for each in KIN.family(ID["Ned"])}
    assert names == {"Old", "Ned", "Lya", "Cat", "Wyl", "Jon", "Robb", "Arya", "Theon"}


def test_a_marriage_lasts_until_it_is_ended_or_either_dies():
    assert KIN.spouse(ID["Ned"]).name == "Cat"
    assert KIN.spouse(ID["Wyl"]) is None
    widowed = replace(KIN, people={**KIN.people, ID["Cat"]: replace(KIN[ID["Cat"]], is_dead=True)})
    assert widowed.spouse(ID["Ned"]) is None


def test_true_parents_count_as_ancestors_only_when_asked():
    jon = replace(KIN[ID["Jon"]], true_father=ID["Hos"])
    kin = replace(KIN, people={**KIN.people, jon.id: jon})
    assert kin.ancestors(jon.id) == {ID["Ned"]: 1, ID["Wyl"]: 1, ID["Old"]: 2}
    assert kin.ancestors(jon.id, true=True)[ID["Hos"]] == 1


@pytest.mark.parametrize(
    ("life", "age", "years"),
    [
        ({"born": 280}, 20, "born 280"),
        ({"born": 301}, None, "born 301"),
        ({"born": 0, "is_dead": True, "died": 60}, 60, "0–60"),
        ({"born": 280, "is_dead": True}, None, "born 280, dead"),
        ({"is_dead": True, "died": 290}, None, "died 290"),
        ({}, None, ""),
    ],
)
def test_an_age_in_300(life, age, years):
    them = Member(uuid4(), "Wat", **life)
    assert (them.age_in(300), them.years) == (age, years)


def dead(year):
    return {"is_dead": True, "died": year}


@pytest.mark.parametrize(
    ("father", "mother", "born", "clash"),
    [
        ({"born": 280}, {}, 290, ""),
        ({"born": 281}, {}, 290, "at least 10 years older"),
        (dead(289), dead(290), 290, ""),
        (dead(288), {}, 290, "Pa (died 288)"),
        ({}, dead(289), 290, "Ma (died 289)"),
        ({}, {}, 301, "it is only 300"),
        ({}, {}, -700, "more than 999 years old"),
    ],
)
def test_a_birth_fits_the_calendar_and_both_parents(father, mother, born, clash):
    kin, ids = family(
        Pa=(M, "", "", father), Ma=(F, "", "", mother), Kid=(F, "Pa", "Ma", {"born": born})
    )
    found = impossible_years(kin, ids["Kid"])
    assert [clash in each for each in found] == [True] * bool(clash)


@pytest.mark.parametrize(("year", "clash"), [(269, "before being born"), (291, "after dying")])
def test_a_wedding_and_a_wardship_begin_while_both_live(year, clash):
    kin, ids = family(
        A=(M, "", "", {"born": 270, **dead(290)}),
        B=(F, "", ""),
        married=[("A", "B", year)],
        wards=[("B", "A", year)],
    )
    assert [clash in each for each in impossible_years(kin, ids["B"])] == [True, True]


@pytest.mark.parametrize(("is_bastard", "word"), [(True, "half-brother"), (False, "brother")])
def test_a_bastard_whose_mother_is_not_recorded_is_a_half_brother(is_bastard, word):
    jon = (M, "Ned", "", {"is_bastard": is_bastard})
    kin, ids = family(Ned=(M, "", ""), Cat=(F, "", ""), Robb=(M, "Ned", "Cat"), Jon=jon)
    assert kin.relation(ids["Robb"], ids["Jon"]) == word
