from rules.services import house_rules
from tests.characters.veterans import now


def test_a_use_of_fatigue_can_be_changed_or_hidden(table):
    nora, ada, aldo = table.nora, table.ada, table.character()
    assert "Ignore one wound" in nora.reads("house-rules")
    assert "A point of fatigue buys" in nora.reads("house-rule", "twists", "strain-wound")
    version = house_rules.version_of(house_rules.existing(table.campaign, "twists", "strain-wound"))
    change = {"version": version, "name": "Grit your teeth", "begins": "ignoring-injuries"}
    nora.does("house-rule-change", "twists", "strain-wound", **change)
    ada.does("character-twist", aldo, twist="strain-wound")
    assert (now(aldo).fatigue, now(aldo).states) == (1, ["ignoring-injuries"])

    assert b"strain-action" in ada.get("character", aldo).content
    nora.does("house-rule-hide", "twists", "strain-action", hidden="true")
    assert b"strain-action" not in ada.get("character", aldo).content
    assert "out of use" in ada.is_refused("character-twist", aldo, twist="strain-action")
