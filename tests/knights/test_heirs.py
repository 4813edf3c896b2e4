"""Choosing an heir, and what they inherit. It is 496."""

import pytest

from campaigns.models import Event
from campaigns.services import approval, requests
from families.kin import Kin
from families.models import Person
from knights.models import Knight
from knights.services.creation import cast, finishing
from tests.families.factories import make_marriage, make_person, on_the_tree
from tests.knights.cast import knight
from tests.knights.play_helpers import undo_listed
from tests.knights.test_entry import brought_in
from tests.knights.winters import open_winter, set_options

ARMS = {"field": "azure"}


@pytest.fixture
def amig(round_table):
    """Born in 446, and just dead. He leaves a daughter of 26, and sons of 24 and 9."""
    amig = knight(round_table, name="Sir Amig", age=50, glory=4325, money=2400, culture="irish")
    Knight.objects.filter(pk=amig.pk).update(arms=ARMS)
    amig.manors.create(name="Tisbury", income=12)
    amig.belongings.create(kind="armor", name="Chainmail", number=10, note="Dented at Badon")
    amig.belongings.create(kind="horse", name="Charger", number=6, age=9)
    amig.belongings.create(kind="squire", name="Tom")
    father = on_the_tree(amig)
    for name, sex, born in (("Non", "female", 470), ("Owain", "male", 472), ("Wyl", "male", 487)):
        make_person(round_table.campaign, name, sex=sex, born=born, father=father)
    round_table.nora.does("knight-leave", amig, state="dead")
    return amig


def person(name):
    return Person.objects.get(name=name)


def begun(table, late, **form):
    table.ada.does("knight-begin-heir", late, **form)
    return late.heirs.last()


def approved(table, heir):
    finishing.finish(heir, by=table.ada.seat)
    asked = approval.submit(heir, by=table.ada.seat)
    requests.grant(asked, by=table.nora.seat, version=heir.version)
    heir.refresh_from_db()
    return heir


def order(page, *names):
    return sorted(names, key=page.index)


def test_sons_come_first_unless_the_narrator_says_otherwise(round_table, amig):
    ada = round_table.ada
    assert "Choose an heir for Sir Amig" in ada.reads("campaign")
    page = ada.reads("knight-heir", amig)
    assert order(page, "Non Daughter", "Owain", "Wyl") == ["Owain", "Wyl", "Non Daughter"]
    assert "Wyl comes of age in 508." in page
    set_options(round_table, sons_inherit_first=0)
    page = ada.reads("knight-heir", amig)
    assert order(page, "Non Daughter", "Owain", "Wyl") == ["Non Daughter", "Owain", "Wyl"]


def test_an_heir_is_filled_in_previewed_and_inherits_on_approval(round_table, amig):
    heir = begun(round_table, amig, person=person("Owain").pk)
    assert (heir.name, heir.age, heir.gender, heir.culture) == ("Owain", 24, "Male", "irish")
    assert "Choose an heir for" not in round_table.ada.reads("campaign")
    preview = round_table.ada.reads("knight-builder", heir, "glory")
    for promised in ("433", "£10", "Tisbury", "Chainmail; Charger"):
        assert promised in preview
    assert amig.manors.exists()

    approved(round_table, heir)
    amig.refresh_from_db()
    assert (heir.money, amig.money, amig.glory, heir.arms) == (2400, 0, 4325, ARMS)
    assert "The heir’s tenth: 433" in heir.events.get(kind="approval").note
    assert list(heir.manors.values_list("name", "income")) == [("Tisbury", 12)]
    assert heir.belongings.get(kind="armor").note == "Dented at Badon"
    assert heir.belongings.filter(name="Charger").count() == 2
    assert ([each.name for each in amig.belongings.all()], amig.manors.count()) == (["Tom"], 0)
    assert (person("Owain").sheet_id, person("Owain").born) == (heir.pk, 472)


def test_a_draft_names_whose_heir_it_is_unless_he_is_hidden(round_table, amig):
    heir = begun(round_table, amig, person=person("Owain").pk)
    assert "Heir of Sir Amig" in round_table.ada.reads("knight-builder", heir, "origins")
    Knight.objects.filter(pk=amig.pk).update(player=None, visibility="hidden")
    assert "Heir of" not in round_table.ada.reads("knight-builder", heir, "origins")
    assert "Heir of Sir Amig" in round_table.nora.reads("knight-builder", heir, "origins")


def test_undoing_the_death_gives_the_property_back(round_table, amig):
    heir = approved(round_table, begun(round_table, amig, person=person("Non").pk))
    assert heir.role == "lady"
    also = undo_listed(round_table, Event.objects.get(text="Sir Amig is dead."))
    assert "Non inherits from Sir Amig." in also
    for each in (amig, heir):
        each.refresh_from_db()
    assert (amig.in_play, amig.money, amig.manors.count(), amig.belongings.count()) == (
        *(True, 2400, 1, 3),
    )
    assert (heir.in_play, heir.money, heir.belongings.count()) == (True, 0, 0)


def test_undoing_the_inheritance_restores_the_starting_equipment(round_table, amig):
    heir = approved(round_table, begun(round_table, amig, person=person("Owain").pk))
    undo_listed(round_table, Event.objects.get(text="Owain inherits from Sir Amig."))
    assert heir.belongings.get(kind="armor").note == ""
    glory = heir.glory
    round_table.nora.does("knight-inherit", amig, person=heir.pk)
    heir.refresh_from_db()
    assert (heir.money, heir.glory) == (2400, glory)


def test_a_minor_a_stranger_and_a_hidden_son_are_refused(round_table, amig):
    ada, father = round_table.ada, person("Sir Amig")
    secret = make_person(round_table.campaign, "Mordred", born=468, father=father, is_hidden=True)
    stranger = make_person(round_table.campaign, "Kay")
    assert "of age in 508" in ada.is_refused("knight-begin-heir", amig, person=person("Wyl").pk)
    said = {
        who.is_refused("knight-begin-heir", amig, person=each.pk)
        for who in (ada, round_table.nora)
        for each in (secret, stranger)
    }
    assert ["living relatives" in each for each in said] == [True]
    begun(round_table, amig, person=person("Owain").pk)
    again = ada.is_refused("knight-begin-heir", amig, person=person("Owain").pk)
    assert "already has a sheet" in again


def test_a_draft_ages_with_the_years_and_abandoning_it_leaves_the_person(round_table, amig):
    heir = begun(round_table, amig, person=person("Owain").pk)
    round_table.nora.does("winter-turn-year", winter=open_winter(round_table), anyway="on")
    heir.refresh_from_db()
    assert heir.age == 25
    approval.abandon(heir, by=round_table.ada.seat)
    assert (person("Owain").sheet, person("Owain").born) == (None, 472)


@pytest.mark.parametrize(
    ("age", "relation", "is_to_him"), [(50, "", "son"), (25, "sibling", "brother")]
)
def test_someone_new_joins_the_tree_on_approval(round_table, age, relation, is_to_him):
    late = knight(round_table, age=age, state="retired")
    heir = begun(round_table, late, name="Sir Kay", relation=relation)
    assert not Person.objects.exists()
    approved(round_table, heir)
    kin = Kin.whole(round_table.campaign)
    assert kin.relation(kin.find(late.pk).id, kin.find(heir.pk).id) == is_to_him


def test_a_knight_of_25_leaves_no_grown_child(round_table):
    late = knight(round_table, age=25, state="dead")
    said = round_table.ada.is_refused("knight-begin-heir", late, name="Kay", relation="child")
    assert "cannot have a child who is 21" in said


def test_a_relative_in_play_inherits_once_the_narrator_agrees(round_table, amig):
    widow = knight(round_table, round_table.ben, name="Lady Elen", role="lady", glory=100, age=45)
    make_marriage(person("Sir Amig"), on_the_tree(widow))
    round_table.ada.does("knight-inherit", amig, person=person("Lady Elen").pk)
    assert not widow.manors.exists()
    requests.grant(amig.requests.get(), by=round_table.nora.seat, version=0)
    widow.refresh_from_db()
    assert (widow.glory, widow.money, widow.arms, widow.manors.count()) == (533, 2400, ARMS, 1)
    said = round_table.nora.is_refused("knight-inherit", amig, person=widow.pk)
    assert "nothing left" in said
    undo_listed(round_table, Event.objects.get(text="Lady Elen inherits from Sir Amig."))
    widow.refresh_from_db()
    assert (widow.glory, widow.money, widow.arms, widow.heir_of) == (100, 0, {}, None)


def test_the_sheets_queries_do_not_grow_with_the_family(round_table, amig):
    pages = ("knight", "knight-heir", "knight-belongings")
    round_table.ada.reads("knight", amig)
    few = [round_table.ada.queries(each, amig) for each in pages]
    for number in range(5):
        make_person(round_table.campaign, f"Son {number}", father=person("Sir Amig"))
    assert [round_table.ada.queries(each, amig) for each in pages] == few
    assert "Owain Son, aged 24" in round_table.ben.reads("knight", amig)


def test_a_couple_who_are_both_entered_are_on_the_tree_once(round_table):
    for name, spouse in (("Sir Amig", "Lady Elen"), ("Lady Elen", "Sir Amig")):
        typed = [
            {"kind": "spouse", "name": spouse},
            {"kind": "child", "name": "Non", "number": 490},
        ]
        role = "lady" if name == "Lady Elen" else "knight"
        brought_in(round_table, name=name, role=role, age=30, belongings=typed)
    kin = Kin.whole(round_table.campaign)
    assert (len(kin.people), len(kin.marriages)) == (3, 1)
    assert [each.sheet.name for each in kin.parents(person("Non").pk)] == ["Sir Amig", "Lady Elen"]


def test_a_copy_of_an_npc_has_no_family(round_table, elad):
    make_person(round_table.campaign, "Non", father=on_the_tree(elad))
    [copy] = cast.copy(elad, "Sir Gorm", 1, by=round_table.nora.seat)
    assert (Person.objects.filter(sheet=copy).exists(), Person.objects.count()) == (False, 2)


def test_what_is_typed_of_someone_already_on_the_tree_is_kept(round_table):
    elen = on_the_tree(knight(round_table, name="Lady Elen", role="lady", age=30))
    make_person(round_table.campaign, "Non", born=490, mother=elen, note="n" * 200)
    typed = [
        {"kind": "spouse", "name": "Lady Elen", "number": 468},
        {"kind": "child", "name": "Non", "number": 490, "note": "Promised to Amesbury"},
    ]
    amig = brought_in(round_table, age=30, belongings=typed)
    assert person("Lady Elen").note == "Recorded as born in 468."
    assert amig.notes == "Non: Promised to Amesbury"


def test_a_relative_of_no_age_who_cannot_be_21_needs_a_year_first(round_table, amig):
    widow = make_person(round_table.campaign, "Elen", sex="female")
    make_marriage(person("Sir Amig"), widow)
    Person.objects.filter(name="Owain").update(mother=widow)
    said = round_table.ada.is_refused("knight-begin-heir", amig, person=widow.pk)
    assert "Elen cannot be 21" in said
    Person.objects.filter(name="Owain").update(mother=None)
    assert begun(round_table, amig, person=widow.pk).age == 21


def test_the_narrator_is_told_if_an_heir_cannot_join_the_tree(round_table, amig):
    mother = make_person(round_table.campaign, "Ygerne", is_dead=True, died=450)
    Person.objects.filter(sheet=amig).update(mother=mother)
    heir = approved(round_table, begun(round_table, amig, name="Kay", relation="sibling"))
    told = Event.objects.get(text__startswith="Kay could not be added")
    assert (heir.money, told.audience) == (2400, "secret")
    assert "Ygerne (died 450) cannot be a parent" in told.note


def test_gear_on_two_lines_replaces_the_starting_equipment(round_table, amig):
    for _ in range(2):
        amig.belongings.create(kind="gear", name="Spear")
    heir = approved(round_table, begun(round_table, amig, person=person("Owain").pk))
    assert sum(each.quantity for each in heir.belongings.filter(name="Spear")) == 2


def test_an_heir_keeps_their_year_of_birth_if_the_year_is_undone(round_table, amig):
    round_table.nora.does("winter-turn-year", winter=open_winter(round_table), anyway="on")
    turned = round_table.last_event
    heir = approved(round_table, begun(round_table, amig, person=person("Owain").pk))
    undo_listed(round_table, turned)
    heir.refresh_from_db()
    assert (heir.age, person("Owain").born) == (24, 472)
