"""A refresh can turn a page into another, or bring a part that needs a script of its own."""

import re

from playwright.sync_api import expect

from tests.browser.devices import go, press, settle, wait_until_live
from tests.browser.setup_steps import begin_campaign, owner

FILES = """[...document.querySelectorAll("link[rel=stylesheet], script")]
  .map(each => each.href || each.src)"""
FETCHED = """files => files.every(each => performance.getEntriesByName(each).length)"""
LAST_STYLES = """[...document.styleSheets].at(-1).media.mediaText"""
# As when the server comes to draw another template at the same address.
TURN_INTO = """address => {
  history.replaceState(null, "", address);
  htmx.trigger(document.body, "refresh");
}"""


def turn_into(page, address):
    page.evaluate(TURN_INTO, address)
    settle(page)


def test_a_refresh_loads_the_files_of_what_it_brings_once(devices, demo):
    ada = devices.laptop(demo.link("Ada"))
    ada.goto(demo.address)
    go(ada, "The Grey Fells")
    home = ada.url
    go(ada, "Sheet", ".tabs")
    sheet = ada.url
    ada.goto(home + "journal/?only=map")
    go(ada, re.compile("^The Grey Fells"), "main")
    expect(ada.locator("#map")).to_be_visible()
    needed = {}
    for address in (ada.url, home + "family/", home + "scene/", sheet):
        assert ada.goto(address).ok
        needed[address] = set(ada.evaluate(FILES))

    ada.goto(home + "dice/")
    wait_until_live(ada)
    for address, files in needed.items():
        assert not files <= set(ada.evaluate(FILES))
        turn_into(ada, address)
        ada.wait_for_function(FETCHED, arg=list(files))
        assert files <= set(ada.evaluate(FILES))
    # map.js has run.
    expect(ada.locator("#map-shelf")).to_have_count(1)
    assert ada.evaluate(LAST_STYLES) == "print"

    loaded = ada.evaluate(FILES)
    turn_into(ada, sheet)
    assert ada.evaluate(FILES) == loaded
    assert len(loaded) == len(set(loaded))


def test_a_page_left_open_through_an_upgrade_runs_no_script_twice(devices, demo):
    ada = devices.laptop(demo.link("Ada"))
    loaded = ada.evaluate(FILES)

    def with_new_checksums(route):
        answer = route.fetch()
        body, count = re.subn(r"\.\w{12}\.(js|css)", r".0123456789ab.\1", answer.text())
        assert count
        route.fulfill(response=answer, body=body)

    ada.route(ada.url, with_new_checksums, times=1)
    turn_into(ada, ada.url)
    assert ada.evaluate(FILES) == loaded


def test_a_first_invitation_brings_the_script_that_copies_it(new_server, devices):
    nora = owner(devices, new_server)
    begin_campaign(nora)
    nora.wait_for_function(FETCHED, arg=[each for each in nora.evaluate(FILES) if "/copy." in each])
    press(nora, "Copy", exact=True)
    expect(nora.get_by_role("button", name="Copied")).to_be_visible()
