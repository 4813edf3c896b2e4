"""A family goes out in a file, and comes back onto the tree."""

import json

import pytest

from campaigns.models import Visibility
from campaigns.services import cast
from families.kin import Kin
from families.models import Marriage, Person
from houses.models import House, LinePlace, Position
from knights.models import Knight
from tests.characters.in_play_helpers import improved
from tests.families.factories import make_marriage, make_person, make_ward, on_the_tree
from tests.files.test_round_trips import carried_over
from tests.files.uploads import WYL, approve, bring_in, exported, file_of, send
from tests.knights.cast import knight

OPEN = {"is_hidden": "false"}


def a_family(table, sheet):
    """A remarriage, namesakes, a bastard, a ward, and a secret."""
    campaign, year = table.campaign, table.campaign.year
    elder = make_person(campaign, sheet.name, born=year - 70, is_dead=True, died=year - 3)
    own = on_the_tree(sheet, father=elder, note="The second of his name.")
    first = make_person(campaign, "Alys", sex="female")
    second = make_person(campaign, "Alys", sex="female", born=year - 22)
    make_marriage(own, first, is_ended=True)
    make_marriage(second, own, year - 2)
    lover = make_person(campaign, "Veiled Lover", is_hidden=True)
    twin = {"born": year - 1, "father": own, "mother": second}
    make_person(campaign, "Zed", true_father=lover, **twin)
    make_person(campaign, "Abe", **twin)
    make_ward(make_person(campaign, "Snow", father=elder, is_bastard=True), own, year - 1)
    make_person(campaign, "A Stranger")
    return own


def houseless(table):
    return improved(table.character(), house=None)


def elsewhere(table):
    table.otto.campaign = table.otto.seat.campaign
    return table.otto.campaign


def names(campaign):
    return sorted(Person.objects.filter(campaign=campaign).values_list("name", flat=True))


def wyl(*family, name="Wyl Reed", **more):
    return WYL | {"name": name, "family": list(family), **more}


@pytest.mark.parametrize("game", ["table", "round_table"])
def test_a_round_trip_loses_nothing_and_a_players_file_has_no_secret(request, game):
    table = request.getfixturevalue(game)
    sheet = houseless(table) if game == "table" else knight(table)
    a_family(table, sheet)
    other = elsewhere(table)
    copy = carried_over(table, sheet)
    kin = Kin.whole(other)
    own = kin.find(copy.pk)
    assert len(kin.people) == 8
    assert [each.name for each in kin.children(own.id)] == ["Zed", "Abe"]
    assert kin[kin.children(own.id)[0].true_father].is_hidden
    assert kin.spouse(own.id).born == kin.year - 22
    assert [each.name for each in kin.wards(own.id)] == ["Snow"]
    theirs = json.dumps(exported(table.ada, sheet))
    assert "Zed" in theirs
    assert not any(each in theirs for each in ("Veiled", "true_father", "hidden"))


def test_two_members_of_one_family_do_not_double_it(table):
    def child(name, other):
        children = ({"name": e, "father": "Howl Reed", "mother": "Jy"} for e in (name, other))
        return wyl(*children, {"name": "Jy", "spouses": "Howl Reed"}, name=name)

    first = bring_in(table.nora, child("Wyl", "Meer"), **OPEN)
    table.ada.does("import-read", file=file_of(child("Meer", "Wyl")))
    assert "Already on the family tree" in table.ada.reads("import")
    second = approve(table.nora, send(table.ada, child("Meer", "Wyl")))
    kin = Kin.whole(table.campaign)
    assert names(table.campaign) == ["Howl Reed", "Jy", "Meer", "Wyl"]
    assert [each.sheet.pk for each in kin.siblings(kin.find(first.pk).id)] == [second.pk]
    assert Marriage.objects.count() == 1


def test_a_copy_of_a_sheet_comes_without_the_family(table):
    aldo = houseless(table)
    a_family(table, aldo)
    before = names(table.campaign)
    copy = bring_in(table.nora, exported(table.nora, aldo), **OPEN)
    assert names(table.campaign) == sorted([*before, aldo.name])
    assert Person.objects.get(sheet=copy).father is None


def test_a_hidden_import_changes_nothing_that_players_see(table):
    for name in ("Wyl Reed", "Howl Reed"):
        make_person(table.campaign, name)
    before = Kin.public(table.campaign)
    own = {"name": "Wyl Reed", "born": 1, "note": "A spy.", "father": "Howl Reed"}
    bring_in(table.nora, wyl(own | {"spouses": "Veiled Wife"}))
    assert Kin.public(table.campaign) == before
    assert Person.objects.get(name="Veiled Wife").is_hidden


def test_a_players_file_neither_finds_nor_adds_a_secret(table):
    hidden = make_person(table.campaign, "Howl Reed", is_hidden=True)
    own = {"name": "Wyl Reed", "father": "Howl Reed", "true_father": "The King"}
    file = wyl(own, {"name": "The King", "hidden": True})
    table.ada.does("import-read", file=file_of(file))
    preview = table.ada.reads("import")
    assert "Already on" not in preview
    assert "Only the Narrator can import" in preview
    person = Person.objects.get(sheet=approve(table.nora, send(table.ada, file)))
    assert (person.father != hidden, person.true_father) == (True, None)


def test_a_file_cannot_close_a_circle_with_the_tree(table):
    make_person(table.campaign, "Son Reed", father=make_person(table.campaign, "Howl Reed"))
    file = wyl(
        {"name": "Howl Reed", "father": "Wyl Reed"}, {"name": "Wyl Reed", "father": "Son Reed"}
    )
    table.ada.does("import-read", file=file_of(file))
    assert "own ancestor" in table.ada.get("import").context["preview"]["obstacle"]


def test_a_file_from_another_year_keeps_its_ages(table):
    sheet = bring_in(table.nora, wyl({"name": "Wyl Reed", "born": 980}, year=1000), **OPEN)
    kin = Kin.whole(table.campaign)
    assert kin.age(kin.find(sheet.pk).id) == 20


def test_a_house_keeps_its_line_and_its_members_find_their_places(table):
    other, nora = elsewhere(table), table.nora
    family = [
        {"name": "Howl Reed", "sex": "male", "house": "Reed", "children": ["Wyl", "Meer", "Joj"]},
    ]
    house = {
        "format": "seneschal.house",
        "name": "House Reed",
        "family": family,
        "household": [{"name": "Howl Reed", "post": "lord"}, "Wyl", "Maester Tom"],
        "succession": ["Joj", {"name": "Wyl", "is_passed_over": True, "reason": "A craven"}],
    }
    reed = bring_in(nora, house, **OPEN)
    assert names(table.campaign) == ["Howl Reed", "Joj", "Maester Tom", "Meer", "Wyl"]
    assert Person.objects.get(name="Howl Reed").house_id == reed.pk
    copy = carried_over(table, House.objects.get(pk=reed.pk))
    places = LinePlace.objects.filter(house=copy.pk).values_list("person__name", "place", "reason")
    assert list(places) == [("Joj", 1, ""), ("Wyl", None, "A craven")]

    member = bring_in(table.otto, WYL | {"house": "Reed"}, **OPEN)
    assert names(other) == names(table.campaign)
    assert Position.objects.get(person__sheet=member).person.father.name == "Howl Reed"


def test_a_knight_keeps_manors_income_and_ages(round_table):
    elsewhere(round_table)
    elad = knight(round_table, other_income=3, is_supported=False)
    elad.manors.create(name="Durnford", note="Damp.", income=0)
    elad.manors.create(name="Amesbury")
    elad.belongings.create(kind="squire", name="Bedo", age=17)
    copy = Knight.objects.get(pk=carried_over(round_table, elad).pk)
    held = list(copy.manors.values_list("name", "note", "income"))
    assert held == [("Durnford", "Damp.", 0), ("Amesbury", "", None)]
    assert (copy.other_income, copy.is_supported, copy.belongings.get().age) == (3, False, 17)


def test_a_woman_knight_whose_sheet_names_no_gender_stays_a_woman(round_table):
    campaign, elad = elsewhere(round_table), knight(round_table, gender="")
    make_person(round_table.campaign, "Non", mother=on_the_tree(elad, sex="female"))
    bring_in(round_table.otto, exported(round_table.nora, elad), **OPEN)
    mother = Person.objects.get(campaign=campaign, name="Non").mother
    assert (mother.name, mother.sex) == (elad.name, "female")


REEDS = {
    "format": "seneschal.house",
    "name": "House Reed",
    "household": ["Maester Tom", "Veiled Spy"],
    "family": [{"name": "Veiled Spy", "hidden": True}],
}


def test_a_copy_of_a_house_keeps_its_hidden_members_hidden(table):
    reed = bring_in(table.nora, REEDS, **OPEN)
    copy = bring_in(table.nora, exported(table.nora, reed), **OPEN)
    assert Position.objects.filter(house=copy.pk).count() == 2
    theirs = json.dumps(exported(table.ada, copy))
    assert ("Maester Tom" in theirs, "Veiled" in theirs) == (True, False)


def test_a_hidden_house_crosses_with_its_household_ready_to_be_shown(table):
    other = elsewhere(table)
    reed = bring_in(table.nora, REEDS, is_hidden="true")
    copy = bring_in(table.otto, exported(table.nora, reed), is_hidden="true")
    assert not Kin.public(other).people
    cast.set_visibility(copy, Visibility.OPEN, by=table.otto.seat)
    assert [each.name for each in Kin.public(other).people.values()] == ["Maester Tom"]


def test_a_files_secret_is_not_written_on_someone_whom_the_players_know(table):
    howl = make_person(table.campaign, "Howl Reed")
    file = wyl("Wyl Reed", {"name": "Howl Reed", "hidden": True, "note": "A spy."})
    table.nora.does("import-read", file=file_of(file))
    assert "known to the players here: Howl Reed" in table.nora.reads("import")
    bring_in(table.nora, file, **OPEN)
    howl.refresh_from_db()
    assert howl.note == ""
