"""A turn or a called roll shows in the titles of tabs in the background."""

import re

from playwright.sync_api import expect

from tests.browser.devices import go, press, wait_until_live
from tests.browser.sheets import campaign_of
from tests.browser.test_campaign_page import call_a_roll

# Playwright keeps every tab in front. A long-hidden tab's timers also run once a minute.
SET_HIDDEN = """hidden => {
  window.quickTimeout ??= setTimeout.bind(window);
  window.setTimeout = (work, wait) => quickTimeout(work, hidden ? 60000 : wait);
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""
PLAIN = "Catalog · Seneschal"


def hidden_tab(page, url):
    tab = page.context.new_page()
    tab.goto(url)
    wait_until_live(tab)
    tab.evaluate(SET_HIDDEN, True)
    return tab


def campaigns_of(page, demo):
    """The demo's, SIFRP first."""
    return [campaign_of(page, demo, game) for game in ("sifrp", "pendragon")]


def test_ten_hidden_tabs_show_a_called_roll_and_a_visible_tab_still_loads(devices, demo):
    nora, ada = devices.laptop(demo.link("Nora")), devices.laptop(demo.link("Ada"))
    westeros, logres = campaigns_of(ada, demo)
    there = [hidden_tab(ada, f"{logres}catalog/") for _ in range(2)]
    here = [hidden_tab(ada, f"{westeros}catalog/") for _ in range(8)]
    nora.goto(f"{westeros}screen/")
    call_a_roll(nora, "Awareness")
    called = f"● Roll Awareness · {PLAIN}"
    for tab in here:
        expect(tab).to_have_title(called)
    for tab in there:
        expect(tab).to_have_title(f"● Your turn · {PLAIN}")

    ada.goto(f"{westeros}dice/")
    wait_until_live(ada)
    refreshed, reloaded, *_ = here
    with refreshed.expect_response("**/catalog/"):
        refreshed.evaluate("htmx.trigger(document.body, 'refresh')")
    reloaded.reload()
    for tab in (reloaded, refreshed):
        expect(tab).to_have_title(called)

    while ada.locator("#banners > .called").count():
        press(ada, "Roll", "#banners > .called")
        ada.reload()
    for tab in here:
        expect(tab).to_have_title(PLAIN)


def test_a_turn_moves_from_a_players_title_and_signing_out_clears_a_title(devices, demo):
    cleo, nora = devices.laptop(demo.link("Cleo")), devices.laptop(demo.link("Nora"))
    westeros, _ = campaigns_of(nora, demo)
    cleos, noras = (hidden_tab(each, f"{westeros}catalog/") for each in (cleo, nora))
    expect(cleos).to_have_title(f"● Your turn · {PLAIN}")
    go(cleo, "Your turn")
    press(cleo, "End turn")
    expect(cleos).not_to_have_title(re.compile("Your turn"))
    nora.goto(f"{westeros}scene/")
    while not nora.request.get(f"{westeros}catalog/").text().count("banner due"):
        press(nora, re.compile("End .*turn"))
    expect(noras).to_have_title(f"● Your turn · {PLAIN}")

    nora.goto(demo.address)
    press(nora, "Sign out")
    expect(noras).to_have_title(PLAIN)
