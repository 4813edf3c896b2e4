"""Finding one's way about a sheet, and setting the stage for one."""

import re
from urllib.parse import urljoin

from playwright.sync_api import expect

POST = """async ([address, pairs]) => {
  const headers = {"X-CSRFToken": document.cookie.match(/csrftoken=(\\w+)/)[1], "HX-Request": true};
  const answer = await fetch(address, {method: "POST", headers, body: new URLSearchParams(pairs)});
  return answer.ok ? "" : `${answer.status} ${await answer.text()}`;
}"""


def open_tab(page, name):
    tab = page.get_by_role("tab", name=name)
    tab.click()
    expect(tab).to_have_attribute("aria-selected", "true")


def campaign_of(page, demo, game):
    """The address of the demo's campaign in this game."""
    paths = re.findall(r"/c/[0-9a-f-]{36}/", page.request.get(demo.address).text())
    homes = (urljoin(demo.address, each) for each in paths)
    name = {"sifrp": "The Grey Fells", "pendragon": "The Vale of Salisbury"}[game]
    return next(each for each in homes if name in page.request.get(each + "dice/").text())


def post(page, address, **fields):
    """An action, without going through its page."""
    listed = {name: each if isinstance(each, list) else [each] for name, each in fields.items()}
    pairs = [(name, str(value)) for name, values in listed.items() for value in values]
    refusal = page.evaluate(POST, [address, pairs])
    assert not refusal, refusal
