"""Hidden people and true parents."""

import pytest

from campaigns.live.stale import Stale
from campaigns.models import Subject
from families import kinds
from families.kin import Kin
from families.models import Person
from families.services import linking
from tests.characters.households import listed
from tests.factories import HouseFactory
from tests.families.factories import make_marriage, make_person, make_ward, on_the_tree
from tests.families.people_helpers import add, fresh, heard_by, named, undone_whole
from tests.table import RESOURCES


@pytest.fixture
def aldo(table):
    return on_the_tree(table.character())


def tells_ada(table):
    """Whether the last action makes her open family pages fetch again."""
    events = list(table.campaign.events.filter(action=table.last_event.action))
    stale = Stale.after(events)
    return any(stale.tags(each, table.ada.seat) & {*kinds.SHOWS, "*"} for each in events)


def told_in_secret(table):
    """The one line of the last action that Ada cannot read."""
    events = table.campaign.events.filter(action=table.last_event.action)
    [line] = [each.text for each in events if not each.is_seen_by(table.ada.seat)]
    return line


def test_what_the_narrator_makes_for_their_own_use_starts_hidden(table, aldo):
    table.nora.does("person-add", name="Lord Far")
    far = named(table, "Lord Far")
    assert far.is_hidden
    assert not tells_ada(table)
    assert table.ada.get("person", far).status_code == 404
    with undone_whole(table):
        table.nora.does("person-reveal", far)
        assert heard_by(table.ada) == "Lord Far is revealed."
    table.nora.does("person-reveal", far)
    assert add(table.nora, far, "child", "Far’s heir").is_hidden
    assert not add(table.nora, aldo, "child", "Edda", born=298).is_hidden
    assert tells_ada(table)


def test_hiding_someone_takes_them_off_open_pages(table, aldo):
    edda = add(table.nora, aldo, "child", "Edda")
    with undone_whole(table):
        table.nora.does("person-hide", edda)
        assert tells_ada(table)
        assert Kin.of(table.ada.seat).children(aldo.pk) == []
    assert "Only an NPC" in table.nora.is_refused("person-hide", aldo)


def test_a_birth_does_not_tell_of_a_hidden_parent_or_their_house(table):
    mab = make_person(table.campaign, "Mab", sex="female")
    lord = make_person(table.campaign, "Lord Far", sex="male", is_hidden=True, house=table.house)
    wat = add(table.nora, mab, "child", "Wat", born=298, other=lord.pk, is_hidden="false")
    assert heard_by(table.ada) == "A child, Wat, is born to Mab."
    assert (wat.father, wat.house) == (lord, None)


def test_a_hidden_sibling_leaves_no_nameless_parent_in_sight(table, aldo):
    before = Kin.of(table.ada.seat)
    add(table.nora, aldo, "sibling", "Wat", is_hidden="true")
    assert Kin.of(table.ada.seat) == before


def test_a_true_father_is_secret_until_he_is_revealed(table, aldo):
    wat = add(table.nora, aldo, "child", "Wat")
    with undone_whole(table):
        add(table.nora, wat, "true-father", "Ser Lyn")
        assert table.last_event.text == "The true father of Wat is Ser Lyn."
        assert not tells_ada(table)
    lyn = add(table.nora, wat, "true-father", "Ser Lyn")
    assert Kin.of(table.ada.seat)[wat.pk].true_father is None
    stale = table.nora.is_refused("true-parent-reveal", wat, role="father", seen=aldo.pk)
    assert "has changed" in stale
    with undone_whole(table):
        table.nora.does("true-parent-reveal", wat, role="father", seen=lyn.pk, is_bastard="on")
        assert heard_by(table.ada) == "The true father of Wat is revealed: Ser Lyn."
        seen = Kin.of(table.ada.seat)[wat.pk]
        assert (seen.father, seen.is_bastard, fresh(wat).true_father) == (lyn.pk, True, None)
    with undone_whole(table):
        table.nora.does("true-parent-remove", wat, role="father")
        assert not tells_ada(table)


def test_a_player_is_not_stopped_by_a_hidden_spouse_or_father(table, aldo):
    make_marriage(aldo, make_person(table.campaign, "Mab", is_hidden=True))
    far = add(table.nora, aldo, "parent", "Lord Far", sex="male", is_hidden="true")
    add(table.ada, aldo, "spouse", "Alys", year=298)
    harl = add(table.ada, aldo, "parent", "Harl", sex="male")
    assert (fresh(aldo).father, fresh(aldo).true_father) == (harl, far)


def test_a_circle_through_a_secret_is_refused_without_a_reason(table, aldo):
    alys = add(table.ada, aldo, "ward", "Alys")
    mab = add(table.ada, aldo, "parent", "Mab")
    Person.objects.filter(pk=alys.pk).update(true_mother=mab)
    said = table.ada.is_refused("person-add-relative", mab, "parent", who=alys.pk)
    assert "Only the Narrator" in said
    assert "ancestor" not in said


def test_a_player_who_removes_someone_with_a_secret_only_hides_them(table, aldo):
    plain, wat = add(table.ada, aldo, "child", "Edda"), add(table.ada, aldo, "child", "Wat")
    lyn = add(table.nora, wat, "true-father", "Ser Lyn")
    for each in (plain, wat):
        table.ada.does("person-remove", each)
        assert heard_by(table.ada) == f"{each} is removed from the family tree."
        assert table.ada.get("person", each).status_code == 404
    assert "Wat has a secret tie, and so is hidden" in told_in_secret(table)
    assert fresh(wat).true_father == lyn
    assert not Person.objects.filter(pk=plain.pk).exists()


def test_a_known_sheet_shows_no_year_of_birth(table):
    table.nora.does("cast-from-template", source="guard", name="Hodge")
    hodge = on_the_tree(table.campaign.subjects.get(name="Hodge"), born=251)
    table.nora.does("person-reveal", hodge)
    assert fresh(hodge).sheet.visibility == "known"
    assert Kin.of(table.ada.seat)[hodge.pk].born is None
    assert Kin.of(table.nora.seat)[hodge.pk].born == 251
    Subject.objects.filter(pk=hodge.sheet_id).update(state="draft")
    assert Kin.of(table.ada.seat)[hodge.pk].born is None


@pytest.mark.parametrize(
    ("ties", "relation", "told"),
    [
        (["father"], "parent", "Lord Far, the hidden father of Ser Aldo, is now the true father."),
        (["father", "true_father"], "parent", "Lord Far is no longer the father of Ser Aldo"),
        ([], "guardian", "Ser Aldo is no longer the ward of Lord Far."),
    ],
)
def test_only_the_narrator_is_told_of_a_secret_that_gives_way(table, aldo, ties, relation, told):
    far, lyn = (make_person(table.campaign, e, is_hidden=True) for e in ("Lord Far", "Ser Lyn"))
    on_the_tree(aldo.sheet, **dict(zip(ties, (far, lyn), strict=False)))
    make_ward(aldo, far)
    with undone_whole(table):
        add(table.ada, aldo, relation, "Harl", sex="male")
        assert told in told_in_secret(table)
        assert "Harl" in heard_by(table.ada)
        assert "secret" not in table.ada.reads("event", table.last_event)
    assert "Lord Far" not in table.ada.reads("log")


def test_the_narrator_is_told_when_a_player_names_the_true_father(table, aldo):
    harl, wat = add(table.ada, aldo, "parent", "Harl"), add(table.ada, aldo, "ward", "Wat")
    Person.objects.filter(pk=wat.pk).update(true_father=harl)
    table.ada.does("person-add-relative", wat, "parent", who=harl.pk)
    assert "Harl, the true father of Wat, is now known as a parent." in told_in_secret(table)


def test_the_narrator_is_told_when_a_hidden_house_of_birth_is_replaced(table, aldo):
    reed = HouseFactory(name="House Reed", resources=RESOURCES, by=table.nora.seat)
    Subject.objects.filter(pk=reed.pk).update(visibility="hidden")
    wat = make_person(table.campaign, "Wat", father=aldo, house=reed)
    table.ada.does("person-save", wat, name="Wat", house=table.house.pk)
    assert "Wat is no longer born to House Reed." in told_in_secret(table)


def test_a_secret_does_not_let_a_player_remove_someone_of_a_household(table, aldo):
    listed(table.house, "Lord Harys", "lord")
    harys = named(table, "Lord Harys")
    on_the_tree(aldo.sheet, father=harys)
    without = table.ada.is_refused("person-remove", harys)
    add(table.nora, harys, "true-father", "Ser Lyn")
    assert table.ada.is_refused("person-remove", harys) == without


def test_a_hidden_draft_is_not_named_in_a_refusal(table, aldo):
    wat, draft = add(table.ada, aldo, "child", "Wat"), table.blank()
    type(draft).objects.filter(pk=draft.pk).update(player=None, visibility="hidden", sex="male")
    Person.objects.filter(pk=wat.pk).update(sheet=draft)
    assert "Only the Narrator" in table.ada.is_refused("person-save", wat, name="Wat", sex="female")


def test_a_draft_is_hidden_and_revealed_with_its_person_who_keeps_their_name(table):
    wat, draft = make_person(table.campaign, "Wat"), table.blank()
    Subject.objects.filter(pk=draft.pk).update(player=None, visibility="known")
    linking.attach(wat, Subject.objects.get(pk=draft.pk), table.nora.seat)
    table.nora.does("person-hide", wat)
    assert (fresh(wat).name, fresh(wat).is_hidden) == ("Wat", True)
    table.nora.does("person-reveal", wat)
    assert (fresh(wat).is_hidden, fresh(wat).sheet.visibility) == (False, "known")


def test_linking_a_known_sheet_to_someone_hidden_reaches_open_pages(table):
    far = make_person(table.campaign, "Lord Far", is_hidden=True)
    table.nora.does("person-link", far, sheet=table.character().pk)
    assert tells_ada(table)
    assert heard_by(table.ada) == "Ser Aldo is added to the family tree."


def test_a_wedding_with_someone_hidden_is_secret_unless_they_are_revealed_with_it(table, aldo):
    marla = make_person(table.campaign, "Marla", is_hidden=True)
    assert "will not see this wedding" in table.nora.reads("person-relative", aldo, "spouse")
    assert "will not see" not in table.ada.reads("person-relative", aldo, "spouse")
    with undone_whole(table):
        table.nora.does("person-add-relative", aldo, "spouse", who=marla.pk, year=298)
        assert not tells_ada(table)
    with undone_whole(table):
        table.nora.does("person-add-relative", aldo, "spouse", who=marla.pk, year=298, reveals="on")
        assert heard_by(table.ada) == "Ser Aldo marries Marla."


@pytest.mark.parametrize("relation", ["spouse", "parent", "sibling", "ward", "true-father"])
def test_a_visible_relative_of_someone_hidden_reaches_open_pages(table, relation):
    far = make_person(table.campaign, "Lord Far", is_hidden=True)
    with undone_whole(table):
        add(table.nora, far, relation, "Mab", is_hidden="false")
        assert tells_ada(table)
        assert heard_by(table.ada) == "Mab is added to the family tree."
    assert tells_ada(table)
    assert "Lord Far" not in table.ada.reads("log")


def test_a_hidden_other_parent_is_marked(table, aldo):
    make_marriage(aldo, make_person(table.campaign, "Marla", is_hidden=True))
    assert "Marla (hidden)" in table.nora.reads("person-relative", aldo, "child")
