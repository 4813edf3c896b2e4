"""What a Narrator imports for their own use stays from the players."""

import pytest

from characters.models import Character
from rules.services import house_rules
from tests.files.uploads import WYL, bring_in, exported, file_of

FACELESS = {"name": "Faceless", "summary": "Wears another man's face.", "group": "ability"}
CUSTOM = [{"kind": "qualities", "slug": "faceless", "data": FACELESS}]


@pytest.fixture
def hidden_import(table):
    return bring_in(table.nora, WYL | {"custom": CUSTOM, "benefits": ["Faceless"]})


def sees_it(person):
    pages = [person.reads("log"), person.reads("house-rules"), person.reads("catalog", q="wears")]
    return ["Faceless" in page for page in pages]


def test_a_narrators_own_import_starts_hidden_whatever_the_file_says(table):
    assert bring_in(table.nora, WYL | {"hidden": False}).visibility == "hidden"
    assert "Wyl" not in table.ada.reads("log")
    assert bring_in(table.nora, WYL, is_hidden="false").is_open
    assert bring_in(table.nora, WYL, is_hidden="true", player=table.ada.seat.pk).is_open


def test_its_custom_benefit_is_secret_until_its_owner_is_revealed(table, hidden_import):
    assert (sees_it(table.nora), sees_it(table.ada)) == ([True] * 3, [False] * 3)
    table.nora.does("cast-visibility", hidden_import, visibility="open")
    assert sees_it(table.ada) == [True] * 3


def test_the_narrator_can_publish_the_benefit_alone(table, hidden_import):
    table.nora.does("house-rule-hide", "qualities", "faceless", hidden="false")
    assert sees_it(table.ada) == [True] * 3
    assert "Wyl" not in table.ada.reads("log")


def test_a_secret_benefit_stays_secret_when_it_is_changed(table, hidden_import):
    table.campaign.refresh_from_db()
    was = house_rules.existing(table.campaign, "qualities", "faceless")
    answers = was.answers() | {"summary": "Wears any face."}
    version = house_rules.version_of(was)
    house_rules.change("qualities", "faceless", answers, version, by=table.nora.seat)
    assert sees_it(table.ada) == [False] * 3


def test_a_players_preview_does_not_suggest_a_secret_benefit(table, hidden_import):
    table.ada.does("import-read", file=file_of(WYL | {"benefits": ["Facelss"]}))
    assert "Faceless" not in table.ada.reads("import")


def test_an_export_carries_the_benefit_as_it_came(table, hidden_import):
    assert not exported(table.nora, hidden_import)["custom"][0]["data"].keys() & {
        "is_hidden",
        "is_secret",
    }


def test_a_hidden_houses_holding_is_secret_until_the_house_is_revealed(table):
    weir = {"kind": "holdings", "slug": "weir", "data": {"name": "Eel Weir", "cost": {"wealth": 5}}}
    domains = [{"terrain": "Hills", "holdings": ["Eel Weir"]}]
    house = {"format": "seneschal.house", "name": "Reed", "custom": [weir], "domains": domains}
    reed = bring_in(table.nora, house, is_hidden="true")
    assert "Eel Weir" not in table.ada.reads("log") + table.ada.reads("catalog", q="eel")
    table.nora.does("cast-visibility", reed, visibility="open")
    assert "Eel Weir" in table.ada.reads("catalog", q="eel")


def test_a_hidden_character_keeps_a_hidden_house(table):
    reed = bring_in(table.nora, {"format": "seneschal.house", "name": "Reed"}, is_hidden="true")
    wyl = bring_in(table.nora, WYL | {"house": "Reed"})
    assert Character.objects.get(pk=wyl.pk).house_id == reed.pk
