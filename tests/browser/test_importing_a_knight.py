"""A knight's file is matched on a phone, and what it brought is used and changed in play."""

import json

from playwright.sync_api import expect

from tests.browser.devices import go, press, scrolls_sideways, settle
from tests.browser.setup_steps import begin_campaign, owner, player
from tests.browser.sheets import open_tab

BRAN = {
    "format": "seneschal.knight",
    "name": "Sir Bran",
    "religion": "Christian",
    "traits": {"Suspicious": 12, "Suspicious (Silchester)": 6},
    "skills": {"Riding": 12, "Juggling": 4},
    "features": ["Red hair", "Tall"],
}


def test_names_are_matched_in_the_preview_and_a_directed_trait_is_rolled(new_server, devices):
    nora = owner(devices, new_server)
    ada = player(devices, begin_campaign(nora, "pendragon"), "Ada")
    home = ada.url
    go(ada, "Import a file")
    file = {"name": "bran.json", "mimeType": "application/json"}
    ada.locator("#file").set_input_files(file | {"buffer": json.dumps(BRAN).encode()})
    press(ada, "Show a preview")
    ada.get_by_label("There is no religion").select_option("Roman Christian")
    settle(ada)
    ada.get_by_label('no skill called "Riding"').select_option("Horsemanship")
    expect(ada.locator("#preview")).to_contain_text("Horsemanship 12")
    assert not scrolls_sideways(ada)
    press(ada, "Send for approval")
    nora.goto(ada.url)
    press(nora, "Approve")
    ada.goto(home)
    go(ada, "Sir Bran", "main")
    expect(ada.locator("#person")).to_contain_text("Roman Christian")

    press(ada, "Suspicious (Silchester)", "#directed-traits")
    expect(ada.locator("#roll")).to_have_text("Roll Suspicious 18")
    press(ada, "Close", "#panel")

    open_tab(ada, "About")
    ada.get_by_text("Edit the distinctive features").click()
    ada.get_by_label("Feature 1").fill("")
    ada.get_by_label("A new feature").fill("A limp")
    press(ada, "Save the features")
    expect(ada.locator("#person .whole dd")).to_have_text("Tall; A limp")
    assert not scrolls_sideways(ada)
