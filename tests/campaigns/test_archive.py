from campaigns.models import Invitation
from houses.services import months
from tests.houses.action_helpers import stewarded
from tests.knights.cast import knight
from tests.table import text


def roster(table, of):
    return list(table.ben.get("campaign").context[of])


def test_a_character_and_a_house_are_put_away_and_come_back_as_they_were(table):
    house = table.house
    aldo = table.character()
    stewarded(table, aldo)
    for each, among in ((aldo, "people"), (house, "houses")):
        table.nora.does("archive-subject", subject=each.pk)
        assert roster(table, among) == []
        assert each.name in table.ben.reads("archive")
        for person in (table.ada, table.nora):
            assert person.client.get(each.get_absolute_url()).status_code == 200
    assert "not in play" in table.ada.is_refused("character-roll", aldo, test="fighting")
    assert months.progress(table.nora.seat) == []
    for each in (aldo, house):
        table.nora.does("restore-subject", each)
        each.refresh_from_db()
    assert all([aldo.in_play, aldo.is_steward, house.in_play])
    assert "not archived" in table.nora.is_refused("restore-subject", aldo)


def test_an_archived_knight_keeps_a_sheet_but_no_place_at_the_table(round_table):
    sir = knight(round_table)
    round_table.nora.does("archive-subject", subject=sir.pk)
    assert roster(round_table, "people") == []
    assert "Sword" in round_table.ada.reads("knight", sir)


def test_an_archived_campaign_is_listed_apart_and_can_only_be_read(table):
    table.nora.does("archive-campaign")
    assert "is archived" in table.ada.is_refused("note", text="Hello")
    assert "Archived The Test" in text(table.ada.client.get("/"))
    assert "can be read, but not changed" in table.ada.reads("log")
    assert not Invitation.objects.valid()
    table.nora.does("restore-campaign")
    table.ada.does("note", text="Hello")
