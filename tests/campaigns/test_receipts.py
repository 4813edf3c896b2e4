"""An action carries a one-use key."""

from campaigns.models import Campaign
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
    assert draft.ranks["fighting.axes"] == 3


def test_a_double_tap_begins_one_campaign(table):
    for _ in range(2):
        table.ada.client.post("/", {"name": "Second", "game": "sifrp", "key": "tap"})
    assert Campaign.objects.filter(name="Second").count() == 1
