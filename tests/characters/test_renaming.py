"""An item's name: the catalog's, as house rules change it, or one of its own."""

from characters.models import Character
from rules.store import rulebook
from tests.characters.households import member, succeed
from tests.characters.in_play_helpers import improved
from tests.rules.test_house_rules import add, book_of, change


def sword(character):
    return character.items.get(entry="sifrp/weapons/longsword")


def name_of(item):
    return item.name_in(rulebook(Character.objects.get(pk=item.character_id).campaign))


def rename(person, item, name):
    person.does("gear-rename", item.character, row=item.pk, was=name_of(item), name=name)


def test_an_item_is_renamed_keeps_its_rules_and_can_be_undone(table):
    aldo = table.character()
    rename(table.ada, sword(aldo), "Widow’s Kiss")
    assert table.last_event.text == "Ser Aldo renames Longsword to Widow’s Kiss."
    weapons = {each.name: each.good.slug for each in aldo.sheet(book_of(table)).weapons}
    assert weapons["Widow’s Kiss"] == "longsword"
    assert "Widow’s Kiss" in table.ben.reads("character", aldo)
    table.nora.does("undo-event", table.last_event, reason="Too grand")
    assert name_of(sword(aldo)) == "Longsword"


def test_no_name_gives_back_the_catalogs_and_an_old_tab_overwrites_nothing(table):
    aldo = table.character()
    old = sword(aldo)
    rename(table.nora, old, "Ice")
    stale = {"row": old.pk, "was": "Longsword", "name": "Needle"}
    assert "renamed Ice on another page" in table.ada.is_refused("gear-rename", aldo, **stale)
    rename(table.ada, sword(aldo), " ")
    assert name_of(sword(aldo)) == "Longsword"


def test_an_heirloom_is_inherited_with_its_name(table):
    maren, aldo = member(table, "Maren", "head-of-house", "heirloom"), member(table, "Aldo", "heir")
    rename(table.ada, maren.items.get(make="extraordinary"), "Ice")
    succeed(table, maren, head=aldo, heirloom=aldo)
    assert name_of(aldo.items.get(make="extraordinary")) == "Ice"


def test_sheets_follow_a_house_rules_renaming_but_keep_a_name_of_their_own(table):
    aldo, wyl = table.character(), table.character(player=table.ben)
    rename(table.ben, sword(wyl), "Ice")
    for name in ("Arming Sword", "Knightly Sword"):
        change(table, "weapons", "longsword", name=name)
        assert (name_of(sword(aldo)), name_of(sword(wyl))) == (name, "Ice")
    table.nora.does("house-rule-restore", "weapons", "longsword")
    assert name_of(sword(aldo)) == "Longsword"


def test_what_was_asked_for_or_sold_before_a_renaming_arrives_with_the_new_name(table):
    aldo = table.character()
    table.ada.does("gear-part-with", aldo, row=sword(aldo).pk, way="sell")
    sale = table.last_event
    table.ada.does("gear-loot", aldo, good="weapons/longsword", make="common")
    change(table, "weapons", "longsword", name="Arming Sword")
    table.nora.does("answer", aldo.requests.last(), answer="grant", version=1)
    table.ada.does("character-place", aldo, set=f"{sword(aldo).pk}=carried")
    table.nora.does("undo-event", sale, reason="A slip")
    assert [name_of(each) for each in aldo.items.filter(entry="sifrp/weapons/longsword")] == [
        "Arming Sword"
    ] * 2


def test_a_project_goes_by_its_name_in_the_catalog(table):
    table.house.holdings.create(entry_id="sifrp/holdings/tower", months=40)
    change(table, "holdings", "tower", name="Watchtower")
    assert "0 of 40 monthsWatchtower" in table.ada.reads("house-month", table.house)


def test_a_benefit_with_no_description_shows_its_effects_offered_and_held(table):
    aldo = table.character()
    skater = add(
        table, "qualities", "Skater", group="fate", effects=[{"on": "agility", "result": 3}]
    )
    said = '<span class="hint">On Agility, +3 to the result.</span>'
    assert (
        said
        in table.ada.get("character-growth", aldo, part="benefits", group="fate").content.decode()
    )
    improved(aldo, skater.slug)
    assert said in table.ada.get("character-growth", aldo, part="benefits").content.decode()
