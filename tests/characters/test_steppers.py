"""The buttons of Health and wounds count from the sheet as it is, whatever a page showed."""

from tests.characters.in_play_helpers import now


def test_a_tap_from_an_old_page_keeps_the_damage_dealt_since(table):
    aldo = table.character()
    assert 'value="damage=more"' in table.ada.get("character", aldo).text
    table.nora.does("character-track", aldo, set="damage=4")
    table.ada.does("character-track", aldo, set="damage=more")
    assert now(aldo).damage == 5
    table.ada.does("character-track", aldo, set="damage=fewer")
    assert now(aldo).damage == 4


def test_a_retried_tap_counts_once(table):
    aldo = table.character()
    for _ in range(2):
        table.ada.post("character-track", aldo, set="damage=more", key="one tap")
    assert now(aldo).damage == 1


def test_steps_stop_at_both_ends(table):
    aldo = table.character()
    before = table.last_event
    table.ada.does("character-track", aldo, set="damage=fewer")
    assert (now(aldo).damage, table.last_event) == (0, before)
    health = 3 * aldo.rank("endurance")
    table.nora.does("character-track", aldo, set=f"damage={health}")
    assert "no Health left" in table.ada.is_refused("character-track", aldo, set="damage=more")
