"""The line on the Household page, the holdings that it fills, and the Narrator's changes to it."""

from types import SimpleNamespace

import pytest

from campaigns.live.stale import Stale
from campaigns.models import Audience
from characters.household import Household
from characters.services.narrator import cast
from families.models import Person
from families.services import deaths, people, secrets
from houses.models import House
from rules.store import rulebook
from tests.campaigns.entry_helpers import enter
from tests.characters.growth_helpers import now
from tests.characters.households import holding, house_now, member, named, succeed
from tests.characters.undo_helpers import every_row, undo
from tests.families.factories import make_marriage, make_person, on_the_tree
from tests.houses.in_play_helpers import enter_house
from tests.table import RESOURCES


@pytest.fixture
def family(table):
    """Lord Aldous has a daughter, two younger sons and a bastard. Nobody has a sheet."""
    lord = named(table, "Aldous", "lord").person
    holding(table, "first-heir")
    holding(table, "second-heir")

    def child(name, sex, born, **more):
        return make_person(table.campaign, name, sex=sex, born=born, **{"father": lord} | more)

    return SimpleNamespace(
        lord=lord,
        child=child,
        wat=child("Wat", "male", 274, is_bastard=True),
        edda=child("Edda", "female", 275),
        tom=child("Tom", "male", 277),
        hal=child("Hal", "male", 280),
    )


def household(table, reader=None):
    return Household(house_now(table), (reader or table.nora).seat, rulebook(table.campaign))


def line(table, reader=None):
    return " ".join(map(str, household(table, reader).line.order))


def holders(table, reader=None):
    seen = household(table, reader)
    return " ".join(str(each) for each in seen.heirs if seen.holding_of(each))


def page(table):
    return table.ada.reads("house-household", table.house)


def test_the_line_fills_the_holdings_and_gives_its_reasons(table, family):
    before = every_row()
    assert "1. Tom First heir Eldest son of Aldous · age 21" in page(table)
    assert "Not in line (1) Wat Bastard son of Aldous" in page(table)
    assert (line(table), holders(table)) == ("Tom Hal Edda", "Tom Hal")
    assert "First heir: Tom" in table.ada.reads("house-holdings", table.house)
    house_page = table.ada.reads("house", table.house)
    assert "Tom (First heir) · Hal (Second heir)" in house_page
    assert "Family tree See all AldousHead of House TomHeir HalHeir" in house_page
    assert "The numbers say who inherits" not in page(table)
    assert every_row() == before
    family.child("Joy", "female", 298, father=family.tom)
    assert (line(table), holders(table)) == ("Tom Joy Hal Edda", "Tom Hal")
    assert "The numbers say who inherits" in page(table)


def test_a_second_heir_named_to_the_holding_does_not_pass_the_eldests_child(table, family):
    named(table, "Hal", "heir", holding=table.house.holdings.get(entry__slug="second-heir").pk)
    family.child("Joy", "female", 298, father=family.tom)
    assert (line(table), "has changed this order" in page(table)) == ("Tom Joy Hal Edda", False)


def test_dorne_goes_by_birth_order_and_any_house_can_choose(table, family):
    house = house_now(table)
    house.realm = "dorne"
    house.save()
    assert (line(table), holders(table)) == ("Edda Tom Hal", "Edda Tom")
    table.nora.does("line-custom", table.house, custom="sons-first")
    assert line(table) == "Tom Hal Edda"


def test_a_brother_of_the_watch_is_left_out_and_cannot_be_named(table, family):
    crow = member(table, "Crow", "brother-of-the-nights-watch")
    on_the_tree(crow, father=family.lord, born=270)
    assert line(table) == "Tom Hal Edda"
    assert "Eldest son of Aldous. Brother of the Night's Watch" in page(table)
    assert "cannot inherit" in table.nora.is_refused("line-place", table.house, who=crow.pk)
    type(crow).objects.filter(pk=crow.pk).update(visibility="known", player=None)
    assert "Eldest son of Aldous. Passed over" in page(table)


def test_the_narrator_changes_the_order_and_goes_back_to_custom(table, family):
    table.nora.does("line-place", table.house, who=family.edda.pk, before=family.hal.pk)
    assert (line(table), holders(table)) == ("Tom Edda Hal", "Tom Edda")
    assert "Daughter of Aldous. Named by the Narrator" in page(table)
    again = {"who": family.edda.pk, "before": family.hal.pk}
    assert "just changed" in table.nora.is_refused("line-place", table.house, **again)
    table.nora.does("line-place", table.house, who=family.wat.pk)
    table.nora.does("line-pass-over", table.house, who=family.tom.pk, reason="Exiled")
    assert (line(table), holders(table)) == ("Wat Edda Hal", "Wat Edda")
    assert "Passed over: Exiled" in page(table)
    table.nora.does("line-reset", table.house)
    assert (line(table), "has changed this order" in page(table)) == ("Tom Hal Edda", False)


def test_each_change_undoes_whole(table, family):
    named(table, "Edda", "heir", holding=table.house.holdings.get(entry__slug="first-heir").pk)
    assert (line(table), Person.objects.filter(name="Edda").count()) == ("Edda Tom Hal", 1)
    table.nora.does("line-pass-over", table.house, who=family.tom.pk)
    before = every_row()
    for name, given in (
        ("line-place", {"who": family.hal.pk}),
        ("line-pass-over", {"who": family.edda.pk}),
        ("line-put-back", {"who": family.tom.pk}),
        ("line-reset", {}),
        ("line-custom", {"custom": "birth-order"}),
    ):
        table.nora.does(name, table.house, **given)
        assert every_row() != before, name
        assert (undo(table, table.last_event), every_row()) == ([], before), name


def test_a_hidden_heir_changes_nothing_that_a_player_reads(table, family):
    before = page(table).partition("Gifts")[0]
    secret = family.child("Aegon", "male", 270, is_hidden=True)
    family.child("Rhaego", "male", 290, father=secret)
    assert (line(table), holders(table)) == ("Aegon Rhaego Tom Hal Edda", "Tom Hal")
    table.nora.does("line-pass-over", table.house, who=secret.pk)
    assert table.last_event.audience == Audience.SECRET
    table.nora.does("line-place", table.house, who=secret.pk)
    assert page(table).partition("Gifts")[0] == before
    form = table.nora.reads("house-succession", table.house, family.lord)
    assert "Aegon is first in line, but is hidden from the players." in form


def test_a_heads_death_on_the_tree_leads_to_the_form_with_the_heir_chosen(table, family):
    form = table.nora.url("house-succession", table.house, family.lord)
    assert table.nora.get("person-death", family.lord).url == form
    assert table.nora.client.get(form).context["given"]["head"] == str(family.tom.pk)
    before = every_row()
    succeed(table, family.lord, head=family.tom)
    family.lord.refresh_from_db()
    assert (family.lord.is_dead, family.lord.died, str(household(table).head)) == (True, 298, "Tom")
    assert (holders(table), house_now(table).influence) == ("Hal Edda", 45)
    assert (undo(table, table.last_event), every_row()) == ([], before)


def test_a_seat_left_empty_keeps_its_line_and_reminds_the_narrator(table, family):
    succeed(table, family.lord)
    death = table.last_event
    assert "Aldous is dead, and the house has no Head." in page(table)
    assert "Choose the new Head" in table.nora.reads("campaign")
    succeed(table, family.lord, head=family.tom)
    assert "Choose the new Head" not in table.nora.reads("campaign")
    assert any("Tom succeeds Aldous" in each for each in undo(table, death))


def test_an_heir_who_dies_on_the_tree_leaves_influence_to_settle(table, family):
    deaths.die(family.tom, by=table.nora.seat)
    assert (line(table), holders(table)) == ("Hal Edda", "Tom Edda")
    assert "Settle the heir’s Influence" in table.nora.reads("campaign")
    succeed(table, family.tom)
    assert (house_now(table).influence, table.house.holdings.count()) == (25, 1)


def test_a_retired_head_does_not_stand_next_after_his_brother(table, family):
    succeed(table, family.lord, head=family.tom)
    succeed(table, family.tom, state="retired", head=family.hal)
    assert line(table) == "Edda"


def test_an_heir_who_has_joined_another_house_comes_back_to_succeed(table, family):
    aldo = member(table, "Aldo")
    on_the_tree(aldo, father=family.lord, born=270)
    other = enter_house("House Reed", "north", RESOURCES, by=table.nora.seat)
    table.nora.does("narrator-move", aldo, house=other.pk)
    assert holders(table) == "Aldo Tom"
    assert "Aldo" in page(table)
    succeed(table, family.lord, head=aldo)
    assert (now(aldo).house_id, now(aldo).is_head) == (table.house.pk, True)


def test_a_name_is_one_on_the_tree_in_the_household_and_on_a_holding(table, family):
    row = table.house.holdings.get(entry__slug="first-heir")
    named(table, "", "heir", holding=row.pk, person=family.tom.pk)
    people.edit(family.tom, {"name": "Ser Tomas"}, by=table.nora.seat)
    assert table.house.holdings.get(pk=row.pk).name == "Ser Tomas"
    secrets.hide(family.tom, by=table.nora.seat)
    assert (table.house.holdings.get(pk=row.pk).name, holders(table, table.ada)) == ("", "Hal Edda")
    assert "Tomas" not in page(table).partition("Gifts")[0]


def test_a_dead_maester_leaves_the_list_and_a_mistaken_name_leaves_the_tree(table):
    orwyn, pate = named(table, "Orwyn", "maester").person, named(table, "Pate", "other")
    deaths.die(orwyn, by=table.nora.seat)
    table.nora.does("household-strike-out", table.house, row=pate.pk)
    assert (table.house.positions.count(), list(Person.objects.all())) == (0, [orwyn])


def test_a_rival_houses_family_is_hidden_until_the_house_is_open(table):
    table.nora.does("rival-house-create", name="Farrow", sheets="none")
    house = House.objects.get(name="House Farrow")
    lord = house.positions.get(post="lord").person
    assert not Person.objects.filter(is_hidden=False).exists()
    assert lord.name not in table.ada.reads("family-tree", of="everyone")
    table.nora.does("cast-visibility", house, visibility="open")
    assert not Person.objects.filter(is_hidden=True).exists()


def test_a_sheet_made_for_a_listed_relative_keeps_them_on_the_players_tree(table, family, book):
    wishes = cast.Wishes("middle-age", "male", table.house)
    cast.create_from_archetype(book.archetypes["lord"], "Aldous", 1, wishes, by=table.nora.seat)
    family.lord.refresh_from_db()
    assert (family.lord.sheet.visibility, line(table, table.ada)) == ("known", "Tom Hal Edda")


def test_the_page_takes_no_more_queries_as_the_family_grows(table, family):
    before = table.nora.queries("house-household", table.house)
    for number in range(30):
        family.child(f"Child {number}", "male", 296, father=family.hal)
    assert table.nora.queries("house-household", table.house) == before


def tags_for(reader, table):
    events = list(table.campaign.events.filter(action=table.last_event.action))
    stale = Stale.after(events)
    return {tag for each in events for tag in stale.tags(each, reader.seat)}


@pytest.mark.parametrize("is_hidden", [True, False])
def test_a_players_page_hears_of_a_post_only_if_it_lists_the_person(table, is_hidden):
    def check():
        assert str(table.house.pk) in tags_for(table.nora, table)
        heard = tags_for(table.ada, table)
        assert heard == set() if is_hidden else str(table.house.pk) in heard

    spy = make_person(table.campaign, "Pate", is_hidden=is_hidden, born=260)
    row = named(table, "", "maester", person=spy.pk).pk
    check()
    named(table, "Pate", "septon", row=row)
    check()
    table.nora.does("household-strike-out", table.house, row=row)
    check()
    undo(table, table.last_event)
    check()


def test_a_realm_of_the_groups_own_keeps_its_custom_for_its_next_house(table, book):
    def entered(name, **given):
        house = enter(table.nora, "house", name=name, **RESOURCES, **given)
        return House.objects.get(pk=house.pk)

    first = entered("Ash", inheritance="birth-order")
    assert (first.in_play, first.custom(book)) == (True, "birth-order")
    House.objects.filter(pk=first.pk).update(visibility="open")
    assert entered("Birch").custom(book) == "birth-order"
    assert entered("Elm", inheritance="sons-first").custom(book) == "sons-first"
    assert entered("Fir", realm="north").custom(book) == "sons-first"


def test_a_death_that_a_player_records_goes_by_the_whole_line(table, family):
    """Tom is the Second heir of this Known house, behind a brother whom Ada does not know."""
    family.child("Aegon", "male", 270, is_hidden=True)
    House.objects.filter(pk=table.house.pk).update(visibility="known")
    deaths.die(family.tom, by=table.ada.seat)
    assert table.house.positions.get(person=family.tom).holding.slug == "second-heir"


def test_a_relative_who_has_since_got_a_sheet_is_not_listed_as_a_name(table, family):
    aldo = on_the_tree(member(table, "Aldo"), father=family.lord)
    given = {"post": "maester", "person": aldo.pk}
    assert "now has a sheet" in table.nora.is_refused("household-write", table.house, **given)


def test_a_relative_with_no_claim_and_no_post_can_be_named(table, family):
    wife = make_person(table.campaign, "Jeyne", sex="female")
    make_marriage(family.lord, wife)
    stepson = make_person(table.campaign, "Benfred", mother=wife)
    stranger = make_person(table.campaign, "Stranger")
    offered = table.nora.get("house-household", table.house).context["line"].outsiders
    assert list(map(str, offered)) == ["Benfred", "Jeyne"]
    table.nora.is_refused("line-place", table.house, who=stranger.pk)
    table.nora.does("line-place", table.house, who=stepson.pk)
    assert line(table) == "Benfred Tom Hal Edda"


def test_opening_a_house_keeps_hidden_whoever_was_hidden_apart_from_it(table):
    House.objects.filter(pk=table.house.pk).update(visibility="known")
    named(table, "Orwyn", "maester")
    row = named(table, "Pate", "other")
    secrets.reveal(row.person, by=table.nora.seat)
    secrets.hide(row.person, by=table.nora.seat)
    named(table, "Pate", "septon", row=row.pk)
    secret = make_person(table.campaign, "Aegon", is_hidden=True)
    named(table, "", "heir", person=secret.pk, holding=holding(table, "first-heir").pk)
    table.nora.does("cast-visibility", table.house, visibility="open")
    assert [each.name for each in Person.objects.filter(is_hidden=False)] == ["Orwyn"]
    for name in ("house", "house-household", "house-holdings"):
        shown, _, log = table.ada.reads(name, table.house).partition("The log")
        assert ("Pate" in shown, "Aegon" in shown + log) == (False, False)
