"""A wedding, a birth, a death and an heir taking over, on a page that is never reloaded."""

from playwright.sync_api import expect

from tests.browser.devices import go, press, scrolls_sideways, wait_until_live


def open_household(page):
    go(page, "House Varrow", "#houses")
    go(page, "Household", "#leaves")
    wait_until_live(page)


def add(page, relative, name, sex):
    go(page, f"Add a {relative}")
    page.locator("#someone-new").get_by_label("Name", exact=True).fill(name)
    page.locator("#someone-new").get_by_label("Sex").select_option(sex)
    press(page, "Save", "#new-relative")
    expect(page.locator("#new-relative")).to_have_count(0)


def test_a_house_passes_to_its_heir(devices, demo):
    nora, ben = devices.laptop(demo.link("Nora")), devices.phone(demo.link("Ben"))
    for page in (nora, ben):
        open_household(page)
    household, line = nora.url, ben.locator("#in-line > li")
    ben.evaluate("window.isTheSamePage = true")
    expect(line.first).to_contain_text("Ser Tomas Varrow")

    go(nora, "Ser Tomas Varrow", "#in-line")
    add(nora, "spouse", "Jeyne Rowan", "female")
    expect(ben.locator("#events")).to_contain_text("Ser Tomas Varrow marries Jeyne Rowan.")
    add(nora, "child", "Little Osmund", "male")
    expect(line.nth(1)).to_contain_text("Little Osmund")
    expect(line.nth(1)).to_contain_text("Son of Ser Tomas Varrow")

    nora.goto(household)
    go(nora, "Lady Maren Varrow", "#line-custom")
    nora.get_by_text("More", exact=True).first.click()
    go(nora, "Record a death")
    expect(nora.locator("#ask-head option:checked")).to_contain_text("Ser Tomas Varrow")
    with nora.expect_navigation():
        nora.get_by_role("button", name="See what will happen").click()
    press(nora, "Confirm the succession")

    expect(ben.locator("#place-lord")).to_contain_text("Ser Tomas Varrow")
    expect(line.first).to_contain_text("Little Osmund")
    expect(line.first).to_contain_text("First heir")
    assert ben.evaluate("window.isTheSamePage")
    assert not scrolls_sideways(ben)
