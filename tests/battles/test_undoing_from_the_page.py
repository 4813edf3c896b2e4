"""An undo that begins on a battle's page ends there."""

import re

import pytest

from campaigns.undo.plans import UndoPlan
from tests.battles.order_helpers import FAILS, Ford
from tests.table import hidden


def test_the_reason_is_filled_in_and_the_narrator_returns_to_the_battle(table):
    ford = Ford(table)
    ford.order(table.ada, ford.foot, "defend", *FAILS)
    battle = table.nora.get("battle", ford.battle).content.decode()
    link = re.search(r'href="([^"]*/log/([^"/]*)/\?back=[^"]*)#undo"', battle)
    page = table.nora.client.get(link[1])
    form = {name: hidden(page, name) for name in ("back", "reason", "seen_plan")}
    answer = table.nora.does("undo-event", link[2], **form)
    assert answer["HX-Redirect"] == ford.battle.get_absolute_url()
    assert ford.turn == ford.mine


@pytest.mark.parametrize("back", ["https://example.com/", "//example.com/", "{home}../../x/"])
def test_the_way_back_never_leaves_the_campaign(table, back):
    ford = Ford(table)
    event = ford.order(table.ada, ford.foot, "defend", *FAILS)
    back = back.format(home=table.campaign.get_absolute_url())
    assert b'name="back"' not in table.nora.get("event", event, back=back).content
    form = {"back": back, "reason": "A slip", "seen_plan": UndoPlan.of(event).version}
    assert "HX-Redirect" not in table.nora.does("undo-event", event, **form)
