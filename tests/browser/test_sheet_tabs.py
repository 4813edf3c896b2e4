"""A sheet's tabs, and the notation explained."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.devices import go, press, wait_until_live
from tests.browser.sheets import open_tab, post
from tests.browser.sizes import PHONE


def sheet_of(page):
    go(page, "Sheet", ".tabs")
    wait_until_live(page)
    return page


def test_a_pool_is_explained_on_the_sheet_in_the_panel_and_in_the_result(devices, demo):
    ben, ada = sheet_of(devices.phone(demo.link("Ben"))), devices.phone(demo.link("Ada"))
    # Fighting 5 and Long Blades 3, with an injury.
    words = "Roll 8 dice, add up the best 5, then subtract 1."
    press(ben, "Long Blades: 5D+3B-1")
    expect(ben.locator("#panel").get_by_text(words)).to_be_in_viewport()
    expect(ben.locator("#notation")).to_contain_text("+3B bonus dice: roll 3 more")
    press(ben, "Close", "#panel")

    press(ben, "Long Blades Specialty 3B")
    expect(ben.locator("#result .die")).to_have_count(8)
    expect(ben.locator("#result").get_by_text(words)).to_be_hidden()
    ben.locator("#result").get_by_text("5D+3B-1").click()
    expect(ben.locator("#result").get_by_text(words)).to_be_visible()

    ada.goto(ben.url)
    ada.locator("#abilities summary", has_text="5D+3B-1").click()
    expect(ada.locator("#abilities").get_by_text(words)).to_be_visible()


def test_a_tab_outlasts_a_refresh_an_action_and_a_reload(devices, demo):
    ben, nora = sheet_of(devices.phone(demo.link("Ben"))), devices.laptop(demo.link("Nora"))
    sheet = ben.url
    open_tab(ben, "Intrigue")
    post(nora, sheet + "influence/", amount=2)
    # Composure is three times Will 3.
    expect(ben.get_by_role("tab", selected=True)).to_have_text("Intrigue Composure 7")
    press(ben, "Regain 1 Composure")
    expect(ben.get_by_role("tab", selected=True)).to_have_text("Intrigue Composure 8")
    expect(ben.locator("#abilities")).to_be_hidden()
    ben.reload()
    expect(ben.locator("#techniques")).to_be_visible()


def test_a_roll_on_any_tab_uses_the_difficulty_and_the_dispositions_chosen(devices, demo):
    ben = sheet_of(devices.phone(demo.link("Ben")))
    ben.locator("#roll-bar").get_by_label("Difficulty").select_option("12")
    open_tab(ben, "Intrigue")
    ben.get_by_label("Your disposition").select_option("Friendly")
    press(ben, "Charm Influence")
    expect(ben.locator("#result")).to_contain_text("(12)")
    expect(ben.locator("#result")).to_contain_text("your disposition, Friendly")
    ben.keyboard.press("Escape")
    press(ben, "Prepare a roll of Charm")
    expect(ben.locator("#working")).to_contain_text("your disposition, Friendly")


def test_a_link_opens_the_tab_that_it_points_into(devices, demo):
    ben = sheet_of(devices.phone(demo.link("Ben")))
    sheet = ben.url
    go(ben, "Gear", "#leaves")
    ben.goto(sheet + "#destiny")
    expect(ben.locator("#destiny")).to_be_in_viewport()
    ben.goto(sheet + "#condition")
    expect(ben.locator("#condition")).to_be_in_viewport()
    expect(ben.get_by_role("tab", selected=True)).to_contain_text("Combat")


def test_the_arrow_keys_move_between_tabs(devices, demo):
    ben = sheet_of(devices.phone(demo.link("Ben")))
    ben.get_by_role("tab", name="Abilities").press("ArrowRight")
    expect(ben.locator("#attacks")).to_be_visible()
    for _ in range(2):
        ben.keyboard.press("ArrowLeft")
    expect(ben.get_by_role("tab", name="About", selected=True)).to_be_focused()
    expect(ben.locator("#concept")).to_be_visible()


def test_a_laptop_keeps_the_abilities_beside_the_open_tab(devices, demo):
    ben = sheet_of(devices.laptop(demo.link("Ben")))
    for tab, part in (("Combat", "#attacks"), ("Qualities", "#destiny")):
        open_tab(ben, tab)
        expect(ben.locator(part)).to_be_in_viewport()
        expect(ben.locator("#ability-list")).to_be_in_viewport()


def test_a_screen_that_becomes_narrow_shows_the_abilities(devices, demo):
    ben = sheet_of(devices.laptop(demo.link("Ben")))
    ben.set_viewport_size(PHONE)
    expect(ben.get_by_role("tab", selected=True)).to_have_text("Abilities")
    expect(ben.locator("#ability-list")).to_be_in_viewport()


def test_the_log_behind_an_open_panel_is_not_a_region_to_scroll(devices, demo):
    ben = sheet_of(devices.laptop(demo.link("Ben")))
    press(ben, "Prepare a roll of Agility")
    expect(ben.locator("#notation")).to_be_visible()
    only = {"runOnly": ["scrollable-region-focusable"]}
    assert Axe().run(ben, options=only).violations_count == 0
