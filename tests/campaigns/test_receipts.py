"""An action carries a one-use key."""

from datetime import timedelta

from django.utils import timezone

from campaigns.models import Campaign
from campaigns.models.replies import Reply
from tests.table import hidden, rolling


def rolls(table):
    return table.campaign.events.filter(kind="roll").count()


def test_a_double_tap_rolls_once(table):
    with rolling(3, 4):
        table.ada.does("tray-roll", written="2d6", key="tap")
        table.ada.does("tray-roll", written="2d6", key="tap")
    assert rolls(table) == 1


def test_a_page_loaded_again_has_a_new_key_and_rolls_again(table):
    for _ in range(2):
        table.ada.does("tray-roll", written="2d6", key=hidden(table.ada.get("tray"), "key"))
    assert rolls(table) == 2


def test_another_button_or_another_player_is_another_action(table):
    table.ada.does("tray-roll", written="2d6", key="tap")
    table.ada.does("tray-roll", written="3d6", key="tap")
    table.ben.does("tray-roll", written="2d6", key="tap")
    assert rolls(table) == 3


def test_a_refused_action_does_not_use_up_its_key(table):
    draft = table.blank()
    table.ada.is_refused("draft-rank", draft, set="fighting.axes=3", key="tap")
    table.ada.does("draft-rank", draft, set="fighting=3")
    table.ada.does("draft-rank", draft, set="fighting.axes=3", key="tap")
    draft.refresh_from_db()
    assert draft.rank("fighting.axes") == 3


def test_a_double_tap_begins_one_campaign(table):
    for _ in range(2):
        table.ada.client.post("/", {"name": "Second", "game": "sifrp", "key": "tap"})
    assert Campaign.objects.filter(name="Second").count() == 1


def test_a_retried_roll_gets_the_first_result(table):
    with rolling(3, 4):
        first, again = (table.ada.does("tray-roll", written="2d6", key="tap") for _ in range(2))
    assert "Your roll" in first.text
    assert again.text == first.text


def test_a_retried_action_leads_where_the_first_did(table):
    draft = table.blank()
    for _ in range(2):
        answer = table.ada.does("abandon", draft, key="tap")
        assert answer["HX-Redirect"] == table.campaign.get_absolute_url()


def test_a_retried_action_is_confirmed_once_on_its_page(table):
    headers = {
        "HX-Request": "true",
        "HX-Current-URL": f"http://testserver{table.nora.url('campaign')}",
    }
    for _ in range(2):
        form = {"span": "day", "key": "tap"}
        page = table.nora.client.post(table.nora.url("pass-time"), form, headers=headers)
        assert page.text.count("notice passing") == 1
        assert 'id="main"' in page.text


def test_an_old_answer_is_dropped_but_its_action_still_counts_once(table):
    table.ada.does("tray-roll", written="2d6", key="old")
    Reply.objects.update(at=timezone.now() - timedelta(hours=2))
    table.ada.does("tray-roll", written="2d6", key="new")
    assert table.ada.does("tray-roll", written="2d6", key="old")["HX-Trigger"] == "refresh"
    assert (Reply.objects.count(), rolls(table)) == (1, 2)
