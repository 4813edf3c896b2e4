"""Weddings, births, parents, siblings and wards."""

import pytest

from campaigns.services import calendar
from families.kin import Kin
from families.models import Marriage, Person, Wardship
from families.services import people
from tests.characters.undo_helpers import undo
from tests.families.factories import make_marriage, make_person, make_ward, on_the_tree
from tests.families.people_helpers import add, fresh, heard_by, named, undone_whole


@pytest.fixture
def tomas(table):
    return make_person(table.campaign, "Ser Tomas", sex="male", born=270, house=table.house)


@pytest.fixture
def alys(table):
    return make_person(table.campaign, "Alys Ashby", sex="female", born=275)


def test_a_wedding_of_this_year_is_news(table, tomas):
    with undone_whole(table):
        alys = add(table.nora, tomas, "spouse", "Alys Ashby", age=20, year=298)
        assert heard_by(table.ada) == "Ser Tomas marries Alys Ashby."
        assert (table.last_event.kind, alys.born) == ("wedding", 278)
        assert "Married Alys Ashby in 298" in table.ada.reads("person", tomas)


@pytest.mark.parametrize(("year", "when"), [(290, " in 290"), ("", "")])
def test_an_earlier_wedding_only_fills_in_the_past(table, tomas, alys, year, when):
    with undone_whole(table):
        table.nora.does("person-add-relative", tomas, "spouse", who=alys.pk, year=year)
        assert table.last_event.text == f"Ser Tomas and Alys Ashby are recorded as married{when}."
        assert table.last_event.kind == "tree-edited"


def test_a_second_spouse_needs_the_first_marriage_ended_or_the_narrators_word(table, tomas, alys):
    make_marriage(tomas, alys)
    again = {"who": alys.pk, "year": 298}
    assert "already married" in table.nora.is_refused(
        "person-add-relative", tomas, "spouse", **again
    )
    said = table.nora.is_refused("person-add-relative", tomas, "spouse", name="Jeyne", year=298)
    assert "Ser Tomas is married to Alys Ashby" in said
    assert not Person.objects.filter(name="Jeyne").exists()
    add(table.nora, tomas, "spouse", "Mab", died=288)
    add(table.nora, tomas, "spouse", "Jeyne", year=298, is_plural="on")
    assert Marriage.objects.count() == 3


@pytest.mark.parametrize("how", ["annulment", "death"])
def test_undoing_the_end_of_a_marriage_undoes_the_next_wedding(table, tomas, alys, how):
    marriage = make_marriage(tomas, alys)
    if how == "death":
        table.nora.does("person-die", alys, year=298)
    else:
        table.nora.does("marriage-end", marriage)
    ending = table.last_event
    add(table.nora, tomas, "spouse", "Jeyne", year=298)
    assert undo(table, ending) == ["Ser Tomas marries Jeyne."]


def test_nobody_marries_their_own_ancestor(table, tomas):
    edda = add(table.nora, tomas, "child", "Edda")
    said = table.nora.is_refused("person-add-relative", tomas, "spouse", who=edda.pk)
    assert "Edda is descended from Ser Tomas" in said


@pytest.mark.parametrize(
    ("name", "form", "sentence"),
    [
        ("marriage-end", {}, "The marriage of Ser Tomas and Alys Ashby is ended."),
        (
            "marriage-year",
            {"year": 295},
            "Ser Tomas and Alys Ashby are recorded as married in 295.",
        ),
        ("marriage-remove", {}, "Ser Tomas and Alys Ashby are no longer recorded as married."),
    ],
)
def test_changing_a_marriage(table, tomas, alys, name, form, sentence):
    marriage = make_marriage(tomas, alys, 290)
    with undone_whole(table):
        table.nora.does(name, marriage, **form)
        assert heard_by(table.ada) == sentence


def test_a_birth_in_the_players_house_is_public_and_takes_the_fathers_house(table, tomas, alys):
    make_marriage(tomas, alys)
    with undone_whole(table):
        edda = add(table.nora, alys, "child", "Edda", sex="female", born=298, other=tomas.pk)
        assert (edda.father, edda.mother, edda.house_id) == (tomas, alys, table.house.pk)
        assert heard_by(table.ada) == "A daughter, Edda, is born to Ser Tomas and Alys Ashby."


def test_the_form_offers_the_spouse_and_this_year_and_a_typed_age_wins(table, tomas, alys):
    make_marriage(tomas, alys)
    form = table.nora.get("person-relative", tomas, "child").context["form"]
    assert (form["other"].value(), form["born"].value()) == (alys.pk, 298)
    assert add(table.nora, tomas, "child", "Edda", born=298, age=6).born == 292
    assert table.last_event.text == "Edda is recorded as a child of Ser Tomas."


def test_a_bastard_is_born_to_no_house_and_can_be_legitimized(table, tomas):
    wat = add(table.nora, tomas, "child", "Wat", sex="male", born=298, is_bastard="on")
    assert heard_by(table.ada) == "A bastard son, Wat, is born to Ser Tomas."
    assert wat.house is None
    with undone_whole(table):
        table.nora.does("person-legitimize", wat)
        assert (heard_by(table.ada), fresh(wat).is_bastard) == ("Wat is legitimized.", False)
        assert "not a bastard" in table.nora.is_refused("person-legitimize", wat)


def test_undoing_a_wedding_or_the_date_undoes_the_birth(table, tomas, alys):
    table.nora.does("person-add-relative", tomas, "spouse", who=alys.pk, year=298)
    wedding = table.last_event
    new_year = calendar.set_date(299 * 12, by=table.nora.seat)
    for cause in (new_year, wedding):
        year = 299 if cause == new_year else 298
        add(table.nora, tomas, "child", "Edda", born=year, other=alys.pk)
        assert undo(table, cause) == ["A child, Edda, is born to Ser Tomas and Alys Ashby."]


@pytest.mark.parametrize(
    ("relation", "form", "said"),
    [
        ("child", {"born": 279}, "at least 10 years older"),
        ("child", {"born": 299}, "it is only 298"),
        ("child", {"born": 290, "died": 289}, "before being born"),
        ("child", {"born": 290, "age": 3}, "means a birth in 295"),
        ("child", {"name": " "}, "Name: Fill this in"),
        ("parent", {"born": 265}, "at least 10 years older"),
        ("spouse", {"year": 269}, "before being born"),
        ("ward", {"died": 297}, "Wat is dead"),
    ],
)
def test_what_cannot_be_is_refused(table, tomas, relation, form, said):
    form = {"name": "Wat"} | form
    assert said in table.nora.is_refused("person-add-relative", tomas, relation, **form)
    assert not Person.objects.filter(name="Wat").exists()


def test_a_second_parent_can_be_married_to_the_first_and_a_third_is_refused(table, tomas):
    first = add(table.nora, tomas, "parent", "Ash")
    with undone_whole(table):
        second = add(table.nora, tomas, "parent", "Harl", sex="male", is_married="on")
        assert (fresh(tomas).father, fresh(tomas).mother) == (second, first)
        assert Kin.whole(table.campaign).spouse(first.pk).name == "Harl"
        said = table.nora.is_refused("person-add-relative", tomas, "parent", name="Wat")
        assert "already has two parents" in said


def test_siblings_share_their_parents_or_get_one_to_name(table, tomas, alys):
    with undone_whole(table):
        table.nora.does("person-add-relative", tomas, "sibling", who=alys.pk)
        assert fresh(alys).father == fresh(tomas).father == named(table, "Parent of Ser Tomas")
        assert heard_by(table.ada) == "Alys Ashby is recorded as a sister of Ser Tomas."
    mother = add(table.nora, alys, "parent", "Mab", sex="female")
    table.nora.does("person-add-relative", tomas, "sibling", who=alys.pk)
    assert fresh(tomas).mother == mother


@pytest.mark.parametrize("tie", ["father", "true_father"])
@pytest.mark.parametrize("relation", ["parent", "true-father"])
def test_nobody_is_their_own_ancestor(table, tie, relation):
    old = make_person(table.campaign, "Old")
    young = make_person(
        table.campaign, "Young", father=make_person(table.campaign, "Mid", **{tie: old})
    )
    said = table.nora.is_refused("person-add-relative", old, relation, who=young.pk)
    assert "make Old their own ancestor" in said


def test_nor_after_an_undo(table):
    old = make_person(table.campaign, "Old")
    mid = make_person(table.campaign, "Mid", father=old)
    young = make_person(table.campaign, "Young", father=mid)
    table.nora.does("parent-remove", mid, old)
    removal = table.last_event
    table.nora.does("person-add-relative", old, "parent", who=young.pk)
    assert undo(table, removal) == ["Young is recorded as the parent of Old."]
    assert (fresh(old).father, fresh(mid).father) == (None, old)


def test_a_wardship_begins_and_ends(table, tomas, alys):
    with undone_whole(table):
        add(table.nora, tomas, "ward", "Wat", year=298)
        assert heard_by(table.ada) == "Wat becomes the ward of Ser Tomas."
    wardship = make_ward(alys, tomas, 290)
    said = table.nora.is_refused("person-add-relative", alys, "guardian", name="Harl")
    assert "already the ward of Ser Tomas" in said
    with undone_whole(table):
        table.nora.does("wardship-end", wardship)
        assert heard_by(table.ada) == "Alys Ashby is no longer the ward of Ser Tomas."
        assert not Wardship.objects.exists()


def test_a_player_keeps_their_own_characters_family_and_no_other(table):
    aldo, stranger = table.character(), make_person(table.campaign, "Lord Far")
    assert "No family is recorded yet" in table.ada.reads("person", aldo)
    mother = add(table.ada, aldo, "parent", "Mab", sex="female", is_hidden="true")
    assert not mother.is_hidden
    uncle = add(table.ada, mother, "sibling", "Wat")
    table.ada.does("person-die", uncle, year=298)
    assert table.ben.post("person-save", uncle, name="Fool").status_code == 403
    assert table.ada.post("person-save", stranger, name="Fool").status_code == 403
    assert table.ada.post("person-die", aldo, year=298).status_code == 403
    said = table.ada.is_refused("person-add-relative", aldo, "parent", who=stranger.pk)
    assert "not one of the choices" in said


def test_two_players_characters_can_be_siblings_and_stay_their_own(table):
    aldo, bran = table.character(), table.character(player=table.ben)
    father = add(table.ada, aldo, "parent", "Harl", sex="male")
    table.ben.does("person-add-relative", bran, "sibling", who=on_the_tree(aldo).pk)
    table.ben.does("person-save", father, name="Lord Harl")
    assert table.ben.get("person-edit", aldo).status_code == 403


def test_a_campaign_has_room_for_only_so_many(table, tomas, monkeypatch):
    monkeypatch.setattr(people, "MOST_PEOPLE", Person.objects.count())
    assert "people on its family tree" in table.nora.is_refused("person-add", name="Wat")


def test_a_form_leads_back_only_within_the_campaign(table, tomas):
    inside = table.nora.url("log") + "?q=wat"
    for asked, led in ((inside, inside), ("/health/", table.nora.url("person", tomas))):
        answer = table.nora.does("person-add-relative", tomas, "child", name="Wat", next=asked)
        assert answer["HX-Redirect"] == led


def test_the_pages_queries_do_not_grow_with_the_family(table, tomas, alys):
    def queries():
        pages = (("person", tomas), ("person-edit", tomas), ("person-relative", tomas, "child"))
        return [table.nora.queries(*each) for each in pages]

    make_marriage(tomas, alys)
    queries()
    before = queries()
    for number in range(5):
        child = on_the_tree(table.character(), father=tomas, house=table.house)
        make_marriage(child, make_person(table.campaign, f"Spouse {number}"))
        table.character()
    assert queries() == before


def test_nobody_becomes_the_ancestor_of_their_spouse(table):
    tomas, alys = make_person(table.campaign, "Tomas"), make_person(table.campaign, "Alys")
    make_marriage(tomas, alys)
    for child in (tomas, add(table.nora, tomas, "parent", "Harl")):
        said = table.nora.is_refused("person-add-relative", child, "parent", who=alys.pk)
        assert "Tomas and Alys married" in said


def test_a_player_gets_no_second_spouse_by_bringing_back_the_first(table):
    aldo = table.character()
    alys = add(table.ada, aldo, "spouse", "Alys", died=290)
    with undone_whole(table):
        table.ada.does("person-bring-back", alys)
    add(table.ada, aldo, "spouse", "Jeyne", year=298)
    assert "two spouses" in table.ada.is_refused("person-bring-back", alys)
