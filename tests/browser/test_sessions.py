"""Game sessions on the demo: their sizes, time zones, and two tabs that end one session."""

import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.devices import go, press, scrolls_sideways, wait_until_live
from tests.browser.sizes import LAPTOP, PHONE, is_on_first_screen, small_text
from tests.browser.test_campaign_page import PENDRAGON, SIFRP, enter


@pytest.mark.parametrize("campaign", [SIFRP, PENDRAGON])
def test_the_campaign_page_opens_with_the_recap_the_news_and_the_date(devices, demo, campaign):
    ada = enter(devices, demo, "Ada", PHONE, campaign)
    ada.reload()
    for each in ("#next-session", "#last-recap", "#since", "#characters", "#needs h2"):
        assert is_on_first_screen(ada.locator(each)), each
    expect(ada.locator("#last-recap .recap")).to_be_hidden()
    for each in ("#last-recap", "#since"):
        ada.locator(f"{each} summary").click()
    expect(ada.locator("#last-recap .recap a").first).to_be_visible()
    ada.set_viewport_size({"width": 360, "height": 740})
    assert not scrolls_sideways(ada)
    assert small_text(ada) == []


def test_each_reads_the_date_in_their_own_zone_on_a_first_visit(devices, demo):
    def arrive(who, zone):
        page = devices.laptop(demo.link(who), timezone_id=zone, locale="en-GB")
        page.context.clear_cookies(name="seneschal-zone")
        page.goto(address)
        return page

    address = enter(devices, demo, "Ben", PHONE).url + "sessions/"
    nora, ada = arrive("Nora", "Europe/Berlin"), arrive("Ada", "Asia/Tokyo")
    wait_until_live(ada)
    nora.get_by_text("Change the date").click()
    expect(nora.locator("#set-date")).to_contain_text("Time zone: Europe/Berlin")
    july = date(date.today().year + 1, 7, 1)
    friday = july + timedelta(days=(4 - july.weekday()) % 7)
    nora.get_by_label("Date", exact=True).fill(str(friday))
    nora.get_by_label("Time", exact=True).fill("19:30")
    press(nora, "Save the date")
    when = "#planned time"
    expect(nora.locator(when)).to_have_text(re.compile("Friday.*19:30 Central European Summer"))
    expect(ada.locator(when)).to_have_text(re.compile("Saturday.*2:30 Japan Standard Time"))
    with ada.expect_download() as saved:
        ada.get_by_role("link", name="Add to calendar").click()
    assert f"DTSTART:{friday:%Y%m%d}T173000Z" in saved.value.path().read_text()


def test_typing_outlasts_a_refresh_and_a_refusal_and_two_tabs_end_it_once(devices, demo):
    ben = enter(devices, demo, "Ben", PHONE)
    tabs = nora, other = [enter(devices, demo, "Nora", LAPTOP) for _ in range(2)]
    for page, words in zip(tabs, ("The forge stands.", "From the other tab."), strict=True):
        go(page, "Narrator", ".tabs")
        go(page, "End session")
        wait_until_live(page)
        page.locator("[name=recap]").fill(words)
        page.get_by_label("XP for everyone").fill("3")
    ben.locator(".peek").click()
    ben.get_by_label("Note", exact=True).fill("Good night.")
    with nora.expect_response(lambda each: each.url.endswith("/ending/")):
        press(ben, "Post", exact=True)
    expect(nora.locator("[name=recap]")).to_have_value("The forge stands.")
    press(nora, "End session 3")
    expect(nora.locator("#recap")).to_have_text("The forge stands.")
    expect(ben.locator("#last-recap")).to_contain_text("The forge stands.")

    expect(other.locator("#ended-elsewhere")).to_be_visible()
    press(other, "End session 3")
    expect(other.locator("#notice")).to_contain_text("Session 3 has already ended.")
    expect(other.locator("[name=recap]")).to_have_value("From the other tab.")
    expect(
        ben.locator("#events .is-award", has_text="Ser Tomas Varrow is awarded 3")
    ).to_have_count(1)

    press(nora, "Undo the ending")
    expect(nora.locator("#kept")).to_be_visible()
    expect(nora.locator("[name=recap]")).to_have_value("The forge stands.")
    expect(ben.locator("#last-recap")).to_contain_text("Session 2")
