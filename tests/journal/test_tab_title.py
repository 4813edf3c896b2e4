"""What a background tab's title says."""

import pytest
from django.urls import reverse

from config import sign_ins
from journal.title.due import due_from
from journal.title.stream import END
from tests.characters.in_play_helpers import sword
from tests.knights.cast import knight
from tests.scenes.scene_helpers import TWO_DEGREES, duel, end_turn, roll


def titles(table):
    table.campaign.refresh_from_db()
    return [due_from(each.seat) for each in (table.nora, table.ada, table.ben)]


def test_a_turn_and_damage_are_told_to_whoever_must_act_with_no_name(table):
    assert titles(table) == ["", "", ""]
    mine, foe = duel(table, hidden=True)
    assert titles(table) == ["", "Your turn", ""]
    end_turn(table)
    assert titles(table) == ["Your turn", "", ""]
    roll(table.nora, foe, sword(foe), mine, *TWO_DEGREES)
    assert titles(table) == ["Your turn", "Your choice is needed", ""]
    table.nora.does("pass-time", span="scene")
    assert titles(table) == ["", "", ""]


def test_a_called_roll_is_told_until_the_call_is_closed_and_never_in_an_archive(round_table):
    table = round_table
    table.nora.does("call-for", test="skill:awareness", number=0, subjects=knight(table).pk)
    assert titles(table) == ["", "Roll Awareness", ""]
    table.nora.does("archive-campaign")
    assert titles(table) == ["", "", ""]
    table.nora.does("restore-campaign")
    table.nora.does("call-close", table.campaign.calls.get())
    assert titles(table) == ["", "", ""]


def stream(client, table):
    return client.get(reverse("title-stream"), {"campaign": table.campaign.pk})


def test_an_outsider_and_someone_signed_out_are_told_only_to_stop(table, client):
    assert stream(table.otto.client, table).content == END
    assert stream(client, table).content == END


@pytest.mark.filterwarnings("ignore:StreamingHttpResponse")
def test_a_background_tab_does_not_renew_a_sign_in_and_a_visit_does(table):
    client = table.ada.client
    session = client.session
    session[sign_ins.RENEWED] = 1
    session.save()
    assert stream(client, table).streaming
    assert client.session[sign_ins.RENEWED] == 1
    table.ada.reads("catalog")
    assert client.session[sign_ins.RENEWED] > 1
