"""The family in a file: reading it as it is typed, and telling who is on the tree already."""

from uuid import UUID

import pytest

from rules.family_files.matching import same_people, years_to_add
from rules.family_files.merging import as_kinship
from rules.family_files.reading import read_family
from rules.files import formats
from rules.files.documents import Unreadable
from rules.files.reader import Reader
from rules.pendragon.files import KnightReader
from rules.pendragon.rulebook import shipped_rulebook

KINDS = ("character", "house", "knight")


def read(*people, **more):
    return read_family(Reader(), {"family": list(people), **more}, "Wyl", "male")


def by_name(family):
    return {each.name: each for each in family.people}


def test_relatives_need_only_be_named():
    family = read({"Name": "wyl", "Mother": "Alys", "spouses": "Elen", "children": ["Non"]})
    people = by_name(family)
    assert list(people) == ["wyl", "Alys", "Non", "Elen"]
    assert (family.own, people["Alys"].sex) == ("wyl", "female")
    assert (people["Non"].father, people["Non"].mother) == ("wyl", "")
    assert [each.between for each in family.marriages] == [("wyl", "elen")]


def test_a_marriage_that_is_said_three_times_is_one():
    spouses = ({"name": "Wyl", "spouses": ["Elen"]}, {"name": "Elen", "spouses": ["WYL"]})
    family = read(*spouses, marriages=[{"between": ["Elen", "Wyl"], "year": "290"}])
    assert [each.year for each in family.marriages] == [290]


def test_an_id_tells_namesakes_apart_and_a_year_of_death_means_dead():
    family = read({"name": "Wyl", "father": "elder"}, {"name": "Wyl", "id": "Elder", "died": -3})
    assert [(each.father, each.is_dead) for each in family.people] == [("elder", False), ("", True)]


@pytest.mark.parametrize("kind", KINDS)
def test_validate_reports_a_mistyped_key_and_doubts_a_mistyped_name(kind):
    family = [{"name": "Wyl", "farther": "Tom", "mother": "Alys Ashbey"}, "Alys Ashby"]
    verdict = formats.validate({"format": f"seneschal.{kind}", "name": "Wyl", "family": family})
    assert [(e.rule, '"father"' in e.message) for e in verdict.problems] == [("unknown", True)]
    assert any("Alys Ashbey" in each and "Alys Ashby" in each for each in verdict.approvals)


@pytest.mark.parametrize(
    ("people", "said"),
    [
        ([{"name": "A", "father": "B"}, {"name": "B", "true_mother": "A"}], "own ancestor"),
        (["Tom", "tom"], '"id"'),
        ([{"name": "A", "born": 10, "died": 9}], "before being born"),
        ([{"name": "A", "spouses": ["A"]}], "between two people"),
        ([{"name": "A", "guardian": "A"}], "own guardian"),
        ([{"name": "A", "father": "B", "mother": "B"}], "both father and mother"),
        ([{"name": "A", "father": "B"}, {"name": "Wyl", "children": "A"}], "another father"),
        ([{"name": "A", "born": "long ago"}], "whole number"),
        ([{"name": f"A{n}", "father": f"B{n}"} for n in range(251)], "more than 500 people"),
    ],
)
def test_a_family_that_cannot_be_is_refused_with_the_cause(people, said):
    with pytest.raises(Unreadable, match=said):
        read(*people)


def matched(listed, there, **dated):
    ours, theirs = as_kinship(read(*listed), UUID(int=1)), as_kinship(read(*there), UUID(int=2))
    same = same_people(ours, theirs, is_dated=dated.get("is_dated", False))
    return {(ours[a].name, theirs[b].born) for a, b in same.items()}


def test_a_full_name_is_enough_but_a_first_name_needs_more():
    assert matched(["Elen of Ebble", "Elen"], ["Elen of Ebble", "Elen"]) == {
        ("Elen of Ebble", None)
    }
    wed = [{"name": "Elen", "spouses": "Wyl"}]
    assert matched(wed, wed) == {("Elen", None), ("Wyl", None)}


@pytest.mark.parametrize("differs", [{"born": 2}, {"sex": "f"}, {"father": "Another"}])
def test_a_namesake_who_differs_is_someone_else(differs):
    tom = {"name": "Tom Reed", "born": 1, "sex": "m", "father": "One"}
    assert ("Tom Reed", 1) not in matched([tom | differs], [tom])


def test_of_two_brothers_of_one_name_each_finds_his_own():
    def sons(*years):
        return [{"name": "Tom", "id": f"Tom {n}", "born": n, "father": "Wyl"} for n in years]

    assert matched(sons(7), sons(3, 7), is_dated=True) == {("Tom", 7), ("Wyl", None)}


def test_years_move_to_keep_ages_or_to_fit_those_who_are_there():
    listed = as_kinship(read({"name": "Tom Reed", "born": 480}, year=500), UUID(int=1))
    tree = as_kinship(read({"name": "Tom Reed", "born": 470}, year=495), UUID(int=2))
    assert years_to_add(listed, tree, {}) == -5
    assert years_to_add(listed, tree, dict(zip(listed.people, tree.people, strict=True))) == -10


def test_a_family_that_lacks_the_sheets_own_name_says_so():
    [doubt] = read({"name": "Ser Wyl", "father": "Tom"}).doubts
    assert "is called Wyl" in doubt


@pytest.mark.parametrize(
    ("said", "parent"),
    [
        ({"gender": "Lady"}, "mother"),
        ({"gender": "she/her"}, "mother"),
        ({"role": "Lady"}, "mother"),
        ({"role": "Lady", "gender": "he/him"}, "father"),
    ],
)
def test_a_knights_gender_is_read_as_on_the_tree(said, parent):
    reader = KnightReader(shipped_rulebook())
    reader.sheet({"name": "Wyl", "family": [{"name": "Wyl", "children": ["Non"]}], **said})
    assert getattr(by_name(reader.family)["Non"], parent) == "wyl"
