"""One person: corrections, death, a sheet, removing and merging."""

import pytest

from campaigns.models import Subject
from campaigns.services import approval, calendar
from families.kin import Kin
from families.models import Person
from families.services import linking
from tests import pictures
from tests.characters.undo_helpers import undo
from tests.families.factories import make_marriage, make_person, make_ward, on_the_tree
from tests.families.people_helpers import add, fresh, heard_by, undone_whole


@pytest.fixture
def wat(table):
    return make_person(table.campaign, "Wat", born=270)


def guard(table):
    """A hidden NPC."""
    table.nora.does("cast-from-template", source="guard", name="Hodge")
    return table.campaign.subjects.get(name="Hodge")


def test_an_old_tab_saves_only_what_was_changed_in_it(table, wat):
    shown = {"name": "Wat", "born": 270, "initial-name": "Wat", "initial-born": 270}
    table.nora.does("person-save", wat, **shown | {"name": "Walder"})
    assert heard_by(table.ada) == "Wat is renamed Walder."
    with undone_whole(table):
        table.nora.does("person-save", wat, **shown | {"born": 272})
        assert (fresh(wat).name, fresh(wat).born) == ("Walder", 272)


def test_a_correction_must_fit_the_children(table, wat):
    make_person(table.campaign, "Edda", born=285, father=wat)
    assert "10 years older" in table.nora.is_refused("person-save", wat, name="Wat", born=276)


def test_a_player_cannot_change_their_sheets_year_of_birth(table):
    aldo = on_the_tree(table.character(), born=270)
    table.ada.does("person-save", aldo, name=aldo.name, born=280, note="Tall")
    assert (fresh(aldo).born, fresh(aldo).note) == (270, "Tall")


@pytest.mark.parametrize(
    ("year", "sentence"),
    [(298, "Wat dies."), (290, "Wat is recorded as having died in 290.")],
)
def test_a_death(table, wat, year, sentence):
    with undone_whole(table):
        table.nora.does("person-die", wat, year=year, note="A fever")
        assert (heard_by(table.ada), table.last_event.note) == (sentence, "A fever")
        assert f"Died aged {year - 270}" in table.ada.reads("person", wat)
        assert "already dead" in table.nora.is_refused("person-die", wat, year=298)
    assert "before being born" in table.nora.is_refused("person-die", wat, year=269)
    assert "only 298" in table.nora.is_refused("person-die", wat, year=299)


def test_a_sheet_dies_and_returns_with_its_person(table):
    sheet, year = table.character(), 298
    with undone_whole(table):
        table.nora.does("person-die", sheet, year=year)
        person = Person.objects.get(sheet=sheet)
        assert (person.sheet.state, person.is_dead, person.died) == ("dead", True, year)
    table.nora.does("person-die", sheet, year=year)
    with undone_whole(table):
        table.nora.does("person-bring-back", sheet)
        person = Person.objects.get(sheet=sheet)
        assert (person.sheet.state, person.is_dead, person.died) == ("approved", False, None)


def test_a_name_and_a_portrait_are_the_same_whichever_page_changes_them(table):
    sheet = table.character()
    aldo = on_the_tree(sheet)
    with undone_whole(table):
        table.ada.does("rename-subject", sheet, name="Ser Aldous")
        assert fresh(aldo).name == "Ser Aldous"
    with undone_whole(table):
        table.ada.does("person-save", aldo, name="Ser Al")
        assert (fresh(aldo).name, fresh(aldo).sheet.name) == ("Ser Al", "Ser Al")
    picture = pictures.give(sheet, "portrait", table.ada)
    assert fresh(aldo).portrait_id == picture
    table.ada.does("person-no-portrait", aldo, "portrait")
    assert (fresh(aldo).portrait, fresh(aldo).sheet.portrait) == (None, None)


def test_a_person_is_hidden_with_their_sheet_even_by_undoing_an_older_action(table):
    sheet = guard(table)
    table.nora.does("cast-visibility", sheet, visibility="known")
    revealing = table.last_event
    add(table.nora, sheet, "child", "Edda")
    hodge = Person.objects.get(sheet=sheet)
    with undone_whole(table):
        table.nora.does("cast-visibility", sheet, visibility="hidden")
        assert fresh(hodge).is_hidden
    assert not fresh(hodge).is_hidden
    undo(table, revealing)
    assert fresh(hodge).is_hidden


def test_a_portrait_is_served_only_to_those_who_know_the_person(table, wat):
    table.nora.does("person-upload", wat, "portrait", file=pictures.upload())
    picture = fresh(wat).portrait_id
    assert table.ada.get("picture", picture, "small").status_code == 200
    assert "Wat" in table.nora.reads("all-pictures")
    table.nora.does("person-hide", wat)
    assert table.ada.get("picture", picture, "small").status_code == 404


def test_linking_a_sheet(table, wat):
    assert "Hodge is hidden" in table.nora.is_refused("person-link", wat, sheet=guard(table).pk)
    Person.objects.filter(pk=wat.pk).update(is_hidden=True)
    sheet = Subject.objects.get(name="Hodge")
    with undone_whole(table):
        table.nora.does("person-link", wat, sheet=sheet.pk)
        assert (fresh(wat).name, fresh(wat).sheet) == ("Hodge", sheet)
    table.nora.does("person-link", wat, sheet=sheet.pk)
    with undone_whole(table):
        table.nora.does("person-unlink", wat)
        assert (fresh(wat).name, fresh(wat).sheet) == ("Hodge", None)


def test_a_draft_reaches_its_person_only_once_it_is_approved(table, wat):
    abandoned, draft = table.blank(), table.draft()
    linking.attach(wat, abandoned, table.nora.seat)
    approval.abandon(abandoned, by=table.ada.seat)
    assert (fresh(wat).name, fresh(wat).sheet) == ("Wat", None)
    linking.attach(fresh(wat), draft, table.nora.seat)
    approval.grant(approval.submit(draft, by=table.ada.seat), table.nora.seat)
    assert fresh(wat).name == "Ser Aldo"


def test_removing_someone_leaves_their_relatives(table, wat):
    edda = make_person(table.campaign, "Edda", father=wat)
    mab = make_person(table.campaign, "Mab", true_father=wat)
    make_marriage(wat, make_person(table.campaign, "Alys"))
    make_ward(mab, wat)
    with undone_whole(table):
        table.nora.does("person-remove", wat)
        kin = Kin.whole(table.campaign)
        assert {edda.pk, mab.pk} <= kin.people.keys()
        assert (wat.pk in kin, kin.marriages, kin.wardships) == (False, (), ())


def test_merging_keeps_all_that_either_had(table, wat):
    harl, alys, mab = (make_person(table.campaign, name) for name in ("Harl", "Alys", "Mab"))
    double = on_the_tree(table.character(), father=harl, note="Tall", born=None)
    edda = make_person(table.campaign, "Edda", father=double)
    make_marriage(wat, alys)
    make_marriage(alys, double, 290)
    make_marriage(double, mab, 288, is_ended=True)
    make_ward(mab, double)
    with undone_whole(table):
        table.nora.does("person-merge", wat, other=double.pk)
        kin = Kin.whole(table.campaign)
        one = kin[wat.pk]
        assert (one.name, one.note, one.father) == ("Ser Aldo", "Tall", harl.pk)
        assert (one.sheet.pk, kin[edda.pk].father) == (double.sheet_id, wat.pk)
        assert [each.year for each in kin.marriages_of(wat.pk)] == [288, 290]
        assert kin.guardian(mab.pk) == one
        assert double.pk not in kin


def test_two_who_cannot_be_one_are_not_merged(table, wat):
    def other(**columns):
        return make_person(table.campaign, "Other", **columns)

    Person.objects.filter(pk=wat.pk).update(father=other())
    make_ward(wat, other())
    make_marriage(wat, other())
    for double, said in (
        (other(true_father=wat), "their own ancestor"),
        (other(is_hidden=True), "is hidden"),
        (make_ward(other(), other()).ward, "different guardians"),
        (make_marriage(other(), other()).first, "different living spouses"),
        (other(is_dead=True), "is dead"),
        (other(father=other()), "different fathers"),
        (make_marriage(other(), wat).first, "married to each other"),
    ):
        assert said in table.nora.is_refused("person-merge", wat, other=double.pk)


def test_a_player_cannot_legitimize_by_editing(table):
    aldo = on_the_tree(table.character(), is_bastard=True)
    table.ada.does("person-save", aldo, name=aldo.name, **{"initial-is_bastard": "True"})
    assert fresh(aldo).is_bastard


def test_undoing_the_date_undoes_the_death_of_a_sheet(table):
    aldo = on_the_tree(table.character())
    new_year = calendar.set_date(299 * 12, by=table.nora.seat)
    table.nora.does("person-die", aldo, year=299)
    undo(table, new_year)
    assert (fresh(aldo).died, fresh(aldo).sheet.state) == (None, "approved")
