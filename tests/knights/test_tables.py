"""A campaign's own tables and settings, and what it shows of the catalog."""

import re

import pytest

from knights.services.creation import builder
from rules.pendragon.derived import derive
from rules.pendragon.ideals import attained
from rules.store import pendragon
from tests.knights.cast import knight


def book(table):
    table.campaign.refresh_from_db()
    return pendragon(table.campaign)


def test_a_missing_region_is_filled_in_for_this_campaign_alone(round_table):
    assert "Missing" in round_table.ada.reads("catalog", q="cambria")
    form = {"prudent": -2, "valorous": 1, "passion": "Hate (Irish)"}
    round_table.nora.does("pendragon-table-save", "regions", "cambria", **form)
    cambria = book(round_table).regions["cambria"]
    assert (cambria.traits, cambria.missing) == ({"reckless": 2, "valorous": 1}, "")
    assert "Reckless +2 and Valorous +1" in round_table.last_event.note
    assert "Hate (Irish)" in round_table.ada.reads("catalog", q="cambria")
    assert pendragon(round_table.otto.seat.campaign).regions["cambria"].traits == {}


def test_an_added_culture_ends_at_sixty_three_and_starts_from_the_core_skills(round_table):
    nora = round_table.nora
    nora.does("pendragon-table-add", kind="cultures", name="French")
    slug = book(round_table).cultures.find("french").slug
    nora.does("pendragon-table-save", "cultures", slug, valor=6, dex=-1, str=2, modest=-1)
    french = book(round_table).cultures[slug]
    assert (french.name, french.attribute_total, french.traits) == ("French", 62, {"proud": 1})
    assert book(round_table).skill_lists[f"{slug}-lady"].skills["chirurgery"] == 10
    nora.does("pendragon-table-save", "skill_lists", f"{slug}-knight", sword=12, lance=0)
    assert book(round_table).skill_lists[f"{slug}-knight"].skills == {"sword": 12}
    assert "used for Logres" in nora.is_refused(
        "pendragon-table-add", kind="regions", name="salisbury"
    )


def test_a_religions_bonus_reaches_those_in_play(round_table):
    virtues = dict.fromkeys(["chaste", "honest", "just", "merciful", "temperate"], 16)
    arian = knight(round_table, religion="arian", traits=virtues)
    round_table.nora.does("pendragon-table-save", "religions", "arian", hit_points=4)
    assert derive(arian.sheet(book(round_table))).hit_points == 14 + 14 + 4


def test_a_ladys_kit_and_glory_are_filled_in_and_reach_her_draft(round_table):
    nora, ada = round_table.nora, round_table.ada
    lady = builder.begin("Lady Gwenda", ada.seat, by=ada.seat)
    builder.choose(lady, "role", "lady", by=ada.seat)
    assert "Lady: the app does not have" in ada.reads("knight-builder", lady, "glory")
    form = {"glory": 200, "piece1-name": "Palfrey", "piece1-kind": "horse", "piece1-number": 3}
    too_strong = form | {"piece1-number": 999}
    assert "Palfrey" in nora.is_refused("pendragon-table-save", "roles", "lady", **too_strong)
    nora.does("pendragon-table-save", "roles", "lady", **form)
    page = ada.reads("knight-builder", lady, "glory")
    assert "the app does not have" not in page
    assert re.search(r"Being a Lady\s*200.*Palfrey\s*3d6 damage", page)


def test_the_three_settings_are_logged_and_take_effect(round_table):
    elad = knight(round_table, traits={"energetic": 20, "valorous": 20})
    assert [each.ideal.name for each in attained(elad.sheet(book(round_table)))] == ["Chivalric"]
    settings = {"chivalric": 96, "chosen-valorous-bonus": 0, "ladies-glory": 0}
    round_table.nora.does("pendragon-settings", **settings)
    assert attained(elad.sheet(book(round_table))) == []
    options = book(round_table).options
    assert (options["chosen-valorous-bonus"].value, options["ladies-glory"].value) == (0, 0)
    assert len(round_table.last_event.changes) == 3
    assert "Nothing has changed" in round_table.nora.is_refused("pendragon-settings", **settings)


@pytest.mark.parametrize(
    "name", ["campaign", "narrator", "group", "tray", "requests", "log", "catalog"]
)
def test_no_page_shows_anything_of_the_other_game(round_table, name):
    knight(round_table)
    page = round_table.nora.get(name, **{"q": "a"} if name == "catalog" else {}).content.decode()
    words = r"\b(houses?|destiny|benefits?|drawbacks?|difficulty|the month|3D\+2B|ice and fire)\b"
    unseen = r'<input type="hidden".*?>|<link .*?>|data-shows=".*?"'
    assert re.findall(words, re.sub(unseen, "", page), re.IGNORECASE) == []


def test_the_tray_rolls_sums_and_no_pools(round_table):
    assert "1d20 or 2d6+3" in round_table.ada.is_refused("tray-roll", written="3D")
    round_table.ada.does("tray-roll", written="3d6")
    assert len(round_table.last_event.details["roll"]["dice"]) == 3


def test_a_culture_is_renamed_with_its_starting_skills_but_not_after_another(round_table):
    nora = round_table.nora
    nora.does("pendragon-table-add", kind="cultures", name="Frnech")
    slug = book(round_table).cultures.find("frnech").slug
    elad = knight(round_table, culture=slug)
    saving = ("pendragon-table-save", "cultures", slug)
    assert "used for Saxon" in nora.is_refused(*saving, name="saxon", valor=5)
    nora.does(*saving, name="French", valor=5)
    assert elad.sheet(book(round_table)).culture.name == "French"
    lady = book(round_table).skill_lists[f"{slug}-lady"]
    assert (lady.name, lady.skills["chirurgery"]) == ("French Lady", 10)


def test_a_table_comes_back_as_typed_with_each_error_at_its_field(round_table):
    nora = round_table.nora
    typed = {"name": "Saxon", "valor": 11, "siz": 2}
    response = nora.post("pendragon-table-save", "cultures", "roman", **typed)
    assert response.status_code == 422
    assert response.context["form"].errors == {
        "name": ["That name is already used for Saxon."],
        "valor": ["Enter at most 10."],
    }
    assert b'id="id_valor_error"' in response.content
    assert b'name="siz" value="2"' in response.content
    kit = {"piece1-name": "Palfrey", "piece1-kind": "horse", "piece1-quantity": 0}
    response = nora.post("pendragon-table-save", "roles", "lady", **kit)
    assert b'id="id_piece1-quantity_error"' in response.content
    assert b'value="horse" selected' in response.content
    assert not round_table.campaign.house_rules.exists()
