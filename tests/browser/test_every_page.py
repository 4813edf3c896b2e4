"""Every page that a link leads to fits a phone, and has no serious fault of accessibility."""

import re
from urllib.parse import urldefrag

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.devices import scrolls_sideways

ID = re.compile(r"[0-9a-f-]{36}")
# These share a template with a page that is visited.
ALIKE = re.compile(r"chapter=(?!weapons)|only=|event=|way=|part=abilities")
# The log beside each page is most of its markup, and is checked on its own page.
DROP_THE_LOG = "document.querySelectorAll('#events > li:nth-child(n+2)').forEach(li => li.remove())"


@pytest.mark.parametrize(("who", "scheme"), [("Nora", "light"), ("Ben", "dark")])
def test_every_page_is_usable_on_a_phone(devices, demo, who, scheme):
    page = devices.phone(demo.link(who), color_scheme=scheme)
    waiting, seen, faults = [page.url], {ID.sub("", page.url)}, []
    while waiting:
        assert page.goto(waiting.pop()).ok
        if scrolls_sideways(page):
            faults.append(f"{page.url} scrolls sideways")
        if not page.url.endswith("/log/"):
            page.evaluate(DROP_THE_LOG)
        found = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
        faults += [
            f"{page.url}: {each['id']} at {each['nodes'][0]['html']}"
            for each in found
            if each["impact"] in ("serious", "critical")
        ]
        for link in page.eval_on_selector_all("a[href]", "links => links.map(each => each.href)"):
            shape = ID.sub("", urldefrag(link).url)
            if shape not in seen and not ALIKE.search(link):
                seen.add(shape)
                waiting.append(link)
    assert faults == []
    assert len(seen) > 10
