"""Chromium, without what Safari or an older browser lacks."""

from playwright.sync_api import expect

from tests.browser.devices import go, offline, press, settle, wait_until_live
from tests.browser.sheets import open_tab
from tests.browser.test_live_pages import post

AS_SAFARI = """
  delete AbortSignal.timeout;
  delete Element.prototype.ariaExpanded;
  addEventListener("mousedown", (tap) => tap.target.closest("button") && tap.preventDefault());
  addEventListener("DOMContentLoaded", () => (document.body.style.overflowAnchor = "none"));
"""


def safari(devices, link):
    page = devices.phone("about:blank")
    page.add_init_script(AS_SAFARI)
    page.goto(link)
    return page


def test_the_log_reconnects_and_opens(devices, demo):
    ada, nora = safari(devices, demo.link("Ada")), devices.laptop(demo.link("Nora"))
    wait_until_live(ada)
    with offline(ada):
        expect(ada.locator("#connection")).to_contain_text("connection is lost")
        post(nora, "Still there?")
    ada.locator(".peek").click()
    expect(ada.locator("#events").get_by_text("Still there?")).to_be_visible()


def test_a_tapped_button_stays_under_the_finger(devices, demo):
    ben = safari(devices, demo.link("Ben"))
    go(ben, "Sheet", ".tabs")
    open_tab(ben, "Combat")
    button = ben.get_by_role("button", name="Lose 1 Health")
    # Something above it that the answer takes away.
    ben.evaluate("banners.insertAdjacentHTML('beforeend', '<p class=banner>Passing</p>')")
    button.evaluate("button => button.scrollIntoView({block: 'center'})")
    box = button.bounding_box()
    ben.mouse.click(box["x"] + 5, box["y"] + 5)
    settle(ben)
    expect(ben.locator("#banners")).not_to_contain_text("Passing")
    assert abs(button.bounding_box()["y"] - box["y"]) < 2


def test_a_closed_panel_gives_the_focus_back(devices, demo):
    ben = safari(devices, demo.link("Ben"))
    go(ben, "Sheet", ".tabs")
    open_tab(ben, "Combat")
    press(ben, "Prepare a roll of Longsword")
    press(ben, "Close", "#panel")
    expect(ben.get_by_role("button", name="Prepare a roll of Longsword").first).to_be_focused()


def test_a_page_kept_in_memory_shows_nothing_after_signing_out(devices, demo):
    nora = devices.laptop(demo.link("Nora"))
    move = "name => { dispatchEvent(new PageTransitionEvent(name, {persisted: true})) }"
    nora.evaluate(move, "pagehide")
    expect(nora.locator("#main")).to_be_hidden()
    nora.context.clear_cookies()
    nora.evaluate(move, "pageshow")
    expect(nora.get_by_role("button", name="Sign in")).to_be_visible()
