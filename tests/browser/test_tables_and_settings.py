"""The Narrator's own Pendragon tables."""

from playwright.sync_api import expect

from tests.browser.devices import go, press, scrolls_sideways, settle, wait_until_live
from tests.browser.setup_steps import begin_campaign, owner


def test_a_kit_with_a_mistake_is_kept_and_corrected_in_place(new_server, devices):
    nora = owner(devices, new_server)
    begin_campaign(nora, "pendragon")
    go(nora, "Narrator", ".tabs")
    go(nora, "Settings", "#places")
    go(nora, "Tables and settings")
    nora.locator("#roles").get_by_role("link", name="Lady").first.click()
    nora.locator("#id_glory").fill("-5")
    nora.locator("#id_piece0-name").fill("Palfrey")
    nora.locator("#id_piece0-kind").select_option("horse")
    nora.locator("#id_piece0-number").fill("99")
    press(nora, "Save the table")
    expect(nora.locator("#id_glory_error")).to_have_text("Enter 0 or more.")
    expect(nora.locator("#id_piece0-number_error")).to_be_visible()
    expect(nora.locator("#id_piece0-kind")).to_have_value("horse")
    assert not scrolls_sideways(nora)

    # A new house rule makes every page fetch itself, and the messages outlast that.
    wait_until_live(nora)
    other_tab = nora.context.new_page()
    other_tab.goto(nora.url)
    other_tab.locator("#id_glory").fill("100")
    with nora.expect_response(nora.url):
        press(other_tab, "Save the table")
    settle(nora)
    expect(nora.locator("#id_glory_error")).to_have_text("Enter 0 or more.")
    expect(nora.locator("#id_glory")).to_have_value("-5")

    nora.locator("#id_glory").fill("200")
    nora.locator("#id_piece0-number").fill("3")
    press(nora, "Save the table")
    expect(nora.locator("#latest")).to_have_text("The table for Lady is changed.")
    expect(nora.locator("#id_glory_error")).to_have_count(0)
