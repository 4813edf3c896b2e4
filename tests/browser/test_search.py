"""The search box, and View as."""

import re

from playwright.sync_api import expect

from tests.browser.devices import go, press, scrolls_sideways, wait_until_live
from tests.browser.sizes import small_text

FITS = """() => [...document.querySelectorAll(".tabs a")].every(each => {
  const {left, right, width} = each.getBoundingClientRect();
  return left >= 0 && right <= innerWidth && width >= 44 && each.scrollWidth <= Math.ceil(width);
})"""


def test_the_keyboard_finds_a_page_and_the_masthead_fits_at_every_width(devices, demo):
    nora = devices.laptop(demo.link("Nora"))
    nora.keyboard.press("/")
    nora.keyboard.type("GREYWÁT")
    expect(nora.locator("#quick .hit").first).to_contain_text("Greywatch")
    nora.keyboard.press("Escape")
    expect(nora.locator("#quick .hit").first).to_be_hidden()
    nora.keyboard.press("/")
    nora.keyboard.type("silver mine")
    expect(nora.locator("#quick .hit").first).to_contain_text("The Old Silver Mine")
    nora.keyboard.press("ArrowDown")
    nora.keyboard.press("Enter")
    expect(nora.locator("h1")).to_contain_text("The Old Silver Mine")
    for width in (360, 720, 768, 900, 1024, 1100, 1280):
        nora.set_viewport_size({"width": width, "height": 800})
        assert (nora.evaluate(FITS), scrolls_sideways(nora)) == (True, False), width
        assert nora.locator("#masthead").bounding_box()["height"] <= 51


def test_a_phone_searches_after_one_tap_and_opens_a_catalog_entry(devices, demo):
    ada = devices.phone(demo.link("Ada"))
    go(ada, "Search", "#masthead")
    expect(ada.get_by_role("searchbox")).to_be_focused()
    ada.keyboard.type("longsw")
    expect(ada).to_have_url(re.compile(r"q=longsw$"))
    assert (small_text(ada), scrolls_sideways(ada)) == ([], False)
    go(ada, "Longsword", "#found-catalog")
    expect(ada.locator(".entry:target")).to_contain_text("Longsword")


def test_one_tab_views_as_a_player_while_another_goes_on_working(devices, demo):
    nora = devices.laptop(demo.link("Nora"))
    home, viewing = nora.url, nora.context.new_page()
    viewing.goto(f"{home}group/")
    go(viewing, "View as Ada")
    viewing.get_by_role("searchbox").fill("silver mine")
    with viewing.expect_navigation():
        viewing.keyboard.press("Enter")
    expect(viewing.locator("#view-as")).to_contain_text("Viewing as Ada")
    expect(viewing.locator("#found")).not_to_contain_text("Hidden")
    wait_until_live(viewing)

    for words, button in (("Nightjar", "Post secretly"), ("Samphire", "Post")):
        nora.get_by_label("Note", exact=True).fill(words)
        press(nora, button, "#log", exact=True)
    expect(viewing.locator("#events")).to_contain_text("Samphire")
    expect(viewing.locator("#events")).not_to_contain_text("Nightjar")
    viewing.get_by_label("Note", exact=True).fill("Not from Ada")
    press(viewing, "Post", "#log", exact=True)
    expect(viewing.locator("#notice")).to_contain_text("You are viewing as Ada")

    go(viewing, "Stop")
    go(viewing, "Journal", ".tabs")
    expect(viewing.locator("#view-as")).to_have_count(0)
    expect(viewing.locator("#events")).to_contain_text("Nightjar")
    expect(viewing.locator("#events")).not_to_contain_text("Not from Ada")
