"""Preparing a scene during another, starting it, and an NPC's dispositions."""

from playwright.sync_api import expect

from tests.browser.devices import go, press, scrolls_sideways, wait_until_live
from tests.browser.sizes import PHONE, is_on_first_screen, small_text
from tests.browser.test_campaign_page import SIFRP, enter


def test_a_scene_is_prepared_during_a_fight_and_started_with_one_tap(devices, demo):
    nora, ada = (enter(devices, demo, name, PHONE, SIFRP) for name in ("Nora", "Ada"))
    campaign = nora.url
    ada.goto(campaign + "scene/")
    wait_until_live(ada)

    nora.goto(campaign + "journal/prepared/")
    go(nora, "Prepare a scene")
    nora.get_by_label("Scene name").fill("Words at the gate")
    nora.get_by_role("radio", name="Intrigue").check()
    nora.get_by_role("checkbox", name="Wat of the Gate").check()
    nora.get_by_label("Your notes").fill("He has lost the key.")
    nora.get_by_text("Reveal to everyone at the start").click()
    nora.get_by_label("Find a hidden page").fill("silver")
    expect(nora.locator("#pages-to-reveal input")).to_have_count(1)
    nora.get_by_role("checkbox", name="The Old Silver Mine").check()
    assert not scrolls_sideways(nora)
    press(nora, "Save the scene")
    expect(nora.locator("#waiting > li")).to_have_count(4)
    for place in (2, 1, 0):
        nora.get_by_role("button", name="Move up: Words at the gate").click()
        expect(nora.locator("#waiting .name").nth(place)).to_have_text("Words at the gate")
    expect(ada.locator("body")).not_to_contain_text("Words at the gate")

    go(nora, "Narrator", ".tabs")
    press(nora, "Start Words at the gate")
    expect(nora.get_by_text("He has lost the key.")).to_be_visible()
    assert is_on_first_screen(nora.get_by_text("He has lost the key."))
    expect(ada.locator("h1")).to_have_text("Words at the gate")
    expect(ada.locator("#events")).to_contain_text("The Old Silver Mine is revealed")
    expect(ada.locator("body")).not_to_contain_text("lost the key")


def test_a_disposition_is_set_with_one_tap(devices, demo):
    nora = enter(devices, demo, "Nora", PHONE, SIFRP)
    nora.set_viewport_size(PHONE | {"width": 360})
    nora.goto(nora.url + "journal/?kind=person")
    nora.locator("main a .name", has_text="Hallis Crook").first.click()
    toward = nora.get_by_role("group", name="Disposition toward Gerda Blackhand")
    toward.get_by_role("button", name="Amiable").click()
    expect(toward.get_by_role("button", pressed=True)).to_have_text("Amiable")
    assert not scrolls_sideways(nora)
    assert small_text(nora) == []
