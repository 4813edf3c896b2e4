"""Every sheet of the demo on a phone, with as many notices waiting as it can have."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import press, scrolls_sideways
from tests.browser.sheets import campaign_of, post
from tests.browser.sizes import PHONE, is_on_first_screen, screens, small_text

# Two rows of two: abilities run down their columns, and traits across in pairs.
LAST_IN_SIGHT = {"Abilities": 1, "Traits": 3}


def phone(devices, demo, who):
    page = devices.phone(demo.link(who))
    page.set_viewport_size(PHONE)
    return page


def sheets_in(page, campaign, kind):
    """The addresses of the party's sheets and the cast's."""
    found = set()
    for listing in ("", "cast/", "screen/"):
        html = page.request.get(campaign + listing).text()
        found.update(re.findall(rf'href="/c/[^/]+/({kind}/[0-9a-f-]{{36}}/)"', html))
    return sorted(campaign + each for each in found)


def check(page, first_tab):
    """Gives the banners and notices that the sheet had above it."""
    expect(page.get_by_role("tab", selected=True)).to_contain_text(first_tab)
    rollables = page.locator("[data-open] > section .abilities").first.locator(".rollable")
    assert is_on_first_screen(rollables.nth(LAST_IN_SIGHT[first_tab])), page.title()
    assert small_text(page) == []
    for name in page.locator("[role=tab] b").all_inner_texts():
        page.get_by_role("tab", name=name).dispatch_event("click")
        assert name in page.get_by_role("tab", selected=True).inner_text()
        assert screens(page) <= 3, f"{page.title()}: {name}"
        assert not scrolls_sideways(page)
    return " ".join("".join(page.locator("#banners, #remarks").all_text_contents()).split())


def check_all(devices, demo, nora, sheets, first_tab):
    """As the Narrator and as each sheet's own player. Gives the notices that the players had."""
    players, notices = {}, []
    for sheet in sheets:
        nora.goto(sheet)
        if not nora.locator("#sheet").count():
            continue  # A draft.
        check(nora, first_tab)
        if played := re.search(r"Played by (\w+)", nora.locator("#nameplate").inner_text()):
            if played[1] not in players:
                players[played[1]] = phone(devices, demo, played[1])
            players[played[1]].goto(sheet)
            notices.append(check(players[played[1]], first_tab))
    assert len(notices) >= 2
    return notices


@pytest.fixture
def nora(devices, demo):
    return phone(devices, demo, "Nora")


def call_on_the_party(nora, campaign, **test):
    nora.goto(campaign + "screen/")
    party = [each.input_value() for each in nora.locator("#call-for [name=subjects]").all()]
    post(nora, campaign + "screen/calls/", subjects=party, reason="Who is at the gate?", **test)
    return party


def test_every_characters_sheet(devices, demo, nora):
    campaign = campaign_of(nora, demo, "sifrp")
    sheets = sheets_in(nora, campaign, "characters")
    nora.goto(campaign)
    nora.goto(nora.locator("main a[href*='/houses/']").first.evaluate("a => a.href") + "month/")
    month = nora.locator("#roll [name=month]").input_value()
    post(nora, nora.url + "roll/", call="true", month=month, bought=0)
    nora.goto(campaign + "scene/")
    press(nora, "End the scene")
    party = call_on_the_party(nora, campaign, test="awareness", number=9)
    nora.goto(campaign + "scene/")
    foe = nora.get_by_label("Tarn sellsword 1").first.input_value()
    post(nora, campaign + "scene/begin/", kind="fight", characters=[*party, foe])
    for each in party:
        post(nora, f"{campaign}characters/{each}/hit/", amount=99)

    notices = check_all(devices, demo, nora, sheets, "Abilities")
    everything = "Awareness.*fight.*Fortunes.*defeated.*for you to answer.*for the Narrator"
    assert any(re.search(everything, each) for each in notices)

    ben = phone(devices, demo, "Ben")
    ben.goto(campaign + "sheet/")
    assert is_on_first_screen(ben.get_by_role("button", name="Longsword Damage 5"))
    for figure in ("Health 0", "Destiny 1"):
        assert is_on_first_screen(ben.get_by_role("tab", name=figure))


def test_every_knights_sheet(devices, demo, nora):
    campaign = campaign_of(nora, demo, "pendragon")
    sheets = sheets_in(nora, campaign, "knights")
    for each in call_on_the_party(nora, campaign, test="skill:awareness", number=0):
        post(nora, f"{campaign}knights/{each}/blow/", blow=60)

    notices = check_all(devices, demo, nora, sheets, "Traits")
    assert any(re.search("Awareness.*Winter.*Unconscious.*awaiting", each) for each in notices)
