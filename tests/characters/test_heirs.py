"""An heir's holding finds its heir without the Narrator linking the two."""

import pytest

from houses.models import House
from houses.services.entry import Held, HouseEntry, enter_existing_house
from tests.characters.households import holding, house_now, member, named, preview, succeed
from tests.table import RESOURCES, text


def invested(table):
    return list(table.house.holdings.values_list("entry__slug", "name"))


def page(table):
    return table.ben.reads("house-household", table.house)


def test_a_character_with_heir_is_the_first_heir_whose_influence_is_freed(table):
    maren, aldo = member(table, "Maren", "head-of-house"), member(table, "Aldo", "heir")
    holding(table, "first-heir")
    assert "Aldo First heir · Status 4 · 20 Influence" in page(table)
    succeed(table, maren, head=aldo, investment="freed")
    assert (invested(table), house_now(table).influence) == ([], 45)


def test_an_heir_who_died_earlier_still_takes_the_influence_with_them(table):
    aldo = member(table, "Aldo", "heir")
    holding(table, "first-heir")
    table.nora.does("narrator-leave", aldo, state="dead")
    succeed(table, aldo)
    assert (invested(table), house_now(table).influence) == ([], 25)


def test_heirs_named_only_on_their_holdings_are_offered_and_succeed(table):
    lord = named(table, "Edric", "lord")
    tom, edda = holding(table, "second-heir", name="Tom"), holding(table, "first-heir", name="Edda")
    offered = table.nora.get("house-succession", table.house, lord)
    assert "Edda (heir) Tom (heir)" in text(offered)
    assert offered.context["given"]["head"] == str(edda.pk)
    succeed(table, lord, head=edda, heir=tom)
    assert "Edda Head of House · Status 5 Tom First heir · Status 4 · 20 Influence" in page(table)
    assert invested(table) == [("first-heir", "Tom")]
    table.nora.does("undo-event", table.last_event, reason="He lives")
    heirs = "Edda First heir · Status 4 · 20 Influence invested Tom Second heir"
    assert f"Edric Head of House · Status 5 {heirs}" in page(table)


def test_the_heirs_of_an_entered_house_are_offered(table):
    heirs = (Held(slug="first-heir", name="Edda"), Held(slug="second-heir", name="Tom"))
    entry = HouseEntry(name="House Test", resources=RESOURCES, holdings=heirs)
    asked = enter_existing_house(entry, by=table.nora.seat)
    table.nora.does("answer", asked, answer="grant", version=asked.subject.version)
    table.house = House.objects.get(pk=asked.subject_id)
    lord = named(table, "Edric", "lord")
    assert "Edda (heir) Tom (heir)" in table.nora.reads("house-succession", table.house, lord)


def test_an_heir_named_only_on_a_holding_can_die(table):
    succeed(table, holding(table, "first-heir", name="Edda"))
    assert (invested(table), house_now(table).influence) == ([], 25)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("edda", "Lady Edda Varrow First heir · Status 4 · 20 Influence"),
        (
            "Tom",
            "Tom First heir · Status 4 · 20 Influence invested Lady Edda Varrow Heir ·",
        ),
    ],
)
def test_a_named_holding_is_linked_only_to_a_character_of_that_name(table, name, expected):
    member(table, "Lady Edda Varrow", "heir")
    holding(table, "first-heir", name=name)
    assert expected in page(table)


def test_an_heir_written_in_with_no_influence_stays_so_and_the_preview_says_it(table):
    maren, aldo = member(table, "Maren", "head-of-house"), member(table, "Aldo", "heir")
    holding(table, "first-heir")
    named(table, "", "heir", character=aldo.pk)
    _, shown = preview(table, maren, head=aldo, investment="freed")
    assert "No Influence is invested in Aldo." in text(shown)


def test_renaming_an_heirs_holding_renames_the_heir(table):
    row = holding(table, "first-heir")
    named(table, "Jorn", "heir", holding=row.pk)
    table.nora.does("holding-rename", table.house, row, name="Joren")
    assert "Joren First heir · Status 4 · 20 Influence" in page(table)


def test_the_household_is_listed_by_name(table):
    for name in ("Zed", "Éowyn", "bran", "Alys"):
        named(table, name, "other")
    for url in ("house-household", "house"):
        shown = table.ben.get(url, table.house).content.decode().partition('id="tab-content"')[2]
        places = [shown.index(name) for name in ("Alys", "bran", "Éowyn", "Zed")]
        assert places == sorted(places)
