"""Asking for a waiver and granting it, on two pages that are never reloaded."""

from playwright.sync_api import expect

from tests.browser.devices import add_latency, go, press, wait_until_live


def test_a_waiver_is_asked_for_from_a_refusal_and_granting_it_makes_the_change(devices, demo):
    cleo, nora = devices.phone(demo.link("Cleo")), devices.laptop(demo.link("Nora"))
    go(cleo, "Maester Orwyn", "#characters")
    go(cleo, "Abilities", "#steps")
    go(nora, "Requests", ".tabs")
    for page in (cleo, nora):
        wait_until_live(page)
        add_latency(page, 400)

    # He has 80 XP left. Rank 3 costs 10, and each rank above it 30.
    for ability in ("Thievery", "Thievery", "Thievery", "Stealth", "Stealth"):
        press(cleo, f"Raise {ability}")
    cleo.locator("#notice summary").click()
    cleo.locator("#notice").get_by_label("Reason").fill("He grew up in Flea Bottom.")
    press(cleo, "Ask", "#notice", exact=True)
    expect(cleo.locator("#notice")).to_contain_text("Your request is sent to the Narrator.")
    expect(cleo.locator("#remarks")).to_contain_text("The abilities cost")

    go(nora, "The abilities cost", "#waiting")
    press(nora, "Approve")
    expect(nora.locator("#notice")).to_contain_text("The change is made.")
    expect(cleo.get_by_role("button", name="Raise Stealth")).to_have_attribute("value", "stealth=5")
    expect(cleo.locator("#remarks")).not_to_contain_text("The abilities cost")
