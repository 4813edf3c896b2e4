"""A Narrator connects a stand-in for Discord, and sees each result without reloading."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import go, press, scrolls_sideways, wait_until_live
from tests.browser.test_tab_title import SET_HIDDEN
from tests.journal.discord_stand_in import TOKEN, StandIn, answer
from tests.server import Server, eventually


@pytest.fixture
def discord():
    with StandIn() as stand_in:
        yield stand_in


@pytest.fixture
def server(data_folders, discord):
    with Server(data_folders.demo(), "--demo", SENESCHAL_WEBHOOK_HOSTS=discord.origin) as server:
        yield server
    assert "Traceback" not in server.said
    assert TOKEN not in server.said


def test_a_narrator_connects_tests_posts_and_hears_of_a_deleted_webhook(server, discord, devices):
    nora, home = devices.phone(server.link("Nora")), devices.laptop(server.link("Nora"))
    go(nora, "Narrator", "#masthead")
    go(nora, "Settings")
    wait_until_live(nora)
    card = nora.locator("#discord")

    card.get_by_label("Webhook address").fill(f"{discord.origin}/channels/1/2")
    press(nora, "Connect", "#discord")
    expect(nora.locator("#notice")).to_contain_text("a link to a channel")
    card.get_by_label("Webhook address").fill(f" {discord.address()} ")
    press(nora, "Connect", "#discord")
    expect(card).to_contain_text("Nothing has been posted yet")
    assert TOKEN not in nora.content()
    expect(card.locator("[name=address]")).to_have_value("")

    discord.will(answer(500))
    press(nora, "Send a test message")
    expect(card).to_contain_text("The test message was not posted")
    expect(card).to_contain_text("error 500")
    press(nora, "Send a test message")
    expect(card).to_contain_text("The test message was posted")
    assert not scrolls_sideways(nora)

    ada = devices.phone(server.link("Ada"))
    go(ada, "Dice", "#masthead")
    ada.locator("[name=written]").first.fill("2d6 Climbing")
    ada.keyboard.press("Enter")
    eventually(lambda: "**Ada** · Climbing" in discord.posted())
    assert len(discord.channels[1]) == 2  # Nothing of the demo's old log.

    discord.will(answer(404, {"code": 10015}))
    nora.evaluate(SET_HIDDEN, True)  # The answer comes while the tab has no stream.
    ada.locator("[name=written]").first.fill("2d6 Falling")
    ada.keyboard.press("Enter")
    expect(home.locator("#discord-notice")).to_contain_text("It may have been deleted")
    nora.evaluate(SET_HIDDEN, False)
    expect(card).to_contain_text("Posting stopped")
    press(nora, "Disconnect", "#discord")
    expect(card).to_contain_text("Only what every player can see")
    expect(home.locator("#discord-notice")).to_be_hidden()
