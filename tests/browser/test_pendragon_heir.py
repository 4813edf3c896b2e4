"""A knight marries, has a child and dies, and his heir takes over. Ben never reloads."""

import re

from playwright.sync_api import expect

from tests.browser.devices import go, press, scrolls_sideways, wait_until_live
from tests.browser.setup_steps import begin_campaign, owner, player
from tests.browser.sheets import open_tab, post


def test_a_wedding_a_birth_a_death_and_an_heir(new_server, devices):
    nora = owner(devices, new_server)
    invitation = begin_campaign(nora, "pendragon")
    ada, ben = (player(devices, invitation, name) for name in ("Ada", "Ben"))
    home = re.match(r".*/c/[^/]+/", nora.url)[0]
    go(ada, "Quick knight")
    ada.get_by_label("Name", exact=True).fill("Sir Amig")
    press(ada, "Create")
    approve(nora, ada, "Sir Amig")
    sheet = ada.url
    post(nora, f"{sheet}adjust/", number="age", amount=29, way="add", reason="A veteran")
    post(ada, f"{sheet}purse/", pounds=7, way="receive", reason="A ransom")
    ben.goto(sheet)
    open_tab(ben, "About")
    wait_until_live(ben)

    go(ada, "Household", "#leaves")
    add(ada, "Add a child", "Owain", born="472")
    add(ada, "Add a spouse", "Adwen")
    expect(ben.locator("#family")).to_contain_text("Adwen")
    add(ada, "Add a child", "Non")
    expect(ben.locator("#family")).to_contain_text(re.compile(r"Non\s+Child, aged 0"))
    expect(ben.locator("#events")).to_contain_text("Sir Amig marries Adwen.")
    expect(ben.locator("#events")).to_contain_text("Non, is born to Sir Amig and Adwen.")
    assert not scrolls_sideways(ada)

    ada.goto(home)
    wait_until_live(ada)
    nora.goto(f"{sheet}narrator/")
    press(nora, "Mark as dead")
    expect(ben.locator("h1")).to_contain_text("Dead")
    go(ada, "Choose an heir for Sir Amig")
    expect(ada.locator("#line-of-heirs")).to_contain_text("Non comes of age in 517.")
    expect(ada.locator("#inheritance")).to_contain_text("£7")
    assert not scrolls_sideways(ada)
    press(ada, "Choose Owain")
    expect(ada.locator("main")).to_contain_text("Heir of Sir Amig. Aged 24.")
    ada.locator("#finish-for-me summary").tap()
    press(ada, "Finish all steps")
    expect(ada.locator("#inheritance")).to_contain_text("Chainmail")
    approve(nora, ada, "Owain")

    expect(ada.locator("#household")).to_contain_text("£7")
    expect(ada.locator("#family")).to_contain_text(re.compile(r"Sir Amig\s+Father, 446–496"))
    expect(ben.locator("#events")).to_contain_text("Owain inherits from Sir Amig.")
    expect(ben.locator("#household")).not_to_contain_text("Chainmail")


def add(page, link, name, born=None):
    go(page, link, "#family")
    page.get_by_label("Name", exact=True).fill(name)
    if born:
        page.locator("[name=born]").fill(born)
    press(page, "Save", "#new-relative")
    expect(page.locator("#family")).to_contain_text(name)


def approve(nora, page, name):
    press(page, "Send for approval")
    go(nora, "Requests", ".tabs")
    go(nora, f"Approve {name}", "#waiting")
    press(nora, "Approve")
    expect(page.locator("#traits")).to_be_visible()
