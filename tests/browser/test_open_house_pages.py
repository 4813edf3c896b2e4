"""A player's page on a slow phone follows the Narrator, and is never reloaded."""

from playwright.sync_api import expect

from tests.browser.devices import add_latency, go, press, scrolls_sideways, wait_until_live


def test_a_proposal_that_is_sent_back_stays_on_the_page_with_its_note(devices, demo):
    nora, ada = devices.laptop(demo.link("Nora")), devices.phone(demo.link("Ada"))
    for page in (nora, ada):
        go(page, "House Varrow", "#houses")
        go(page, "Month", "#leaves")
        wait_until_live(page)
    add_latency(ada, 400)
    for proposal in ada.locator("#house-action").get_by_role("button", name="Withdraw").all():
        proposal.click()
    ada.locator("#undertake-custom summary").click()
    ada.get_by_label("What the house does").fill("Clear the wood")
    press(ada, "Propose the action")
    go(nora, "Refuse", "#house-action .callout:has-text('Clear the wood')")
    nora.locator("[name=reply]").fill("Not before the thaw")
    press(nora, "Refuse")
    expect(ada.locator("#house-action")).to_contain_text(
        "Refused: Clear the wood. Note: “Not before the thaw”"
    )
    expect(ada.locator("#undertakings")).to_be_visible()
    assert not scrolls_sideways(ada)


def test_an_open_sheet_follows_a_weapon_renamed_by_house_rule_or_by_its_owner(devices, demo):
    nora, ben = devices.laptop(demo.link("Nora")), devices.phone(demo.link("Ben"))
    table = nora.url
    go(ben, "Ser Tomas", "#characters")
    wait_until_live(ben)
    add_latency(ben, 400)
    nora.goto(f"{table}catalog/house-rules/entry/weapons/longsword/")
    nora.get_by_label("Name", exact=True).fill("Arming Sword")
    press(nora, "Save")
    expect(ben.locator("#tab-content")).to_contain_text("Arming Sword")
    expect(ben.locator("#tab-content .name", has_text="Longsword")).to_have_count(0)

    nora.goto(ben.url)
    go(nora, "Gear", "#leaves")
    sword = nora.locator(".owned", has_text="Arming Sword").first
    sword.locator("summary").click()
    sword.get_by_label("New name for Arming Sword").fill("Thaw")
    sword.get_by_role("button", name="Rename").click()
    expect(ben.locator("#tab-content")).to_contain_text("Thaw")
