"""Sheets on paper."""

from playwright.sync_api import expect

from tests.browser.devices import go
from tests.browser.sheets import open_tab


def test_a_sheet_prints_in_black_on_white_with_its_rules_and_no_controls(devices, demo):
    ben = devices.laptop(demo.link("Ben"), color_scheme="dark")
    go(ben, "Sheet")
    open_tab(ben, "About")
    ben.get_by_label("Looks and history").fill("A scar from the Trident.")
    ben.get_by_role("link", name="Print").click()
    ben.emulate_media(media="print")

    expect(ben.locator("#concept .text")).to_have_text("A scar from the Trident.")
    expect(ben.locator("#concept .text")).to_be_visible()
    expect(ben.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    for part in ("ability-list", "attacks", "condition", "techniques", "destiny", "possessions"):
        expect(ben.locator(f"#{part}")).to_be_visible()
    expect(ben.locator("#attacks .dice").first).to_be_visible()
    rules = ben.locator("#qualities .entry .hint").first
    expect(rules).to_be_visible()
    expect(rules).to_have_css("color", "rgb(0, 0, 0)")
    controls = ben.locator(
        "nav, [role=tab], #log, input, select, textarea, .square,"
        " .segments :not([aria-pressed=true])"
    )
    expect(controls.locator("visible=true")).to_have_count(0)
