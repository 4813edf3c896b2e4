"""The log's filters and exports, from a phone in New York."""

import csv

from playwright.sync_api import expect

from tests.browser.devices import press, scrolls_sideways
from tests.browser.setup_steps import begin_campaign, owner


def test_filters_are_explained_at_the_field_and_times_are_the_phones_own(new_server, devices):
    laptop = owner(devices, new_server)
    begin_campaign(laptop, "sifrp")
    home = "/".join(laptop.url.split("/")[:5])
    signed_in = {"cookies": [each for each in laptop.context.cookies() if each["httpOnly"]]}
    page = devices.phone(f"{home}/dice/", storage_state=signed_in, timezone_id="America/New_York")

    page.get_by_label("Dice", exact=True).fill("2d6 טיפוס")
    press(page, "Roll", exact=True)
    label, dice = (page.locator(f"#result {part}").last for part in (".roll bdi", ".pool"))
    expect(dice).to_have_text("2d6")
    assert dice.evaluate("dice => dice.getClientRects().length") == 1
    assert label.bounding_box()["x"] < dice.bounding_box()["x"]

    page.goto(f"{home}/log/")
    page.get_by_text("Filter and export").click()
    page.get_by_label("Month in play").select_option("3")
    with page.expect_navigation():
        page.get_by_role("button", name="Export CSV").click()
    year = page.get_by_label("Year in play")
    expect(year).to_have_accessible_description("Give the year of that month too.")
    expect(year).to_be_in_viewport()
    assert not scrolls_sideways(page)

    page.get_by_label("Month in play").select_option("")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Export CSV").click()
    with saved.value.path().open(encoding="utf-8-sig", newline="") as file:
        roll = list(csv.DictReader(file))[-1]
    assert roll["Time zone"] == "America/New_York"
    assert "Dice: 2d6" in roll["Details"]
