"""Every linked page fits a phone, can be read, and has no fault of accessibility."""

import re
from urllib.parse import urldefrag

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.devices import scrolls_sideways
from tests.browser.sizes import small_text
from tests.browser.styles import unlinked_rules

ID = re.compile(r"[0-9a-f-]{36}")
# These share a template with a page that is visited.
ALIKE = re.compile(
    r"chapter=(?!weapons)|only=|event=|way=|part=abilities|/new/(?!benefit)|/entry/(?!realms/north)"
    r"|order=(?!charge|move)"
)
# Their address is the same in both games, and what they show is not.
OF_A_GAME = re.compile(r"/c/[^/]+/((screen|sheet|catalog)/)?$")
LINKS = """[...document.querySelectorAll("a[href]:not([download])")]
  .map(link => new URL(link.getAttribute("href"), location).href)"""
# The log beside each page is most of its markup, and is checked on its own page.
DROP_THE_LOG = "document.querySelectorAll('#events > li:nth-child(n+2)').forEach(li => li.remove())"
LACKS_LONG_LISTS = """document.querySelector("[data-filter], [data-more], [data-address]") !== null
  && !document.querySelector("script[src*=long-lists]")"""
# Carrying back what passed would take much longer.
FAULTS = """async () => {
  const found = await axe.run({resultTypes: ["violations"]});
  return found.violations.map(each => `${each.id} at ${each.nodes[0].html}`);
}"""


def shape_of(link):
    url = urldefrag(link).url
    return url if OF_A_GAME.search(url) else ID.sub("", url)


@pytest.mark.parametrize(("who", "scheme"), [("Nora", "light"), ("Ben", "dark")])
def test_every_page_is_usable_on_a_phone(devices, demo, who, scheme):
    page = devices.phone(demo.link(who), color_scheme=scheme)
    page.add_init_script(Axe().axe_script)
    waiting, seen, faults = [page.url], {shape_of(page.url)}, []
    while waiting:
        assert page.goto(waiting.pop()).ok
        if scrolls_sideways(page):
            faults.append(f"{page.url} scrolls sideways")
        faults += [f"{page.url}: under 12 px: {each}" for each in small_text(page)]
        faults += [f"{page.url} does not link {each}" for each in unlinked_rules(page)]
        if page.evaluate(LACKS_LONG_LISTS):
            faults.append(f"{page.url} does not load long-lists.js")
        if not page.url.endswith("/log/"):
            page.evaluate(DROP_THE_LOG)
        faults += [f"{page.url}: {each}" for each in page.evaluate(FAULTS)]
        for link in page.evaluate(LINKS):
            if (shape := shape_of(link)) not in seen and not ALIKE.search(link):
                seen.add(shape)
                waiting.append(urldefrag(link).url)
    assert faults == []
    for of_one_game in ("/holdings/", "/winter/"):
        assert any(shape.endswith(of_one_game) for shape in seen)


def test_a_fault_would_be_found(devices):
    page = devices.phone("data:text/html,<html lang=en><title>Mute</title><button></button>")
    page.evaluate(Axe().axe_script)
    assert "button-name at <button></button>" in page.evaluate(FAULTS)


def test_an_unlinked_stylesheet_would_be_found(devices):
    page = devices.phone("data:text/html,<p class=prose>Unstyled")
    assert "prose.css: .prose" in unlinked_rules(page)
