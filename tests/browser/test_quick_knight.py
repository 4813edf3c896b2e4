"""A first knight in a few taps, the Narrator's NPC, and how long their pages are on a phone."""

import re

from playwright.sync_api import expect

from tests.browser.devices import go, press, scrolls_sideways, settle
from tests.browser.setup_steps import begin_campaign, blank_draft, owner, sign_up, step
from tests.browser.sizes import PHONE, screens, small_text

STEPS = ("Origins", "Traits", "Attributes", "Skills", "Passions", "Features", "Glory", "Review")
# Kept over page loads. A tap on a label also clicks its input, so presses are what is counted.
COUNT_TAPS = """addEventListener("pointerdown", () => {
  sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1;
}, true)"""


def seated(devices, server):
    nora = owner(devices, server)
    ada = devices.phone(begin_campaign(nora, "pendragon"))
    ada.set_viewport_size(PHONE)
    ada.add_init_script(COUNT_TAPS)
    sign_up(ada, "Ada", None)
    return nora, ada


def test_a_new_player_sends_a_knight_in_at_most_ten_taps(new_server, devices):
    nora, ada = seated(devices, new_server)
    go(ada, "Quick knight")
    ada.get_by_label("Name", exact=True).tap()
    ada.keyboard.type("Lady Gwenda")
    ada.locator("#pick-role-lady").tap()
    expect(ada.locator("#pick-ideal-chivalric")).to_be_hidden()
    ada.locator("#pick-ideal-gentlewoman").tap()
    press(ada, "Create")
    expect(ada.locator("#report")).to_contain_text("Lady Gwenda is built.")
    expect(ada.locator("#report")).to_contain_text("Gentlewoman")
    press(ada, "Send for approval")
    expect(ada.locator("main")).to_contain_text(re.compile("awaiting approval", re.IGNORECASE))
    assert int(ada.evaluate("sessionStorage.taps")) == 6

    go(nora, "Requests", ".tabs")
    expect(nora.locator("#waiting")).to_contain_text("Lady Gwenda")


def test_each_step_is_finished_alone_and_fits_five_screens(new_server, devices):
    _, ada = seated(devices, new_server)
    blank_draft(ada, "Sir Elad")
    for name in STEPS:
        step(ada, name)
        fits(ada)
        if name not in ("Origins", "Review"):
            ada.locator("#finish-for-me summary").tap()
            press(ada, "Finish this step")
            expect(ada.locator("#report")).to_contain_text(f"Finished: {name}.")
            fits(ada)
    expect(ada.locator("#finish")).to_contain_text("No rule is broken")


def fits(page):
    assert screens(page) <= 5
    assert (scrolls_sideways(page), small_text(page)) == (False, [])
    expect(page.locator("#turn > :last-child")).to_be_in_viewport(ratio=1)


def test_the_narrator_makes_an_npc_in_one_form_and_types_over_its_numbers(new_server, devices):
    nora = owner(devices, new_server)
    begin_campaign(nora, "pendragon")
    nora.goto(re.match(r".*/c/[^/]+/", nora.url)[0] + "cast/")
    nora.locator("#new-npc summary").click()
    nora.locator("#new-npc").get_by_label("Name").fill("Sir Gorm")
    press(nora, "Create NPC")
    expect(nora.locator("h1")).to_contain_text("Sir Gorm")
    go(nora, "Edit the numbers")
    nora.get_by_role("spinbutton", name="Cruel").fill("18")
    nora.get_by_role("spinbutton", name="Cruel").press("Enter")
    settle(nora)
    expect(nora.get_by_role("spinbutton", name="Merciful")).to_have_value("2")
    nora.get_by_role("spinbutton", name="Merciful").fill("7")
    press(nora, "Save the numbers")
    expect(nora.get_by_role("spinbutton", name="Cruel")).to_have_value("13")
