"""An item's name: the catalog's, as house rules change it, or one of its own."""

from importlib import import_module

from django.apps import apps

from rules.store import set_house_rule
from tests.characters.households import member, succeed
from tests.rules.test_house_rules import add, book_of, change


def sword(character):
    return character.items.get(good="weapons/longsword")


def rename(person, item, name):
    person.does("gear-rename", item.character, row=item.pk, was=item.name, name=name)


def test_an_item_is_renamed_keeps_its_rules_and_can_be_undone(table):
    aldo = table.character()
    rename(table.ada, sword(aldo), "Widow’s Kiss")
    assert table.last_event.text == "Ser Aldo renames Longsword to Widow’s Kiss."
    weapons = {each.name: each.good.slug for each in aldo.sheet(book_of(table)).weapons}
    assert weapons["Widow’s Kiss"] == "longsword"
    assert "Widow’s Kiss" in table.ben.reads("character", aldo)
    table.nora.does("undo-event", table.last_event, reason="Too grand")
    assert sword(aldo).name == "Longsword"


def test_no_name_gives_back_the_catalogs_and_an_old_tab_overwrites_nothing(table):
    aldo = table.character()
    old = sword(aldo)
    rename(table.nora, old, "Ice")
    stale = {"row": old.pk, "was": old.name, "name": "Needle"}
    assert "renamed Ice on another page" in table.ada.is_refused("gear-rename", aldo, **stale)
    rename(table.ada, sword(aldo), " ")
    assert sword(aldo).name == "Longsword"


def test_an_heirloom_is_inherited_with_its_name(table):
    maren, aldo = member(table, "Maren", "head-of-house", "heirloom"), member(table, "Aldo", "heir")
    rename(table.ada, maren.items.get(make="extraordinary"), "Ice")
    succeed(table, maren, head=aldo, heirloom=aldo)
    assert aldo.items.get(make="extraordinary").name == "Ice"


def test_sheets_follow_a_house_rules_renaming_but_keep_a_name_of_their_own(table):
    aldo, wyl = table.character(), table.character(player=table.ben)
    rename(table.ben, sword(wyl), "Ice")
    for name in ("Arming Sword", "Knightly Sword"):
        change(table, "weapons", "longsword", name=name)
        assert (sword(aldo).name, sword(wyl).name) == (name, "Ice")
    table.nora.does("house-rule-restore", "weapons", "longsword")
    assert sword(aldo).name == "Longsword"


def test_what_was_asked_for_or_sold_before_a_renaming_arrives_with_the_new_name(table):
    aldo = table.character()
    table.ada.does("gear-part-with", aldo, row=sword(aldo).pk, way="sell")
    sale = table.last_event
    table.ada.does("gear-loot", aldo, good="weapons/longsword", make="common")
    change(table, "weapons", "longsword", name="Arming Sword")
    table.nora.does("answer", aldo.requests.last(), answer="grant", version=1)
    table.nora.does("undo-event", sale, reason="A slip")
    assert [each.name for each in aldo.items.filter(good="weapons/longsword")] == [
        "Arming Sword"
    ] * 2


def test_the_upgrade_renames_items_that_an_earlier_house_rule_left_behind(table):
    aldo = table.character()
    set_house_rule(table.campaign, "weapons", "longsword", {"name": "Arming Sword"})
    import_module("characters.migrations.0002_follow_renamed_goods").follow_renamed_goods(
        apps, None
    )
    assert sword(aldo).name == "Arming Sword"


def test_a_project_goes_by_its_name_in_the_catalog(table):
    table.house.holdings.create(slug="tower", months=40)
    change(table, "holdings", "tower", name="Watchtower")
    assert "0 of 40 monthsWatchtower" in table.ada.reads("house-month", table.house)


def test_a_benefit_with_no_description_shows_its_effects_offered_and_held(table):
    aldo = table.character()
    skater = add(
        table, "qualities", "Skater", group="fate", effects=[{"on": "agility", "result": 3}]
    )
    said = '<span class="hint">On Agility, +3 to the result.</span>'
    assert said in table.ada.get("character-growth", aldo, part="benefits").content.decode()
    aldo.qualities.create(slug=skater.slug, origin="play")
    assert said in table.ada.get("character-growth", aldo, part="benefits").content.decode()
