"""A quiet winter is quick, from the banner to the last step."""

from playwright.sync_api import expect

from tests.browser.devices import go, press, scrolls_sideways
from tests.browser.test_pendragon import approve
from tests.browser.test_quick_knight import seated

TAPS_A_LIST = 2  # One opens it and one chooses. The browser's own list sends the page neither.


def test_a_quiet_winter_takes_under_fifteen_taps(new_server, devices):
    nora, ada = seated(devices, new_server)
    go(ada, "Quick knight")
    ada.get_by_label("Name", exact=True).fill("Sir Elad")
    press(ada, "Create")
    press(ada, "Send for approval")
    approve(nora, "Sir Elad", ada)
    go(ada, "Household", "#leaves")
    ada.locator("#add-manor summary").tap()
    press(ada, "Add", "#add-manor")

    # The first winter also spends the bonus points of a new knight's Glory.
    go(nora, "Narrator", ".tabs")
    press(nora, "Start the Winter Phase")
    taps_for_a_winter(ada)
    start_the_next_year(nora)
    go(ada, "Household", "#leaves")
    expect(ada.locator("#purse h2")).to_have_text("Money: £1")

    press(nora, "Start the Winter Phase")
    assert taps_for_a_winter(ada) < 15

    # A choice outlasts someone else's change to the page.
    start_the_next_year(nora)
    press(nora, "Start the Winter Phase")
    press(ada, None, "#next-experience")
    press(ada, None, "#next-aging")
    ada.locator("#other-standards summary").tap()
    ada.locator("#standard-poor").tap()
    nora.goto(ada.url)
    go(nora, "Household", "#leaves")
    nora.locator("#add-manor summary").click()
    press(nora, "Add", "#add-manor")
    expect(ada.locator("#accounts")).to_contain_text("+£20")
    press(ada, None, "#next-economy")
    expect(ada.locator("#course .last-step")).to_contain_text("poor, for £3")


def start_the_next_year(narrator):
    expect(narrator.locator("#winter-awaits")).to_have_count(0)
    press(narrator, "Start the next year")


def taps_for_a_winter(page):
    page.evaluate("sessionStorage.taps = 0")
    go(page, "Winter Phase", "#banners")
    for step in ("experience", "aging", "economy", "stable", "family"):
        expect(page.locator(f"#next-{step}")).to_be_in_viewport(ratio=1)
        assert not scrolls_sideways(page)
        press(page, None, f"#next-{step}")
    lists = 1
    page.locator("#raise select").select_option("skill:gaming")
    press(page, "Raise", "#raise")
    press(page, None, "#next-glory")
    while page.locator("#do-bonus").count():
        lists += 1
        page.locator("#do-bonus select").select_option("skill:gaming")
        press(page, "Raise", "#next-bonus")
    expect(page.locator("#wintered")).to_contain_text("has finished the winter")
    return int(page.evaluate("sessionStorage.taps")) + lists * TAPS_A_LIST
